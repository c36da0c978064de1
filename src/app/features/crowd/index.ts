// All that the catalogue asks for, so that it arrives in one piece.
export { CrowdOffer, CrowdPanel } from "./crowd-panel.tsx";
export { openCrowd, runCrowd } from "./open.ts";

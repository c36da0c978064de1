// All that the catalogue asks for, so that it arrives in one piece.
export { ExplorerOffer, ExplorerPanel } from "./explorer-panel.tsx";
export { openExplorer, runExplorer } from "./open.ts";

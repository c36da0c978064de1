import { onDemand } from "./on-demand.tsx";

export const LearnPanel = onDemand("contents");

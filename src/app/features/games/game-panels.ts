import type { FunctionComponent } from "preact";
import { onDemand } from "../lessons/on-demand.tsx";

/** By the activity's id. */
export const GAME_PANELS: Record<string, FunctionComponent> = {
  "beat-dijkstra": onDemand("level"),
  "be-the-algorithm": onDemand("exercise"),
};

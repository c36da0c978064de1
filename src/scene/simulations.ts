import type { Point } from "../board/board.ts";

export const SIMULATION_IDS = ["crowd", "explorer"] as const;
export type SimulationId = (typeof SIMULATION_IDS)[number];

/** A field is worked out on the page's thread, which a larger board would hold for too long. */
export const MOST_SIMULATED_CELLS = 2_000_000;
export const MOST_UNITS = 20_000;
/** Of goals, and of spawn points. */
export const MOST_CROWD_POINTS = 50;
export const LONGEST_SIGHT = 60;

/** Its places are points and not nodes, so that they stay where they are when the board is resized. */
export interface CrowdSettings {
  readonly goals: readonly Point[];
  readonly spawns: readonly Point[];
  readonly units: number;
  readonly arrows: boolean;
}

/** What a scene keeps of the simulations that have been set up on its board. Where their units stand is not kept. */
export interface Simulations {
  /** The one that is on show. */
  readonly simulation?: SimulationId;
  readonly crowd?: CrowdSettings;
  /** How many cells the explorer's sensor reaches. */
  readonly sensorRange?: number;
}

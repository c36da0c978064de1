import type { Outcome } from "./outcome.ts";
import type { Recorder } from "./recorder.ts";
import type { Reuse } from "./reuse.ts";

/** An algorithm with its default queue, estimate and weight. */
export interface KernelJob<Place = unknown> {
  readonly algorithm: string;
  readonly reuse?: Reuse;
  stepCost?(from: Place, to: Place, cost: number): number;
}

/** Exact. Unless it is recorded, it needs an end, and may break ties otherwise than the algorithm's own loop. */
export interface Kernel {
  solve(start: number, end: number, recorder?: Recorder): Outcome;
}

/** A map with its shortcuts added. */
export interface Contracted extends Kernel {
  /** The cost alone: Infinity for no route, or NaN at the limit. */
  cost(start: number, end: number): number;
  /** The cost from each start to each end, whatever the limit. */
  matrix?(starts: readonly number[], ends: readonly number[]): number[][];
}

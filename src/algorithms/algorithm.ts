import type { Contracted } from "../core/kernel.ts";
import type { Network, StepRules } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import type { OnProgress } from "../core/progress.ts";
import type { Recorder } from "../core/recorder.ts";
import type { Reuse } from "../core/reuse.ts";
import type { AlgorithmId, SearchOptions } from "./options.ts";
import type { EventKind } from "./trace.ts";
import type { Tree } from "./tree.ts";

/** A map's network, with checked options, all filled in. */
export interface Problem<Place = unknown> {
  readonly network: Network<Place>;
  readonly options: Required<Omit<SearchOptions, keyof StepRules>> & {
    readonly admissible: boolean;
    readonly maxSettled: number;
    readonly closest: boolean;
  };
  /** The caller's functions that the network has taken in. */
  readonly hooks: readonly ("stepCost" | "heuristic")[];
  readonly reuse: Reuse;
}

/** Answers one query, keeping its buffers for the next. `end` is NO_NODE for a search to every node. */
export interface Solver {
  (start: number, end: number, recorder?: Recorder): Outcome;
  /** Set where it answers from a hierarchy, which gives costs alone much faster than routes. */
  readonly contracted?: Contracted;
  /** What the last query knew of each node. Set by every algorithm that has no stand-in. */
  readonly tree?: Tree;
  /** Takes the last query on from a `limit`, to a higher one. Set by those of them that use `maxSettled`. */
  resume?(maxSettled: number): Outcome;
}

export type Need =
  | "no-clock"
  | "no-negative-edges"
  | "fixed-costs"
  | "whole-map"
  | "grid"
  | "uniform-costs"
  | "eight-moves"
  | "no-portals"
  | "few-nodes"
  | "finite-sums"
  | "end";

/** Why a route may not be the cheapest. `doubts.ts` words each. */
export type Doubt =
  "negative-edge" | "weight" | "hook" | "metric" | "given-estimate" | "ignores-paid" | "counts-steps" | "first-route";

export interface PseudocodeLine {
  /** Indented by two spaces a level. */
  readonly text: string;
  /** The events at which this is the current line. */
  readonly events?: readonly EventKind[];
  /** A `start` line has its events only until the loop begins. The others end the search, with a route or a cycle. */
  readonly role?: "start" | "stop" | "negative-cycle";
}

/** What the page and the command tell of an algorithm. */
export interface Description {
  /** One sentence for a menu or help text. */
  readonly summary: string;
  readonly pseudocode: readonly PseudocodeLine[];
}

/** One row of the table of algorithms. Menus, help, refusals and cross-checks are all made from these. */
export interface Algorithm {
  readonly name: string;
  readonly needs: readonly Need[];
  /** Whether `allowNegative` lifts its need for no negative edges: it may then be wrong, but it still ends. */
  readonly endsOnNegativeEdges?: boolean;
  /** Whether its solver stays right through any edit that leaves the network's facts as they were. */
  readonly followsEdits?: boolean;
  /** The options that make a difference to it. */
  readonly uses: readonly ("queue" | "heuristic" | "weight" | "maxSettled")[];
  /** For one that grows no single tree from the start: what serves several ends, `closest` and slices in its place. */
  readonly standIn?: AlgorithmId;
  /** Set where a query is so quick that a few ends are better asked for one by one. */
  readonly asksEachEnd?: boolean;
  /** Which of two entries with equal keys leaves its queue first, by when each last changed. Null without a queue. */
  readonly ties: "oldest" | "newest" | null;
  /** Why the route may not be the cheapest, or null where it is promised to be. With no `end`, for any end. */
  doubt(problem: Problem, end?: number): Doubt | null;
  prepare(problem: Problem, onProgress?: OnProgress): Solver;
}

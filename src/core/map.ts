import type { CostRange } from "./cost-range.ts";
import type { Outward } from "./edges.ts";
import type { EditLog } from "./edit-log.ts";
import type { Estimate, HeuristicId } from "./estimate.ts";
import type { Contracted, Kernel, KernelJob } from "./kernel.ts";
import type { Leg } from "./legs.ts";
import type { Places } from "./places.ts";
import type { OnProgress } from "./progress.ts";

/** Stands for "no node": the parent of a source, or the end of a search that has none. */
export const NO_NODE = -1;

export const MOVES = [4, 6, 8] as const;
export type Moves = (typeof MOVES)[number];

/** The options that decide which steps there are. A map takes those that mean something to it. */
export interface StepRules {
  readonly moves?: Moves;
  readonly cutCorners?: boolean;
  /** The unit covers this many cells across and down, and its point is the top left one. */
  readonly size?: number;
  /** When a journey by the clock begins, as HH:MM or HH:MM:SS. */
  readonly depart?: string;
}

/** Anything that can be searched. `Place` is what its users call a node: a point, a name. */
export interface SearchMap<Place = unknown> {
  /** Changes whenever the map does, so that whatever was derived from it can tell that it is outdated. */
  readonly revision: number;
  networkFor(rules: StepRules): Network<Place>;
  /**
   * Set where a search needs more than the map's own nodes, to tell how it came to a place. It may need fewer if it
   * `isCheapest`: sure to find the cheapest route by the map's own costs.
   */
  networkToSearch?(isCheapest: boolean): Network<Place>;
}

/** A map whose nodes are all known beforehand, so that it can be saved, drawn and tabulated. */
export interface FiniteMap<Place = unknown> extends SearchMap<Place>, Places<Place> {
  readonly nodeCount: number;
  /** Those of the open cells, or of the edges. */
  costRange(): CostRange;
  /** False for a node that no route may use, such as a wall. */
  isOpen(node: number): boolean;
}

/** Thrown through a search by a network that grows, once it has as many nodes as it may. */
export class NetworkFull extends Error {
  constructor(readonly settled: number) {
    super("The search met more states than it may.");
  }
}

/** Prices a step in the direction of travel, given what the map charges. `Infinity` closes it. */
export type StepCost<Place> = (from: Place, to: Place, cost: number) => number;

/** A map under given rules, as algorithms see it: edges, and facts about them. Nothing here says what class made it. */
export interface Network<Place = unknown> extends Outward {
  /** What a message calls the map: "board". */
  readonly noun: string;
  readonly places: Places<Place>;
  /** Set where nodes are made as they are met. Such a network serves one query, and cannot be reversed or counted. */
  readonly grows?: boolean;
  /** Set where the nodes are cells. */
  readonly grid?: Grid;
  /** Set where a grid has edges between cells that need not touch. */
  readonly hasPortals?: boolean;
  readonly negativeEdge: NegativeEdge | null;
  readonly clock?: Clock;
  /** Those of a grid's open cells, or else of the edges. Null where they are known only step by step. */
  costs(): CostRange | null;
  /** Null where there is nothing to aim by. Until landmarks are prepared, a measure of length stands in for them. */
  estimate(heuristic: HeuristicId): Estimate | null;
  /** The same nodes with every edge turned round. */
  reversed?(): Outward;
  /** Takes in the map's edits. False if they changed a fact, so that this network must give way to a new one. */
  catchUp?(): boolean;
  /** Set where edges are stored. Counts each direction in which an edge can be travelled. */
  countEdges?(): number;
  /** Builds a contraction hierarchy. The map brings it, so that a program with no such map bundles none. */
  contracted?(maxSettled: number, onProgress?: OnProgress): Contracted;
  /** A quicker way to do the job, if the map has one. */
  kernel?(job: KernelJob<Place>): Kernel | null;
}

/** What a map brings if an edge costs less than nothing, so that a program with no such map bundles none of it. */
export interface NegativeEdge {
  /** Names the first such edge, to follow the name of what cannot take it. */
  readonly refusal: string;
  /** A loop among a search's parents, which can only form round a negative cycle. Its last node repeats its first. */
  cycleIn(parentOf: Int32Array, reached: readonly number[]): Int32Array | null;
  correctionsFor(distances: Float64Array): Corrections;
}

/**
 * Compares distances whose costs may cancel, by what rounding took from each. All arguments but `cost` index those
 * distances. Where an offer is taken, the caller must write it.
 */
export interface Corrections {
  /** Whether a step on from `from`, which may be NO_NODE, lowers `entry`. One that is new takes any offer. */
  takesStep(entry: number, from: number, cost: number, isNew: boolean): boolean;
  /** Whether the sum of two distances lowers `entry`. */
  takesSum(entry: number, first: number, second: number): boolean;
  /** What to add to tail + cost − head, to make it exact. */
  lostBetween(tail: number, head: number, cost: number): number;
  isNegative(entry: number): boolean;
}

/** What a map brings if a step's cost depends on when it is taken. Leaving later must never arrive sooner. */
export interface Clock {
  /** To follow the name of what cannot take that. */
  readonly refusal: string;
  /** The journey to give for a search's path of that cost. It has the same ends, and costs no more. */
  journeyFor(path: Int32Array, cost: number): Journey;
}

export interface Journey {
  readonly cost: number;
  /** In places' own nodes. */
  readonly path: Int32Array;
  readonly legs: Leg[];
}

/** Cells, numbered row by row. */
export interface Grid extends Required<Omit<StepRules, "size" | "depart">> {
  readonly width: number;
  readonly height: number;
  /** 0 for open ground. A step joins only cells of equal value, so all others are walls to it. */
  readonly walls: Uint8Array;
  /** An edit changes only steps that begin on a logged cell, or beside it. */
  readonly edits: EditLog;
  /** Those of the open cells, and not of any portal. */
  costs(): CostRange;
}

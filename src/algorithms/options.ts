import type { HeuristicId } from "../core/estimate.ts";
import type { Moves } from "../core/map.ts";

export const ALGORITHM_IDS = [
  "dijkstra",
  "bfs",
  "dfs",
  "astar",
  "greedy",
  "bidirectional",
  "jps",
  "bellman-ford",
  "floyd-warshall",
  "ch",
] as const;
export const QUEUE_IDS = ["auto", "scan", "binary", "pairing", "fibonacci", "buckets"] as const;

export type AlgorithmId = (typeof ALGORITHM_IDS)[number];
export type QueueId = (typeof QUEUE_IDS)[number];

export interface SearchOptions {
  readonly algorithm?: AlgorithmId;
  readonly queue?: QueueId;
  readonly heuristic?: HeuristicId;
  /** A factor on the estimate. Above 1 the route may not be the cheapest. */
  readonly weight?: number;
  /** The board's own default unless set. */
  readonly moves?: Moves;
  /** Lets a diagonal step pass one wall, though never between two. */
  readonly cutCorners?: boolean;
  /** On a board, the unit covers this many cells across and down, and its point is the top left one. */
  readonly size?: number;
  /** On a board, adds `waypoints` to a route: the cells between which a unit can walk in straight lines. */
  readonly smooth?: boolean;
  /** Lets an algorithm run on negative edges that it cannot be trusted with. */
  readonly allowNegative?: boolean;
}

export const DEFAULT_OPTIONS: Required<Omit<SearchOptions, "moves" | "size" | "smooth">> = {
  algorithm: "dijkstra",
  queue: "auto",
  heuristic: "auto",
  weight: 1,
  cutCorners: false,
  allowNegative: false,
};

/** For options that name no algorithm. Dijkstra would ignore the landmarks that were asked for. */
export function impliedAlgorithm({ heuristic }: SearchOptions): AlgorithmId | undefined {
  return heuristic === "landmarks" ? "astar" : undefined;
}

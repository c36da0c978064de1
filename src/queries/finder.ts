import { type AnyMap, type Counts, type Recorder, type Solver, zeroCounts } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { fastPathFor } from "../algorithms/fast/choose.ts";
import type { SearchOptions } from "../algorithms/options.ts";
import { OPTION_NAMES, revisionOf } from "../algorithms/problem.ts";
import type { Board, Point } from "../board/board.ts";
import { InputError } from "../core/errors.ts";
import { checkOptionNames } from "../core/option-names.ts";
import type { OnProgress } from "../core/progress.ts";
import type { Graph } from "../graph/graph.ts";
import { openNodeOf, type Place, placesOf } from "./places.ts";
import { acceptedProblem } from "./refusal.ts";

export interface FindOptions extends SearchOptions {
  /** Adds `counts` to each result. The search then takes no fast path. */
  readonly count?: boolean;
  /** Hears of long preparation, as for `ch` and `floyd-warshall`. */
  readonly onProgress?: OnProgress;
}

export interface Found<Where> {
  readonly status: "found";
  /** The real cost of `path`. */
  readonly cost: number;
  /** Every point or name on the way, both ends included. */
  readonly path: Where[];
  readonly settled: number;
  /** Whether this algorithm, with these options, on this map, promises the cheapest route. */
  readonly guaranteed: boolean;
  readonly counts?: Counts;
}

export interface Unreachable {
  readonly status: "unreachable";
  readonly settled: number;
  readonly counts?: Counts;
}

export interface NegativeCycle<Where> {
  readonly status: "negative-cycle";
  /** Each has an edge to the next, and the last repeats the first. */
  readonly cycle: Where[];
}

export type PathResult<Where> = Found<Where> | Unreachable | NegativeCycle<Where>;

export interface Finder<Where> {
  findPath(start: Where, end: Where): PathResult<Where>;
  /** The cost that `findPath` would give: Infinity for no route, -Infinity for a negative cycle. Quicker with `ch`. */
  findCost(start: Where, end: Where): number;
}

/** Prepares for many queries on one map. Buffers and preprocessing are kept, and renewed after the board is edited. */
export function createFinder(map: Board, options?: FindOptions): Finder<Point>;
export function createFinder(map: Graph, options?: FindOptions): Finder<string>;
export function createFinder(map: Board | Graph, options?: FindOptions): Finder<Point | string>;
export function createFinder(map: AnyMap, options: FindOptions = {}): Finder<Place> {
  checkOptionNames(options, OPTION_NAMES);
  let prepared = prepare(map, options);
  const settings = { ...options };
  return {
    findPath(start: Place, end: Place): PathResult<Place> {
      const from = openNodeOf(map, start, "start");
      const to = openNodeOf(map, end, "end");
      if (prepared.revision !== revisionOf(map)) prepared = prepare(map, settings);
      const counter = settings.count ? countingRecorder() : undefined;
      const outcome = prepared.solve(from, to, counter);
      if (outcome.status === "negative-cycle") return { status: "negative-cycle", cycle: placesOf(map, outcome.cycle) };
      const { settled } = outcome;
      const { guaranteed } = prepared;
      const result: Found<Place> | Unreachable =
        outcome.status === "found"
          ? { status: "found", cost: checkedCost(outcome.cost), path: placesOf(map, outcome.path), settled, guaranteed }
          : { status: "unreachable", settled };
      return counter ? { ...result, counts: counter.counts } : result;
    },
    findCost(start: Place, end: Place): number {
      const from = openNodeOf(map, start, "start");
      const to = openNodeOf(map, end, "end");
      if (prepared.revision !== revisionOf(map)) prepared = prepare(map, settings);
      if (prepared.solve.cost) return prepared.solve.cost(from, to);
      const outcome = prepared.solve(from, to);
      if (outcome.status === "negative-cycle") return -Infinity;
      return outcome.status === "found" ? checkedCost(outcome.cost) : Infinity;
    },
  };
}

/** Finds one route. For many on the same map, `createFinder` is quicker. */
export function findPath(map: Board, start: Point, end: Point, options?: FindOptions): PathResult<Point>;
export function findPath(map: Graph, start: string, end: string, options?: FindOptions): PathResult<string>;
export function findPath(
  map: Board | Graph,
  start: Point | string,
  end: Point | string,
  options?: FindOptions,
): PathResult<Point | string>;
export function findPath(map: AnyMap, start: Place, end: Place, options: FindOptions = {}): PathResult<Place> {
  checkOptionNames(options, OPTION_NAMES);
  // A mistyped name should not have to wait for a hierarchy.
  acceptedProblem(map, options);
  openNodeOf(map, start, "start");
  openNodeOf(map, end, "end");
  return createFinder(map, options).findPath(start, end);
}

/** A result in node numbers. */
export type NodeResult =
  | (Omit<Found<number>, "path"> & { readonly path: Int32Array })
  | Unreachable
  | { readonly status: "negative-cycle"; readonly cycle: Int32Array };

/** As `findPath`, for a route that may be too long to hold as places. */
export function findNodePath(map: AnyMap, start: Place, end: Place, options: FindOptions): NodeResult {
  const [from, to] = [openNodeOf(map, start, "start"), openNodeOf(map, end, "end")];
  const { solve, guaranteed } = prepare(map, options);
  const outcome = solve(from, to);
  if (outcome.status === "negative-cycle") return outcome;
  const { settled } = outcome;
  if (outcome.status !== "found") return { status: "unreachable", settled };
  return { status: "found", cost: checkedCost(outcome.cost), path: outcome.path, settled, guaranteed };
}

interface Prepared {
  readonly revision: number;
  readonly solve: Solver;
  readonly guaranteed: boolean;
}

function prepare(map: AnyMap, options: FindOptions): Prepared {
  const problem = acceptedProblem(map, options);
  const algorithm = ALGORITHMS[problem.options.algorithm];
  const fastPath = options.count ? null : fastPathFor(problem);
  const solve = fastPath ? fastPath.solve.bind(fastPath) : algorithm.prepare(problem, options.onProgress);
  return { revision: revisionOf(map), solve, guaranteed: algorithm.doubt(problem) === null };
}

function checkedCost(cost: number): number {
  if (Number.isFinite(cost)) return cost;
  throw new InputError("The route costs more than a number can hold. Use smaller costs, and Infinity for a wall.");
}

function countingRecorder(): Recorder {
  return { detailed: false, counts: zeroCounts(), record: () => {} };
}

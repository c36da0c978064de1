import type { SearchOptions } from "../algorithms/options.ts";
import type { Board, Point } from "../board/board.ts";
import type { SearchMap } from "../core/map.ts";
import { checkOptionNames } from "../core/option-names.ts";
import type { OnProgress } from "../core/progress.ts";
import type { Counts } from "../core/recorder.ts";
import type { Graph } from "../graph/graph.ts";
import type { Space } from "../space/space.ts";
import { prepared } from "./preparation.ts";
import { type AnyOptions, OPTION_NAMES, type QueryOptions, type Unlimited } from "./problem.ts";
import { Router } from "./router.ts";

export interface FindOptions extends SearchOptions {
  /** Adds `counts` to each result. The search then takes no kernel. */
  readonly count?: boolean;
  /** Hears of long preparation, as for `ch`, `floyd-warshall` and landmarks. */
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

/** The search gave up: at `maxSettled`, or on meeting more of a space's states than a graph may have nodes. */
export interface Limit {
  readonly status: "limit";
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

/** A finder whose searches may give up. */
export interface LimitedFinder<Where, End = Where, Result = PathResult<Where>> {
  findPath(start: Where, end: End): Result | Limit;
  /** As for any finder, and NaN where the search gave up. */
  findCost(start: Where, end: End): number;
}

export type PlaceOn<Map> = Map extends Board ? Point : string;

/** A state, or a test that any end passes. */
export type Goal<State> = State | ((state: State) => boolean);

const NAMES = [...OPTION_NAMES, "maxSettled"];

/** Prepares for many queries on one map. Buffers and preprocessing are kept, and renewed after the board is edited. */
export function createFinder(map: Board, options?: Unlimited<QueryOptions<Point>>): Finder<Point>;
export function createFinder(map: Graph, options?: Unlimited<QueryOptions<string>>): Finder<string>;
export function createFinder(
  map: Board | Graph,
  options?: Unlimited<QueryOptions<Point | string>>,
): Finder<Point | string>;
export function createFinder<Map extends Board | Graph>(
  map: Map,
  options: AnyOptions<PlaceOn<Map>>,
): LimitedFinder<PlaceOn<Map>>;
export function createFinder<State>(
  map: Space<State>,
  options?: AnyOptions<NoInfer<State>>,
): LimitedFinder<State, Goal<State>, Found<State> | Unreachable>;
// `Parameters` and `ReturnType` go by the last signature, so this one is given again, here and below.
export function createFinder(
  map: Board | Graph,
  options?: Unlimited<QueryOptions<Point | string>>,
): Finder<Point | string>;
export function createFinder<Place>(map: SearchMap<Place>, options: AnyOptions<Place> = {}): LimitedFinder<Place> {
  checkOptionNames(options, NAMES);
  const settings = { ...options };
  let router = new Router(map, settings, prepared);
  router.prepare();
  function current(): Router<Place> {
    if (router.problem.network.grows) return new Router(map, settings);
    if (router.revision !== map.revision) router = new Router(map, settings, prepared);
    return router;
  }
  return {
    findPath: (start: Place, end: Place): PathResult<Place> | Limit => current().findPath(start, end),
    findCost: (start: Place, end: Place): number => current().findCost(start, end),
  };
}

/** Finds one route. For many on the same map, `createFinder` is quicker. */
export function findPath(
  map: Board,
  start: Point,
  end: Point,
  options?: Unlimited<QueryOptions<Point>>,
): PathResult<Point>;
export function findPath(
  map: Graph,
  start: string,
  end: string,
  options?: Unlimited<QueryOptions<string>>,
): PathResult<string>;
export function findPath(
  map: Board | Graph,
  start: Point | string,
  end: Point | string,
  options?: Unlimited<QueryOptions<Point | string>>,
): PathResult<Point | string>;
export function findPath<Map extends Board | Graph>(
  map: Map,
  start: PlaceOn<Map>,
  end: PlaceOn<Map>,
  options: AnyOptions<PlaceOn<Map>>,
): PathResult<PlaceOn<Map>> | Limit;
export function findPath<State>(
  map: Space<State>,
  start: NoInfer<State>,
  end: Goal<NoInfer<State>>,
  options?: AnyOptions<NoInfer<State>>,
): Found<State> | Unreachable | Limit;
export function findPath(
  map: Board | Graph,
  start: Point | string,
  end: Point | string,
  options?: Unlimited<QueryOptions<Point | string>>,
): PathResult<Point | string>;
export function findPath<Place>(
  map: SearchMap<Place>,
  start: Place,
  end: Place,
  options: AnyOptions<Place> = {},
): PathResult<Place> | Limit {
  checkOptionNames(options, NAMES);
  return new Router(map, options).findPath(start, end);
}

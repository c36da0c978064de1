import type { SearchOptions } from "../algorithms/options.ts";
import type { Board, Point } from "../board/board.ts";
import type { SearchMap } from "../core/map.ts";
import { checkOptionNames } from "../core/option-names.ts";
import type { OnProgress } from "../core/progress.ts";
import type { Graph } from "../graph/graph.ts";
import type { Space } from "../space/space.ts";
import type { Timetable } from "../timetable/timetable.ts";
import { LiveRouter } from "./live-router.ts";
import { matrixOf } from "./matrix.ts";
import { type AnyOptions, type Departure, OPTION_NAMES } from "./problem.ts";
import type { AnyResult, Asking, Found, JourneyResult, Limit, PathResult, ResultOf, Unreachable } from "./results.ts";
import { type Ends, Router } from "./router.ts";
import { type SlicedSearch, startSearch } from "./sliced-search.ts";

export interface FindOptions extends SearchOptions {
  /** Adds `counts` to each result. The search then takes no kernel. */
  readonly count?: boolean;
  /** Hears of long preparation, as for `ch`, `floyd-warshall` and landmarks. */
  readonly onProgress?: OnProgress;
}

export interface Finder<Where, Result = PathResult<Where>, End = Ends<Where>> {
  findPath(start: Where, end: End): Result;
  /**
   * The cost that `findPath` would give: Infinity for no route, -Infinity for a negative cycle, and NaN where the search
   * gave up. Quicker with `ch`.
   */
  findCost(start: Where, end: End): number;
  /** `costs[i][j]` is what `findCost` gives from `sources[i]` to `targets[j]`. Much quicker than asking for each. */
  findMatrix(sources: readonly Where[], targets: readonly Where[]): number[][];
  /** The same query, to be advanced a slice at a time. It starts again whenever it finds the board edited. */
  start(start: Where, end: End): SlicedSearch<Result>;
}

/** On a timetable, a query may have its own time of departure. */
export interface JourneyFinder<Result = JourneyResult> extends Finder<string, Result> {
  findPath(start: string, end: Ends<string>, departure?: Departure): Result;
  findCost(start: string, end: Ends<string>, departure?: Departure): number;
  findMatrix(sources: readonly string[], targets: readonly string[], departure?: Departure): number[][];
  start(start: string, end: Ends<string>, departure?: Departure): SlicedSearch<Result>;
}

export type PlaceOn<Map> = Map extends Board ? Point : string;

/** A state, or a test that any end passes. */
export type Goal<State> = State | ((state: State) => boolean);

type SpaceResult<State> = Found<State> | Unreachable | Limit;

export const FINDER_OPTION_NAMES = [...OPTION_NAMES, "maxSettled", "closest"];

// `Parameters` and `ReturnType` go by the last signature, so that for either kind of map comes last, here and below.
/** Prepares for many queries on one map. Buffers and preprocessing are kept, and follow the board's edits. */
export function createFinder<MaxSettled, const Closest, const Smooth>(
  map: Board,
  options?: AnyOptions<Point> & Asking<MaxSettled, Closest, Smooth>,
): Finder<Point, ResultOf<Point, MaxSettled, Closest, Smooth>>;
export function createFinder<MaxSettled, const Closest, const Smooth>(
  map: Graph,
  options?: AnyOptions<string> & Asking<MaxSettled, Closest, Smooth>,
): Finder<string, ResultOf<string, MaxSettled, Closest, Smooth>>;
export function createFinder<MaxSettled>(
  map: Timetable,
  options?: AnyOptions<string> & Asking<MaxSettled, false, false>,
): JourneyFinder<JourneyResult<MaxSettled>>;
export function createFinder<State>(
  map: Space<State>,
  options?: AnyOptions<NoInfer<State>>,
): Finder<State, SpaceResult<State>, Goal<State>>;
export function createFinder<MaxSettled, const Closest, const Smooth>(
  map: Board | Graph,
  options?: AnyOptions<Point | string> & Asking<MaxSettled, Closest, Smooth>,
): Finder<Point | string, ResultOf<Point | string, MaxSettled, Closest, Smooth>>;
export function createFinder<Place>(
  map: SearchMap<Place>,
  options: AnyOptions<Place> = {},
): Finder<Place, AnyResult<Place>> {
  checkOptionNames(options, FINDER_OPTION_NAMES);
  let router = new LiveRouter(map, { ...options });
  router.prepare();
  function current(departure?: Departure): LiveRouter<Place> {
    router = router.current();
    return departure && router.problem.network.clock ? router.departing(departure) : router;
  }
  return {
    findPath: (start, end, departure?: Departure) => current(departure).findPath(start, end),
    findCost: (start, end, departure?: Departure) => current(departure).findCost(start, end),
    findMatrix: (sources, targets, departure?: Departure) => matrixOf(() => current(departure), sources, targets),
    start: (start, end, departure?: Departure) => startSearch(map, () => current(departure), start, end),
  };
}

/** Finds one route, to an end or the cheapest of several. For many on the same map, `createFinder` is quicker. */
export function findPath<MaxSettled, const Closest, const Smooth>(
  map: Board,
  start: Point,
  end: Ends<Point>,
  options?: AnyOptions<Point> & Asking<MaxSettled, Closest, Smooth>,
): ResultOf<Point, MaxSettled, Closest, Smooth>;
export function findPath<MaxSettled, const Closest, const Smooth>(
  map: Graph,
  start: string,
  end: Ends<string>,
  options?: AnyOptions<string> & Asking<MaxSettled, Closest, Smooth>,
): ResultOf<string, MaxSettled, Closest, Smooth>;
export function findPath<MaxSettled>(
  map: Timetable,
  start: string,
  end: Ends<string>,
  options?: AnyOptions<string> & Asking<MaxSettled, false, false>,
): JourneyResult<MaxSettled>;
export function findPath<State>(
  map: Space<State>,
  start: NoInfer<State>,
  end: Goal<NoInfer<State>>,
  options?: AnyOptions<NoInfer<State>>,
): SpaceResult<State>;
export function findPath<MaxSettled, const Closest, const Smooth>(
  map: Board | Graph,
  start: Point | string,
  end: Ends<Point | string>,
  options?: AnyOptions<Point | string> & Asking<MaxSettled, Closest, Smooth>,
): ResultOf<Point | string, MaxSettled, Closest, Smooth>;
export function findPath<Place>(
  map: SearchMap<Place>,
  start: Place,
  end: Ends<Place>,
  options: AnyOptions<Place> = {},
): AnyResult<Place> {
  checkOptionNames(options, FINDER_OPTION_NAMES);
  return new Router(map, options).findPath(start, end);
}

import type { Problem } from "../algorithms/algorithm.ts";
import { Rounds } from "../algorithms/bellman-ford.ts";
import { DistanceMatrix } from "../algorithms/floyd-warshall.ts";
import type { SearchOptions } from "../algorithms/options.ts";
import type { Board, Point } from "../board/board.ts";
import { InputError } from "../core/errors.ts";
import type { FiniteMap, SearchMap, StepCost } from "../core/map.ts";
import { badOption, checkOptionNames } from "../core/option-names.ts";
import { departureFor, placesOf } from "../core/places.ts";
import type { OnProgress } from "../core/progress.ts";
import type { Graph } from "../graph/graph.ts";
import type { Space } from "../space/space.ts";
import type { Timetable } from "../timetable/timetable.ts";
import type { PlaceOn } from "./finder.ts";
import { type Departure, OPTION_NAMES, type Unlimited } from "./problem.ts";
import { ownNodesIn, reachWithin } from "./reach.ts";
import { acceptedProblem } from "./refusal.ts";
import type { Limit, NegativeCycle } from "./results.ts";
import { limitOf } from "./router.ts";
import { exactProblem, prepareSpread, unaimed } from "./spread.ts";

/** A 64 × 64 board, whose matrix takes 128 MB. */
const MAX_ALL_PAIRS_NODES = 4096;

type TableOptions = Omit<SearchOptions, "heuristic" | "weight" | "smooth">;

export interface DistanceOptions extends TableOptions {
  /** Leaves out whatever costs more than this to reach. */
  readonly budget?: number;
}

/** A record of the map as it was: later edits do not change it. */
export interface Distances<Where> {
  readonly status: "found";
  /** Every place within the budget, nearest first. */
  readonly reached: Where[];
  /** From the nearest source. Infinity for a place out of reach. */
  distanceTo(place: Where): number;
  /** From the nearest source, both ends included. Null for a place out of reach. */
  pathTo(place: Where): Where[] | null;
}

interface Priced<Where> {
  readonly stepCost?: StepCost<Where>;
}

type AnyDistanceOptions<Where> = DistanceOptions & Priced<Where> & { readonly maxSettled?: number };

export interface AllPairsOptions extends TableOptions {
  readonly onProgress?: OnProgress;
}

export interface AllPairs<Where> {
  readonly status: "found";
  /** Infinity where there is no route. */
  distance(from: Where, to: Where): number;
}

/** The exact distance to every place from the nearest of one or many sources. */
export function findDistances(
  map: Board,
  sources: Point | readonly Point[],
  options?: Unlimited<DistanceOptions & Priced<Point>>,
): Distances<Point>;
export function findDistances(
  map: Graph,
  sources: string | readonly string[],
  options?: Unlimited<DistanceOptions & Priced<string>>,
): Distances<string> | NegativeCycle<string>;
export function findDistances(
  map: Board | Graph,
  sources: Point | string | readonly (Point | string)[],
  options?: Unlimited<DistanceOptions & Priced<Point | string>>,
): Distances<Point | string> | NegativeCycle<Point | string>;
export function findDistances<Map extends Board | Graph>(
  map: Map,
  sources: PlaceOn<Map> | readonly PlaceOn<Map>[],
  options: AnyDistanceOptions<PlaceOn<Map>>,
): Distances<PlaceOn<Map>> | NegativeCycle<PlaceOn<Map>> | Limit;
export function findDistances(
  map: Timetable,
  sources: string | readonly string[],
  options?: Unlimited<DistanceOptions & Departure>,
): Distances<string>;
export function findDistances<State>(
  map: Space<State>,
  source: NoInfer<State>,
  options?: AnyDistanceOptions<NoInfer<State>>,
): Distances<State> | Limit;
export function findDistances(
  map: Board | Graph,
  sources: Point | string | readonly (Point | string)[],
  options?: Unlimited<DistanceOptions & Priced<Point | string>>,
): Distances<Point | string> | NegativeCycle<Point | string>;
export function findDistances<Place>(
  map: SearchMap<Place>,
  sources: Place | readonly Place[],
  options: AnyDistanceOptions<Place> = {},
): Distances<Place> | NegativeCycle<Place> | Limit {
  checkOptionNames(options, [...OPTION_NAMES, "budget", "maxSettled"]);
  const problem = exactProblem(map, options);
  const { budget = Infinity } = options;
  if (typeof budget !== "number" || !(budget >= 0)) throw badOption("budget", budget, "Give a number, 0 or more.");
  const { places } = problem.network;
  const listed = (places.takesArrays ? [sources] : [sources].flat()) as Place[];
  const sourceNodes = listed.map((source) => places.nodeOf(source, "source"));
  let reach: ReturnType<typeof reachWithin>;
  try {
    reach = reachWithin(map, problem, sourceNodes, budget);
  } catch (error) {
    return limitOf(error);
  }
  if ("cycle" in reach) return { status: "negative-cycle", cycle: placesOf(places, reach.cycle) };
  const { nodes, has, distanceTo, pathTo } = reach;
  const { maxSettled } = problem.options;
  if (nodes.length > maxSettled) return { status: "limit", settled: maxSettled };
  let reached: Place[] | undefined;
  return {
    status: "found",
    // An object for every cell of a large board is made only for those who ask.
    get reached(): Place[] {
      reached ??= placesOf(places, ownNodesIn(places, nodes));
      return reached;
    },
    distanceTo: (place: Place): number => distanceTo(places.nodeOf(place)),
    pathTo(place: Place): Place[] | null {
      const node = places.nodeOf(place);
      if (!has(node)) return null;
      return placesOf(places, problem.network.clock?.journeyFor(pathTo(node), distanceTo(node)).path ?? pathTo(node));
    },
  };
}

/** The exact distance between every two places. */
export function findAllPairs(map: Board, options?: AllPairsOptions & Priced<Point>): AllPairs<Point>;
export function findAllPairs(map: Timetable, options?: AllPairsOptions & Departure): AllPairs<string>;
export function findAllPairs(
  map: Graph,
  options?: AllPairsOptions & Priced<string>,
): AllPairs<string> | NegativeCycle<string>;
export function findAllPairs(
  map: Board | Graph,
  options?: AllPairsOptions & Priced<Point | string>,
): AllPairs<Point | string> | NegativeCycle<Point | string>;
export function findAllPairs<Place>(
  map: FiniteMap<Place>,
  options: AllPairsOptions & Priced<Place> = {},
): AllPairs<Place> | NegativeCycle<Place> {
  checkOptionNames(options, OPTION_NAMES);
  const byPivots = options.algorithm === "floyd-warshall";
  const problem = byPivots ? acceptedProblem(map, unaimed(options)) : exactProblem(map, options);
  const { grows, noun, places } = problem.network;
  const nodeCount = places.copies?.placeCount ?? problem.network.nodeCount;
  if (grows)
    throw new InputError(`All pairs need the whole map, and a ${noun} is known only as it is met. Use findDistances.`);
  if (nodeCount > MAX_ALL_PAIRS_NODES) {
    throw new InputError(
      `All pairs are found for up to 4,096 nodes, and this map has ${nodeCount.toLocaleString("en-GB")}. ` +
        "Use findDistances from the sources that matter.",
    );
  }
  const everyNode = Array.from({ length: nodeCount }, (_, node) => node);
  const cycle =
    problem.network.negativeEdge &&
    new Rounds(problem.network).spread(everyNode.map((node) => departureFor(places, node, [])));
  if (cycle) return { status: "negative-cycle", cycle: placesOf(places, cycle) };
  const matrix = byPivots
    ? matrixByPivots(problem, options.onProgress)
    : matrixByRows(problem, nodeCount, options.onProgress);
  for (const wall of everyNode.filter((node) => !(places as FiniteMap<Place>).isOpen(node))) {
    matrix.fill(Infinity, wall * nodeCount, (wall + 1) * nodeCount);
  }
  return {
    status: "found",
    distance: (from: Place, to: Place): number => matrix[map.nodeOf(from) * nodeCount + map.nodeOf(to)],
  };
}

function matrixByPivots({ network }: Problem, onProgress?: OnProgress): Float64Array {
  const { distance } = new DistanceMatrix(network, onProgress);
  const { copies } = network.places;
  if (!copies) return distance;
  const { placeCount, departureOf } = copies;
  return new Float64Array(placeCount ** 2).map((_, entry) => {
    const [from, to] = [Math.floor(entry / placeCount), entry % placeCount];
    return from === to ? 0 : distance[departureOf(from) * network.nodeCount + to];
  });
}

/** One search from each node, which on a sparse map is far quicker than Floyd–Warshall. */
function matrixByRows(problem: Problem, nodeCount: number, onProgress?: OnProgress): Float64Array {
  const matrix = new Float64Array(nodeCount * nodeCount).fill(Infinity);
  const spreadFrom = prepareSpread(problem);
  for (let from = 0; from < nodeCount; from++) {
    const row = spreadFrom([from], Infinity);
    if ("tree" in row)
      for (const to of row.nodes) if (to < nodeCount) matrix[from * nodeCount + to] = row.tree.distanceTo[to];
    onProgress?.((from + 1) / nodeCount);
  }
  return matrix;
}

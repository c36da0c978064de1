import type { Board, Point } from "../board/board.ts";
import type { SearchMap } from "../core/map.ts";
import { checkOptionNames } from "../core/option-names.ts";
import type { Graph } from "../graph/graph.ts";
import type { Space } from "../space/space.ts";
import type { Timetable } from "../timetable/timetable.ts";
import { FINDER_OPTION_NAMES } from "./finder.ts";
import { LiveRouter } from "./live-router.ts";
import { checkMatrixLists, matrixOf } from "./matrix.ts";
import { type AnyOptions, problemOf } from "./problem.ts";
import { refusalOf } from "./refusal.ts";

/** Contracting a road network takes about as long as this many searches of all of it. */
const SWEEPS_TO_CONTRACT = 100;

/** `costs[i][j]` is what `findCost` gives from `sources[i]` to `targets[j]`: Infinity where there is no route. */
export function findMatrix(
  map: Board,
  sources: readonly Point[],
  targets: readonly Point[],
  options?: AnyOptions<Point>,
): number[][];
export function findMatrix(
  map: Graph | Timetable,
  sources: readonly string[],
  targets: readonly string[],
  options?: AnyOptions<string>,
): number[][];
export function findMatrix<State>(
  map: Space<State>,
  sources: readonly NoInfer<State>[],
  targets: readonly NoInfer<State>[],
  options?: AnyOptions<NoInfer<State>>,
): number[][];
export function findMatrix(
  map: Board | Graph,
  sources: readonly (Point | string)[],
  targets: readonly (Point | string)[],
  options?: AnyOptions<Point | string>,
): number[][];
export function findMatrix<Place>(
  map: SearchMap<Place>,
  sources: readonly Place[],
  targets: readonly Place[],
  options: AnyOptions<Place> = {},
): number[][] {
  checkOptionNames(options, FINDER_OPTION_NAMES);
  checkMatrixLists(sources, targets);
  const isLarge = Math.min(sources.length, targets.length) >= SWEEPS_TO_CONTRACT;
  const contracts = isLarge && options.algorithm === undefined && suitsHierarchy(map, options);
  const router = new LiveRouter(map, contracts ? { ...options, algorithm: "ch" } : options);
  return matrixOf(() => router.current(), sources, targets);
}

function suitsHierarchy<Place>(map: SearchMap<Place>, options: AnyOptions<Place>): boolean {
  const { network, options: filled } = problemOf(map, options);
  return !!network.contracted && filled.maxSettled === Infinity && !refusalOf(map, { ...options, algorithm: "ch" });
}

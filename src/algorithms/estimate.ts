import { Board } from "../board/board.ts";
import { greatCircleMetres } from "../graph/globe.ts";
import type { Graph } from "../graph/graph.ts";
import type { AnyMap, Problem } from "./algorithm.ts";
import type { HeuristicId } from "./options.ts";

type Metric = Exclude<HeuristicId, "auto">;

/** The length of a line that spans `across` and `down`, both 0 or more. */
const LENGTHS: Record<Metric, (across: number, down: number) => number> = {
  manhattan: (across, down) => across + down,
  octile: (across, down) => Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down),
  euclidean: (across, down) => Math.sqrt(across * across + down * down),
  chebyshev: (across, down) => Math.max(across, down),
};

/** A guess at what is left to pay: the gap between two nodes, times a rate. */
export interface Estimate {
  gap(node: number, end: number): number;
  /** The least that any edge charges for a unit of gap, so that cheap edges cannot make the guess overshoot. */
  readonly rate: number;
}

export function estimateFor(problem: Problem): Estimate {
  const { map } = problem;
  return map instanceof Board ? boardEstimate(map, metricOf(problem)) : graphEstimate(map, metricOf(problem));
}

const isPlaced = new WeakMap<Graph, boolean>();

/** False for a graph in which some node has no position. Its estimate is 0 everywhere. */
export function hasEstimate(map: AnyMap): boolean {
  if (map instanceof Board) return true;
  const placed = isPlaced.get(map) ?? map.lists.positions?.every(Number.isFinite) ?? false;
  isPlaced.set(map, placed);
  return placed;
}

/** Whether whole costs and four moves give A* whole keys that never fall. */
export function hasWholeEstimate(problem: Problem): boolean {
  const { map, options } = problem;
  return map instanceof Board && options.weight === 1 && ["manhattan", "chebyshev"].includes(metricOf(problem));
}

/** Why the weighted estimate may exceed the true cost, or null if it never does. */
export function overshootDoubt({ map, options }: Problem): string | null {
  const { heuristic, moves, weight } = options;
  if (weight > 1) return `A weight of ${weight} lets the estimate overshoot, so the route may not be the cheapest.`;
  if (map instanceof Board && heuristic === "manhattan" && moves === 8 && weight > Math.SQRT1_2) {
    return "The Manhattan estimate overshoots on diagonals, so the route may not be the cheapest.";
  }
  return null;
}

function metricOf({ map, options }: Problem): Metric {
  if (options.heuristic !== "auto") return options.heuristic;
  if (map instanceof Board) return options.moves === 8 ? "octile" : "manhattan";
  return "euclidean";
}

function boardEstimate(board: Board, metric: Metric): Estimate {
  const { width } = board;
  const length = LENGTHS[metric];
  function gap(node: number, end: number): number {
    const y = (node / width) | 0;
    const endY = (end / width) | 0;
    return length(Math.abs(node - end - (y - endY) * width), Math.abs(y - endY));
  }
  return { gap, rate: board.costRange().cheapest };
}

const graphEstimates = new WeakMap<Graph, Partial<Record<Metric, Estimate>>>();

function graphEstimate(graph: Graph, metric: Metric): Estimate {
  if (!hasEstimate(graph)) return { gap: () => 0, rate: 0 };
  const known = graphEstimates.get(graph) ?? {};
  graphEstimates.set(graph, known);
  known[metric] ??= measureGraph(graph, metric);
  return known[metric];
}

function measureGraph({ lists, adjacency }: Graph, metric: Metric): Estimate {
  const at = lists.positions as Float64Array;
  const length = LENGTHS[metric];
  const gap: Estimate["gap"] =
    lists.streets && metric === "euclidean"
      ? (node, end) => greatCircleMetres(at[2 * node], at[2 * node + 1], at[2 * end], at[2 * end + 1])
      : (node, end) => length(Math.abs(at[2 * node] - at[2 * end]), Math.abs(at[2 * node + 1] - at[2 * end + 1]));
  const { nodeCount, firstArc, head, weight } = adjacency;
  let rate = Infinity;
  for (let node = 0; node < nodeCount; node++) {
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      const span = gap(node, head[arc]);
      if (span > 0) rate = Math.min(rate, weight[arc] / span);
    }
  }
  return { gap, rate: rate > 0 && rate < Infinity ? rate : 0 };
}

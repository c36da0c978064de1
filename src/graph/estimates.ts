import { isLower } from "../algorithms/rounding.ts";
import type { Adjacency } from "../core/adjacency.ts";
import type { Estimate } from "../core/estimate.ts";
import { NO_NODE } from "../core/map.ts";
import { GraphDijkstra } from "./kernel.ts";
import type { GraphLists } from "./lists.ts";

/** A node whose estimate is more than the cheapest way from it to the end costs. */
export interface Overshoot {
  readonly node: number;
  readonly estimate: number;
  readonly cheapest: number;
}

/** A way along an edge on which the estimate falls by more than the edge costs. */
export interface Inconsistency {
  readonly edge: number;
  readonly from: number;
  readonly to: number;
}

/** A node that was given none counts as 0, which never overshoots. */
export function estimateOf({ estimates }: GraphLists, node: number): number {
  return estimates?.[node] || 0;
}

/** The graph's own estimates, used as they are whichever the end is. Only the promise depends on the end. */
export function givenEstimate(lists: GraphLists, adjacency: Adjacency): Estimate {
  let last: { end: number; overshoot: Overshoot | undefined } | undefined;
  let consistent: boolean | undefined;
  const isConsistent = (): boolean => (consistent ??= !inconsistencies(lists).next().value);
  function doubt(end?: number): string | null {
    if (end === undefined || !(end in lists.names)) return `The given estimates may overshoot, ${SO}`;
    // Consistent estimates that come down to 0 cannot overshoot, which spares a search of the whole graph.
    if (isConsistent() && estimateOf(lists, end) === 0) return null;
    if (last?.end !== end) last = { end, overshoot: overshoots(lists, adjacency, end).next().value };
    if (!last.overshoot) return null;
    const { node, estimate, cheapest } = last.overshoot;
    if (node === end) return `The estimate of the end, ${lists.names[end]}, is ${estimate} and not 0, ${SO}`;
    const truth = Number(cheapest.toPrecision(12));
    return `The estimate of ${lists.names[node]} is ${estimate}, more than the ${truth} that is left to pay, ${SO}`;
  }
  return {
    gap: (node) => estimateOf(lists, node),
    rate: 1,
    overshoot: 1,
    whole: false,
    given: { isConsistent, doubt },
  };
}

const SO = "so the route may not be the cheapest.";

/** Nearest to the end first. No edge may be negative. A node with no way to the end cannot overshoot. */
export function* overshoots(lists: GraphLists, adjacency: Adjacency, end: number): Generator<Overshoot, undefined> {
  const search = new GraphDijkstra(adjacency.reversed());
  search.solve(end, NO_NODE);
  const { tree } = search;
  const { distanceTo } = tree;
  const nodes = Int32Array.from(lists.names.keys())
    .filter((node) => tree.isReached(node) && isLower(distanceTo[node], estimateOf(lists, node)))
    .sort((one, other) => distanceTo[one] - distanceTo[other]);
  for (const node of nodes) yield { node, estimate: estimateOf(lists, node), cheapest: distanceTo[node] };
}

export function* inconsistencies(lists: GraphLists): Generator<Inconsistency, undefined> {
  const { from, to, weight, closed, directed } = lists;
  const falls = (edge: number, tail: number, head: number): boolean =>
    isLower(weight[edge] + estimateOf(lists, head), estimateOf(lists, tail));
  for (let edge = 0; edge < from.length; edge++) {
    if (closed[edge]) continue;
    if (falls(edge, from[edge], to[edge])) yield { edge, from: from[edge], to: to[edge] };
    else if (!directed && falls(edge, to[edge], from[edge])) yield { edge, from: to[edge], to: from[edge] };
  }
}

/** The column as `GraphLists` holds it, which is not at all where no node has an estimate. */
export function unlessBlank(estimates: Float64Array | undefined): Float64Array | undefined {
  return estimates?.every(Number.isNaN) ? undefined : estimates;
}

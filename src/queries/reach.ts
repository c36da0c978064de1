import type { Problem } from "../algorithms/algorithm.ts";
import { isLower } from "../algorithms/rounding.ts";
import { pathBackFrom, type Tree } from "../algorithms/tree.ts";
import type { SearchMap } from "../core/map.ts";
import { isListed, type Places } from "../core/places.ts";
import { Spares } from "./spares.ts";
import { prepareSpread } from "./spread.ts";

/** A search that reaches less than this share of the map is copied out of its buffers. A larger one keeps them. */
const SMALL_SHARE = 1 / 64;

/** What lies within a budget. No later search changes it. */
export interface Reach {
  /** Nearest first. */
  readonly nodes: readonly number[];
  /** Infinity beyond the budget. */
  distanceTo(node: number): number;
  has(node: number): boolean;
  /** The node must be within the budget. */
  pathTo(node: number): Int32Array;
}

/** Leaves out the copies, so that each place comes once. */
export function ownNodesIn(places: Places, nodes: readonly number[]): readonly number[] {
  return places.copies ? nodes.filter((node) => isListed(places, node)) : nodes;
}

const sparesOf = new WeakMap<SearchMap, Spares>();

/** Costs what it reaches, as small searches of one map share their buffers. */
export function reachWithin(
  map: SearchMap,
  problem: Problem,
  sources: readonly number[],
  budget: number,
): Reach | { readonly cycle: Int32Array } {
  const { grows, nodeCount } = problem.network;
  const spares = sparesOf.get(map) ?? new Spares();
  // A hook may search the same map, and must then get buffers of its own.
  sparesOf.delete(map);
  const spread = prepareSpread({ ...problem, reuse: spares.lend() })(sources, budget);
  if ("cycle" in spread) return spread;
  const { tree, nodes } = spread;
  if (!grows && nodes.length < nodeCount * SMALL_SHARE && !problem.network.negativeEdge) {
    sparesOf.set(map, spares);
    return copyOf(tree, nodes);
  }
  const has = (node: number): boolean => tree.isSettled(node) && !isLower(budget, tree.distanceTo[node]);
  return {
    nodes,
    has,
    distanceTo: (node) => (has(node) ? tree.distanceTo[node] : Infinity),
    pathTo: (node) => tree.pathTo(node),
  };
}

function copyOf(tree: Tree, nodes: readonly number[]): Reach {
  const distances = nodes.map((node) => tree.distanceTo[node]);
  const parents = nodes.map((node) => tree.parentOf[node]);
  let rankOf: Map<number, number> | undefined;
  function ranks(): Map<number, number> {
    rankOf ??= new Map(nodes.map((node, rank) => [node, rank]));
    return rankOf;
  }
  return {
    nodes,
    has: (node) => ranks().has(node),
    distanceTo: (node) => distances[ranks().get(node) ?? nodes.length] ?? Infinity,
    pathTo: (node) => pathBackFrom(node, (child) => parents[ranks().get(child) as number]),
  };
}

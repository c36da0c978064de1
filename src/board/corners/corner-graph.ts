import { contract } from "../../algorithms/ch/contract.ts";
import { HierarchySearch } from "../../algorithms/ch/hierarchy-search.ts";
import { Adjacency } from "../../core/adjacency.ts";
import { doubled } from "../../core/columns.ts";
import type { Network } from "../../core/map.ts";
import { BoardNetwork } from "../network.ts";
import type { Portal } from "../portals.ts";
import { ContractedBoard } from "./contracted-board.ts";
import { Corners } from "./corners.ts";

/** Past either, contracting would take minutes, and more memory than the board is worth. */
const MAX_CORNERS = 300_000;
const MAX_EDGES = 3_000_000;
/** A grid has many routes of equal cost, which rounding must not tell apart. The effort is some seconds' worth. */
const CONTRACTION = { slack: 1 + 1e-14, maxEffort: 300_000_000 };

/** A way to contract a board of one cost by its corners. Undefined for any other map, and past the limits. */
export function cornerHierarchyFor(network: Network): Network["contracted"] {
  const costs = network.costs();
  if (!(network instanceof BoardNetwork) || !costs) return undefined;
  const board = network.places;
  const portals = [...board.portals].filter(({ from, to }) => board.isOpen(from) && board.isOpen(to));
  const corners = new Corners(
    network,
    portals.flatMap(({ from, to }) => [from, to]),
  );
  const graph = corners.cells.length <= MAX_CORNERS && graphOf(corners, board.costRange().cheapest, portals);
  if (!graph) return undefined;
  return (maxSettled, onProgress) => {
    const hierarchy = contract(graph, onProgress, CONTRACTION);
    return new ContractedBoard(network, corners, new HierarchySearch(hierarchy, costs, maxSettled));
  };
}

/** Joins each corner to those near it. Null if that takes too many edges, as between two long slanting walls. */
function graphOf(corners: Corners, cellCost: number, portals: readonly Portal[]): Adjacency | null {
  let [from, to, weight] = [new Int32Array(64), new Int32Array(64), new Float64Array(64)];
  let count = 0;
  function add(tail: number, head: number, cost: number): void {
    if (count === from.length) [from, to, weight] = [doubled(from), doubled(to), doubled(weight)];
    from[count] = tail;
    to[count] = head;
    weight[count++] = cost;
  }
  for (const portal of portals) add(corners.cornerAt(portal.from), corners.cornerAt(portal.to), portal.cost);
  for (const [corner, cell] of corners.cells.entries()) {
    corners.forEachNear(cell, (near, length) => add(corner, near, length * cellCost));
    if (count > MAX_EDGES) return null;
  }
  const edges = { from: from.subarray(0, count), to: to.subarray(0, count), weight, directed: true };
  return new Adjacency(corners.cells.length, edges);
}

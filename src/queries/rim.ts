import { edgesFor, type Outward } from "../core/edges.ts";
import type { Network } from "../core/map.ts";

/** So few cells are all rim. */
const FEW_GOALS = 8;

/**
 * The goals that a route from `start` can come to first: those with a step in from some other cell. Of a whole zone of
 * goals that leaves few enough to aim at. The network must have a grid.
 */
export function rimOf(network: Network, start: number, goals: readonly number[]): readonly number[] {
  if (goals.length <= FEW_GOALS) return goals;
  const zone = new Set(goals);
  if (zone.has(start)) return [start];
  const backward = network.reversed?.() as Outward;
  const edges = edgesFor(backward);
  const rim = goals.filter((goal) =>
    edges.neighbour.subarray(0, backward.edgesFrom(goal, edges)).some((cell) => !zone.has(cell)),
  );
  // A search needs a goal, though none can be reached.
  return rim.length > 0 ? rim : goals;
}

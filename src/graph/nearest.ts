import Flatbush from "flatbush";
import { cached } from "../core/cached.ts";
import { InputError } from "../core/errors.ts";
import type { GraphLists } from "./lists.ts";

/** Of the nodes that have positions, or null if none has. */
const indexOf = cached((positions: Float64Array): { index: Flatbush; nodes: Int32Array } | null => {
  const nodes = new Int32Array(positions.length / 2)
    .map((_, node) => node)
    .filter((node) => Number.isFinite(positions[2 * node] + positions[2 * node + 1]));
  if (nodes.length === 0) return null;
  const index = new Flatbush(nodes.length);
  for (const node of nodes) index.add(positions[2 * node], positions[2 * node + 1]);
  index.finish();
  return { index, nodes };
});

/** In a straight line on the plane. */
export function nearestNode({ positions }: GraphLists, x: number, y: number): number {
  const placed = positions && indexOf(positions);
  if (!placed) throw new InputError("The graph's nodes have no positions. Give them with the option positions.");
  return placed.nodes[placed.index.neighbors(x, y, 1)[0]];
}

import type { Point } from "../../board/board.ts";
import type { World } from "../../scene/scene.ts";

/** What a node is called outside the engine: a point on a board, a name in a graph. */
export type Label = Point | string;

export function labelOf(world: World, node: number): Label {
  if (world.kind === "graph") return world.names[node];
  const x = node % world.width;
  return { x, y: (node - x) / world.width };
}

export function nodeCountOf(world: World): number {
  return world.kind === "graph" ? world.names.length : world.width * world.height;
}

/** The nodes that a table has a row for: all but walls. */
export function* openNodesOf(world: World): Generator<number> {
  for (let node = 0, count = nodeCountOf(world); node < count; node++) {
    if (world.kind === "graph" || !world.walls[node]) yield node;
  }
}

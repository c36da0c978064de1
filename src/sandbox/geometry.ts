import type { Point } from "../board/board.ts";
import type { World } from "../scene/scene.ts";
import { chartOf } from "./chart.ts";
import type { Rect } from "./plane.ts";

export type MapKind = "board" | "graph" | "streets";

export function kindOf(world: World): MapKind {
  return world.kind === "graph" && world.streets ? "streets" : world.kind;
}

export function nodeCountOf(world: World): number {
  return world.kind === "board" ? world.width * world.height : world.names.length;
}

export function boundsOf(world: World): Rect {
  return world.kind === "board" ? { left: 0, top: 0, right: world.width, bottom: world.height } : chartOf(world).bounds;
}

/** About how far apart neighbouring nodes lie, in map units. */
export function spacingOf(world: World): number {
  return world.kind === "board" ? 1 : chartOf(world).spacing;
}

/** The middle of a cell or node, in map units. */
export function centreOf(world: World, node: number): Point {
  if (world.kind === "graph") return chartOf(world).pointOf(node);
  return { x: (node % world.width) + 0.5, y: Math.floor(node / world.width) + 0.5 };
}

/** The line along which one travels between two nodes. */
export function courseBetween(world: World, from: number, to: number): Point[] {
  return world.kind === "graph"
    ? chartOf(world).courseBetween(world, from, to)
    : [centreOf(world, from), centreOf(world, to)];
}

/** In pixels, at `scale` pixels a map unit. */
export function nodeRadius(world: World, scale: number): number {
  return Math.min(21, Math.max(1.6, 0.17 * spacingOf(world) * scale));
}

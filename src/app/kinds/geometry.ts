import type { Point } from "../../board/board.ts";
import type { World } from "../../scene/scene.ts";
import { type Rect, rectAround } from "../state/plane.ts";
import { graphGeometryOf } from "./graph/geometry.ts";

export type MapKind = "board" | "graph" | "streets";

export function kindOf(world: World): MapKind {
  return world.kind === "graph" && world.streets ? "streets" : world.kind;
}

export function nodeCountOf(world: World): number {
  return world.kind === "board" ? world.width * world.height : world.names.length;
}

export function boundsOf(world: World): Rect {
  return world.kind === "board"
    ? { left: 0, top: 0, right: world.width, bottom: world.height }
    : graphGeometryOf(world).bounds;
}

/** What the view fits to. A robot's map is mostly unexplored, so only its open part counts. */
export function frameOf(world: World): Rect {
  const whole = boundsOf(world);
  if (world.kind !== "board" || !world.robot || !world.walls.includes(0)) return { ...whole };
  const { width, height, walls } = world;
  const ends: Point[] = [];
  for (let y = 0; y < height; y++) {
    const row = walls.subarray(y * width, (y + 1) * width);
    if (row.includes(0)) ends.push({ x: row.indexOf(0), y }, { x: row.lastIndexOf(0), y });
  }
  const { left, top, right, bottom } = rectAround(ends, 8);
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(width, right),
    bottom: Math.min(height, bottom),
  };
}

/** About how far apart neighbouring nodes lie, in map units. */
export function spacingOf(world: World): number {
  return world.kind === "board" ? 1 : graphGeometryOf(world).spacing;
}

/** The middle of a cell or node, in map units. */
export function centreOf(world: World, node: number): Point {
  if (world.kind === "graph") return graphGeometryOf(world).pointOf(node);
  return { x: (node % world.width) + 0.5, y: Math.floor(node / world.width) + 0.5 };
}

/** The line along which one travels between two nodes. */
export function courseBetween(world: World, from: number, to: number): Point[] {
  return world.kind === "graph"
    ? graphGeometryOf(world).courseBetween(world, from, to)
    : [centreOf(world, from), centreOf(world, to)];
}

/** In pixels, at `scale` pixels a map unit. */
export function nodeRadius(world: World, scale: number): number {
  return Math.min(21, Math.max(1.6, 0.17 * spacingOf(world) * scale));
}

import type { Point } from "../../board/board.ts";
import { mapOf, type World } from "../../scene/scene.ts";
import type { Rect } from "../state/plane.ts";
import { kindOf as kindFor } from "./catalogue.ts";

export function kindOf(world: World): string {
  return world.kind === "graph" && world.streets ? "streets" : world.kind;
}

export function nodeCountOf(world: World): number {
  return mapOf(world).nodeCount;
}

export function boundsOf(world: World): Rect {
  return kindFor(world).bounds;
}

export function centreOf(world: World, node: number): Point {
  return kindFor(world).centreOf(node);
}

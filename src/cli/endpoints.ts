import { Board, type Point } from "../board/board.ts";
import { InputError } from "../core/errors.ts";
import type { FiniteMap } from "../core/map.ts";
import type { Graph } from "../graph/graph.ts";
import { Wall } from "../scene/board/layers.ts";
import type { Place, Scene } from "../scene/scene.ts";
import { nearestStreetNode } from "../streets/snap.ts";
import { decimalIn } from "./flags.ts";

export const FLAG_OF_ROLE = { start: "from", end: "to" } as const;
export type Role = keyof typeof FLAG_OF_ROLE;

/** The map decides how the text is read, so a graph's names may hold commas or look like numbers. */
export function nodeIn(text: string, map: FiniteMap<Place>, role: Role): { node: number; note?: string } {
  const pair = pairIn(text);
  if (map instanceof Board) {
    if (pair) return { node: standingRoomAt({ x: pair[0], y: pair[1] }, map, role) };
    throw new InputError(`--${FLAG_OF_ROLE[role]} "${text}" is not a cell. On a board, give x,y, such as 0,0.`);
  }
  const { lists } = map as Graph;
  if (!pair || !lists.streets || lists.names.includes(text)) return { node: map.nodeOf(text) };
  const node = nearestStreetNode(lists, pair[1], pair[0]);
  return { node, note: `The ${role} is node ${lists.names[node]}, on the street nearest to ${text}.` };
}

function standingRoomAt(point: Point, board: Board, role: Role): number {
  if (board.walls[board.nodeOf(point)] !== Wall.margin) return board.nodeOf(point, role);
  throw new InputError(
    `The ${role} ${textOf(point)} is too near a wall for the robot. Choose a cell further out, or a smaller --radius.`,
  );
}

function pairIn(text: string): number[] | null {
  const numbers = text
    .replace(/^\((.*)\)$/, "$1")
    .split(",")
    .map(decimalIn);
  return numbers.length === 2 && numbers.every(Number.isFinite) ? numbers : null;
}

export function requiredNode(scene: Scene, role: Role): number {
  const node = scene[role];
  if (node !== null) return node;
  const { world } = scene;
  const form = world.kind === "board" ? "x,y" : world.streets ? "lat,lon or a node's id" : "a node's name";
  throw new InputError(`The map marks no ${role}. Give --${FLAG_OF_ROLE[role]} with ${form}.`);
}

/** As it would be typed. */
export function textOf(place: Place): string {
  return typeof place === "string" ? place : `${place.x},${place.y}`;
}

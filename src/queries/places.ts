import type { AnyMap } from "../algorithms/algorithm.ts";
import { Board, type Point } from "../board/board.ts";
import { InputError } from "../core/errors.ts";

/** What the library's users call a node: a point on a board, a name in a graph. */
export type Place = Point | string;

export function nodeOf(map: AnyMap, place: Place): number {
  return map instanceof Board ? map.nodeAt(place as Point) : map.nodeNamed(place as string);
}

/** As `nodeOf`, but a wall is refused too. */
export function openNodeOf(map: AnyMap, place: Place, role: "start" | "end" | "source"): number {
  const node = nodeOf(map, place);
  if (map instanceof Board && map.walls[node]) {
    const { x, y } = map.pointOf(node);
    throw new InputError(`The ${role} ${x},${y} is on a wall. Choose an open cell.`);
  }
  return node;
}

export function placesOf(map: AnyMap, nodes: ArrayLike<number>): Place[] {
  const places: Place[] = new Array(nodes.length);
  for (let i = 0; i < nodes.length; i++)
    places[i] = map instanceof Board ? map.pointOf(nodes[i]) : map.lists.names[nodes[i]];
  return places;
}

import type { Point } from "../../../board/board.ts";
import { distance } from "../../state/plane.ts";

export const ABOVE: Point = { x: 0, y: -1 };
export const BELOW: Point = { x: 0, y: 1 };
export const SIDES: readonly Point[] = [ABOVE, BELOW, { x: 1, y: 0 }, { x: -1, y: 0 }];

/** An edge that leaves within 35° of a side would run under a caption there. */
const CLOSEST_COSINE = Math.cos((35 * Math.PI) / 180);

/** A node's sides, first those on which a caption covers none of its edges, each given by a point along it. */
export function freeSidesFirst(node: Point, edges: readonly Point[]): Point[] {
  const runsAlong = (side: Point, edge: Point): boolean =>
    (edge.x - node.x) * side.x + (edge.y - node.y) * side.y > CLOSEST_COSINE * distance(node, edge);
  const isCrossed = (side: Point): number => Number(edges.some((edge) => runsAlong(side, edge)));
  return SIDES.toSorted((a, b) => isCrossed(a) - isCrossed(b));
}

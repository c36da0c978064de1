import type { Point } from "../../board/board.ts";
import { distance } from "../../sandbox/plane.ts";

const ABOVE: Point = { x: 0, y: -1 };
const BELOW: Point = { x: 0, y: 1 };
const SIDES: readonly Point[] = [ABOVE, BELOW, { x: 1, y: 0 }, { x: -1, y: 0 }];

/** An edge that leaves within 35° of a side would run under a caption there. */
const CLOSEST_COSINE = Math.cos((35 * Math.PI) / 180);

/** The direction in which a caption covers none of a node's edges, each given by a point along it. Above, if in doubt. */
export function freeSide(node: Point, edges: readonly Point[], nameIsBelow: boolean): Point {
  const runsAlong = (side: Point, edge: Point): boolean =>
    (edge.x - node.x) * side.x + (edge.y - node.y) * side.y > CLOSEST_COSINE * distance(node, edge);
  const isFree = (side: Point): boolean =>
    !(nameIsBelow && side === BELOW) && !edges.some((edge) => runsAlong(side, edge));
  return SIDES.find(isFree) ?? ABOVE;
}

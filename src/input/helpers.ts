import { cellAt } from "../app/kinds/board/cells.ts";
import { nodeRadius } from "../app/kinds/geometry.ts";
import { graphGeometryOf } from "../app/kinds/graph/geometry.ts";
import type { Spot } from "../app/state/activity.ts";
import { type Projection, toMap } from "../app/state/camera.ts";
import { distance, type Rect } from "../app/state/plane.ts";
import type { Point } from "../board/board.ts";
import type { GraphLists } from "../graph/lists.ts";
import type { World } from "../scene/scene.ts";

/** In pixels: how far a pointer may miss a marker or an edge, and how far a click snaps to a street. */
const REACH = 8;
const STREET_SNAP = 90;

/** Which pane holds a position on the stage. */
export function paneAt(panes: readonly Rect[], position: Point): number {
  return Math.max(
    0,
    panes.findLastIndex((pane) => position.x >= pane.left && position.y >= pane.top),
  );
}

/** What lies at a position within a pane. */
export function spotAt(world: World, projection: Projection, position: Point): Spot {
  const point = toMap(projection, position);
  const reach = REACH / projection.scale;
  if (world.kind === "board") return { point, reach, node: cellAt(world, point), edge: null };
  const geometry = graphGeometryOf(world);
  const node = world.streets
    ? streetNodeAt(world, point, projection.scale)
    : geometry.nodeNear(point, reach + nodeRadius(world, projection.scale) / projection.scale);
  return { point, reach, node, edge: geometry.edgeNear(point, reach) };
}

/** The nearer end of the nearest street. */
function streetNodeAt(lists: GraphLists, point: Point, scale: number): number | null {
  const geometry = graphGeometryOf(lists);
  const edge = geometry.edgeNear(point, REACH / scale) ?? geometry.edgeNear(point, STREET_SNAP / scale);
  if (edge === null) return null;
  const [from, to] = [lists.from[edge], lists.to[edge]];
  return distance(point, geometry.pointOf(from)) <= distance(point, geometry.pointOf(to)) ? from : to;
}

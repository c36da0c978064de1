import type { Point } from "../board/board.ts";
import type { GraphLists } from "../graph/lists.ts";
import type { Spot } from "../sandbox/activity.ts";
import { type Projection, toMap } from "../sandbox/camera.ts";
import { chartOf } from "../sandbox/chart.ts";
import { nodeRadius } from "../sandbox/geometry.ts";
import { distance, type Rect } from "../sandbox/plane.ts";
import { cellAt } from "../scene/board-cells.ts";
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
  const chart = chartOf(world);
  const node = world.streets
    ? streetNodeAt(world, point, projection.scale)
    : chart.nodeNear(point, reach + nodeRadius(world, projection.scale) / projection.scale);
  return { point, reach, node, edge: chart.edgeNear(point, reach) };
}

/** The nearer end of the nearest street. */
function streetNodeAt(lists: GraphLists, point: Point, scale: number): number | null {
  const chart = chartOf(lists);
  const edge = chart.edgeNear(point, REACH / scale) ?? chart.edgeNear(point, STREET_SNAP / scale);
  if (edge === null) return null;
  const [from, to] = [lists.from[edge], lists.to[edge]];
  return distance(point, chart.pointOf(from)) <= distance(point, chart.pointOf(to)) ? from : to;
}

import type { MapKind } from "../app/kinds/kind.ts";
import type { Spot } from "../app/state/activity.ts";
import { type Projection, toMap } from "../app/state/camera.ts";
import type { Rect } from "../app/state/plane.ts";
import type { Point } from "../board/board.ts";

/** In pixels: how far a pointer may miss a marker or an edge. */
const REACH = 8;

/** Which pane holds a position on the stage. */
export function paneAt(panes: readonly Rect[], position: Point): number {
  return Math.max(
    0,
    panes.findLastIndex((pane) => position.x >= pane.left && position.y >= pane.top),
  );
}

/** What lies at a position within a pane. */
export function spotAt(kind: MapKind, projection: Projection, position: Point): Spot {
  const point = toMap(projection, position);
  const reach = REACH / projection.scale;
  return { point, reach, ...kind.hit(point, reach, projection.scale) };
}

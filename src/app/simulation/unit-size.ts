import type { BoardLayers } from "../../scene/board/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { shapeOf } from "../kinds/board/cells.ts";
import type { Projection } from "../state/camera.ts";

/** A scene file may ask for a unit larger than its board. */
export function unitSizeOf({ options }: Scene, { width, height }: BoardLayers): number {
  return Math.min(options.size ?? 1, width, height);
}

/** A unit's place is its top left cell. Seen through this projection, it is drawn in the middle of those that it covers. */
export function centredOnUnit(projection: Projection, layers: BoardLayers, size: number): Projection {
  const { columnWidth, rowHeight } = shapeOf(layers);
  const shift = (projection.scale * (size - 1)) / 2;
  return { ...projection, x: projection.x + shift * columnWidth, y: projection.y + shift * rowHeight };
}

import type { Rect } from "../../state/plane.ts";
import { indentOf, type Shape } from "./cells.ts";

/** In pixels: the narrowest hexagon that shows its corners, and that is parted from the next by a line. */
const NARROWEST = { shaped: 4, lined: 9 };
/** How far a hexagon's top corner stands above the two beside it. It is four times as tall, and a row three times. */
const PEAK = Math.sqrt(3) / 6;
const SWAP = [0, 1, 1, 0, 0, 0] as const;

/**
 * Draws a picture of a pixel a cell as hexagons, on a context that is set to map units of `scale` pixels. The picture
 * holds every `stride`th of the columns and rows in `places`. It is stretched a row at a time, through the row's outline.
 * Where columns are shifted, each is drawn as a row with x and y swapped.
 */
export function paintHexagons(
  context: CanvasRenderingContext2D,
  { rowShift, columnShift }: Shape,
  picture: CanvasImageSource,
  places: Rect,
  scale: number,
  stride = 1,
): void {
  const { left, top, right, bottom } = rowShift
    ? places
    : { left: places.top, top: places.left, right: places.bottom, bottom: places.right };
  const across = right - left;
  const isShaped = stride === 1 && scale >= NARROWEST.shaped;
  // Each row runs a pixel under the next, so that no background shows between them.
  const overlap = 1 / scale;
  const outline = isShaped ? outlineOfRow(across, overlap) : null;
  const seams = isShaped && scale >= NARROWEST.lined ? seamsOfRow(across) : null;
  context.imageSmoothingEnabled = scale * stride < 1;
  Object.assign(context, { strokeStyle: "rgba(0, 0, 0, 0.16)", lineWidth: 1 / scale });
  for (let y = top; y < bottom; y += stride) {
    context.save();
    if (columnShift) context.transform(...SWAP);
    context.translate(left + indentOf(rowShift + columnShift, y), y * 3 * PEAK);
    context.save();
    if (outline) context.clip(outline);
    const height = (outline ? 4 : 3 * stride) * PEAK + overlap;
    const row = (y - top) / stride;
    if (columnShift) {
      context.transform(...SWAP);
      context.drawImage(picture, row, 0, 1, across / stride, 0, 0, height, across);
    } else context.drawImage(picture, 0, row, across / stride, 1, 0, 0, across, height);
    context.restore();
    if (seams) context.stroke(seams);
    context.restore();
  }
}

function outlineOfRow(cells: number, overlap: number): Path2D {
  const path = new Path2D();
  for (let half = 0; half <= 2 * cells; half++) path.lineTo(half / 2, half & 1 ? 0 : PEAK);
  for (let half = 2 * cells; half >= 0; half--) path.lineTo(half / 2, (half & 1 ? 4 : 3) * PEAK + overlap);
  return path;
}

/** The left side and the two upper ones of each hexagon. Its neighbours draw the rest. */
function seamsOfRow(cells: number): Path2D {
  const path = new Path2D();
  for (let x = 0; x < cells; x++) {
    path.moveTo(x, 3 * PEAK);
    path.lineTo(x, PEAK);
    path.lineTo(x + 0.5, 0);
    path.lineTo(x + 1, PEAK);
  }
  return path;
}

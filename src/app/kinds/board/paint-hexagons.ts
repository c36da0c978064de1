import type { Rect } from "../../state/plane.ts";
import { HEXAGON } from "./cells.ts";

/** In pixels: the narrowest hexagon that shows its corners, and that is parted from the next by a line. */
const NARROWEST = { shaped: 4, lined: 9 };

/**
 * Draws a picture of a pixel a cell as hexagons, on a context that is set to map units of `scale` pixels. The picture
 * holds every `stride`th of the columns and rows in `places`. It is stretched a row at a time, through the row's outline.
 */
export function paintHexagons(
  context: CanvasRenderingContext2D,
  picture: CanvasImageSource,
  { left, top, right, bottom }: Rect,
  scale: number,
  stride = 1,
): void {
  const { stagger, rowHeight, tall } = HEXAGON;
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
    context.translate(left + stagger * (y & 1), y * rowHeight);
    context.save();
    if (outline) context.clip(outline);
    const height = (outline ? tall : stride * rowHeight) + overlap;
    context.drawImage(picture, 0, (y - top) / stride, across / stride, 1, 0, 0, across, height);
    context.restore();
    if (seams) context.stroke(seams);
    context.restore();
  }
}

/** How far a hexagon's top corner stands above the two beside it. */
const PEAK = HEXAGON.tall / 4;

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

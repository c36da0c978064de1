import type { Point } from "../../../../board/board.ts";
import { cellsAround } from "../../../../core/cells-around.ts";
import { measured } from "../../../../core/measures.ts";
import { type BoardLayers, Wall } from "../../../../scene/board/layers.ts";
import { type Projection, toPane, visibleRect } from "../../../state/camera.ts";
import { withMinusSign } from "../../../state/wording.ts";
import type { OverlayCanvas } from "../../../view/overlay/canvas.ts";
import { roundInterval } from "../../../view/picture.ts";
import { boundsOfCells, centreOfCell, placesIn } from "../cells.ts";
import { ROOM_FOR_ONE } from "../labels.ts";
import { contourIntervalOf, groundAt, INDEX_CONTOUR, type Topography, topographyOf } from "./topography.ts";

const LETTERS = { size: 10.5, colour: "#43301a", halo: "rgba(244, 238, 220, 0.85)" };
const PEAKS = { ...LETTERS, size: 11, colour: "#1d1a16" };
/** In pixels: the least side of a block of the map, which has one contour's height and at most one peak. */
const BLOCK = 120;
/** A block's highest cell is looked for among so many along each side, and then by climbing. */
const PROBES = 12;

/** What a surveyor would write on the map: its peaks, the heights of its contours, and a scale. */
export function letterRelief(canvas: OverlayCanvas, layers: BoardLayers, projection: Projection): void {
  const topography = topographyOf(layers);
  const interval = contourIntervalOf(topography, projection.scale);
  drawScale(canvas, layers, projection, interval);
  // Closer in, every cell has its own height.
  if (projection.scale >= ROOM_FOR_ONE) return;
  // Blocks are fixed to the map, so that the lettering keeps its place as the view pans.
  const side = 2 ** Math.ceil(Math.log2(BLOCK / projection.scale));
  const { left, top, right, bottom } = placesIn(layers, visibleRect(projection));
  const blocks: Point[] = [];
  for (let y = top - (top % side); y < bottom; y += side) {
    for (let x = left - (left % side); x < right; x += side) blocks.push({ x, y });
  }
  for (const block of blocks) {
    const peak = peakIn(topography, block, side, interval);
    // A cell beside a gap in the data may only be the last of a slope.
    if (peak === null || cellsAround(layers, [peak], 1).some((cell) => layers.walls[cell] & Wall.noData)) continue;
    const at = toPane(projection, centreOfCell(layers, peak));
    if (
      !canvas.text(metresIn(topography.metres[peak], interval), { x: at.x, y: at.y + 11 }, { ...PEAKS, yields: true })
    )
      continue;
    canvas.arrowhead(at, { x: at.x, y: at.y - 4 }, 7.5, PEAKS.colour, 0.55);
    canvas.reserve(at, 18);
  }
  for (const { x, y } of blocks) {
    const middle = { x: x + side * ((y / side) % 2 ? 0.3 : 0.7), y: y + side / 2 };
    nameContour(canvas, layers, projection, middle, INDEX_CONTOUR * interval);
  }
}

/** The block's highest cell, if it is a summit that stands clear of the block's usual ground. */
function peakIn({ metres, width, height }: Topography, block: Point, side: number, interval: number): number | null {
  const [right, bottom] = [Math.min(block.x + side, width), Math.min(block.y + side, height)];
  let [peak, sum, count] = [block.y * width + block.x, 0, 0];
  for (let y = block.y, step = Math.ceil(side / PROBES); y < bottom; y += step) {
    for (let x = block.x; x < right; x += step, count++) {
      sum += metres[y * width + x];
      if (metres[y * width + x] > metres[peak]) peak = y * width + x;
    }
  }
  for (let last = -1; last !== peak; ) {
    last = peak;
    const [x, y] = [peak % width, Math.floor(peak / width)];
    if (x < Math.max(1, block.x) || y < Math.max(1, block.y)) return null;
    if (x >= Math.min(width - 1, right) || y >= Math.min(height - 1, bottom)) return null;
    for (const row of [last - width, last, last + width]) {
      for (const next of [row - 1, row, row + 1]) if (metres[next] > metres[peak]) peak = next;
    }
  }
  return metres[peak] - sum / count > 2 * interval ? peak : null;
}

/** Walks from a point, in cells, to the nearest heavy contour, and writes its height along it. */
function nameContour(
  canvas: OverlayCanvas,
  layers: BoardLayers,
  projection: Projection,
  from: Point,
  interval: number,
): void {
  const topography = topographyOf(layers);
  const tall = topography.cellHeight / topography.cellWidth;
  const longest = 8 / projection.scale;
  let { x, y } = from;
  let ground = groundAt(topography, x, y);
  const level = interval * Math.round(ground.level / interval);
  for (let step = 0; step < 12; step++) {
    const rise = Math.hypot(ground.east, ground.south);
    // Rounding gives flat ground a trace of slope.
    if (rise < interval * 1e-6) return;
    const stride = Math.max(-longest, Math.min(longest, (level - ground.level) / rise)) / rise;
    [x, y] = [x + stride * ground.east, y + stride * ground.south];
    ground = groundAt(topography, x, y);
  }
  const margin = 2 * longest;
  const isInside = x > margin && y > margin && x < layers.width - margin && y < layers.height - margin;
  if (!isInside || Math.abs(ground.level - level) > interval / 100 || (level === 0 && topography.hasSea)) return;
  if (layers.walls[Math.floor(y) * layers.width + Math.floor(x)] & ~Wall.water) return;
  const at = toPane(projection, { x, y: y * tall });
  const { context } = canvas;
  context.save();
  context.translate(at.x, at.y);
  context.rotate(Math.atan((-ground.east * tall) / ground.south));
  context.translate(-at.x, -at.y);
  canvas.text(metresIn(level, interval), at, { ...LETTERS, yields: true });
  // Restoring would also take back the font, which the canvas remembers having set.
  const { font } = context;
  context.restore();
  context.font = font;
}

/** At the bottom left of as much of the map as is in view. */
function drawScale(canvas: OverlayCanvas, layers: BoardLayers, projection: Projection, interval: number): void {
  const metresPerPixel = topographyOf(layers).cellWidth / projection.scale;
  const metres = roundInterval(36 * metresPerPixel);
  const corner = toPane(projection, { x: 0, y: boundsOfCells(layers).bottom });
  const [left, y] = [Math.max(0, corner.x) + 10, Math.min(projection.height, corner.y) - 14];
  const right = left + metres / metresPerPixel;
  const bar = [
    { x: left, y: y - 4 },
    { x: left, y: y + 2 },
    { x: right, y: y + 2 },
    { x: right, y: y - 4 },
  ];
  canvas.stroke(() => canvas.trace(bar), PEAKS.colour, 1.4, LETTERS.halo);
  const text = `${measured(metres, "m")} · contours ${interval} m`;
  canvas.textBeside(text, { x: right, y }, 2, [{ x: 1, y: 0 }], PEAKS);
}

function metresIn(level: number, interval: number): string {
  return withMinusSign(String(interval < 1 ? Number(level.toFixed(2)) : Math.round(level)));
}

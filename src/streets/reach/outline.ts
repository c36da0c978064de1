import { contours } from "d3-contour";
import type { CostRaster } from "./cost-raster.ts";

/** A MultiPolygon's coordinates as in RFC 7946: outer rings run anticlockwise, and holes clockwise. */
export type Polygons = number[][][][];

const LEVEL = 0.5;
/** No value comes nearer to the level than this, so that no two rings touch. */
const CLEARANCE = 0.02;
const MOST_BLUR_CELLS = 5;
/** A centimetre. */
const PRECISION = 1e7;

/** The land whose nearest street is reached for `limit` or less. A greater limit's outline holds a lesser one's. */
export function outlineOf(raster: CostRaster, limit: number): Polygons {
  const { width, height, west, north, across, down } = raster;
  const values = insidenessOf(raster, limit);
  const meridian = Math.round(((west < -180 ? -180 : 180) - west) / across);
  const cuts = meridian > 0 && meridian < width ? [0, meridian, width] : [0, width];
  return cuts.slice(1).flatMap((right, side) => {
    const left = cuts[side];
    const turns = Math.round((west + ((left + right) / 2) * across) / 360);
    const part = right - left === width ? values : values.filter((_, cell) => cell % width < meridian === (side === 0));
    const { coordinates } = contours()
      .size([right - left, height])
      .contour(part as unknown as number[], LEVEL);
    const inDegrees = ([x, y]: number[]): number[] => [
      rounded(west + (left + x) * across - 360 * turns),
      rounded(Math.max(-90, Math.min(90, north - y * down))),
    ];
    return coordinates.map((rings) => rings.map((ring) => withoutStraights(ring).map(inDegrees)));
  });
}

/** Above the level inside and below it outside. Blurring rounds the land's corners, but never moves a street across. */
function insidenessOf({ width, height, cost, isStreet, margin }: CostRaster, limit: number): Float32Array {
  const values = new Float32Array(cost.length);
  for (let cell = 0; cell < cost.length; cell++) if (cost[cell] <= limit) values[cell] = 1;
  const spare = new Float32Array(cost.length);
  const radius = Math.min(MOST_BLUR_CELLS, Math.ceil(margin / 8));
  for (let pass = 0; pass < 2; pass++) {
    blurAndTranspose(values, spare, width, height, radius);
    blurAndTranspose(spare, values, height, width, radius);
  }
  for (let cell = 0; cell < cost.length; cell++) {
    const isInside = isStreet[cell] ? cost[cell] <= limit : values[cell] >= LEVEL;
    values[cell] = isInside ? Math.max(values[cell], LEVEL + CLEARANCE) : Math.min(values[cell], LEVEL - CLEARANCE);
  }
  return values;
}

/** Averages each row's values with those up to `radius` away, and writes the row as a column. */
function blurAndTranspose(from: Float32Array, to: Float32Array, width: number, height: number, radius: number): void {
  const share = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let sum = 0;
    for (let x = -radius; x < width; x++) {
      if (x + radius < width) sum += from[row + x + radius];
      if (x > radius) sum -= from[row + x - radius - 1];
      if (x >= 0) to[x * height + y] = sum * share;
    }
  }
}

function withoutStraights(ring: number[][]): number[][] {
  return ring.filter(([x, y], at) => {
    if (at === 0 || at === ring.length - 1) return true;
    const [before, after] = [ring[at - 1], ring[at + 1]];
    return Math.abs((x - before[0]) * (after[1] - y) - (y - before[1]) * (after[0] - x)) > 1e-6;
  });
}

function rounded(degrees: number): number {
  return Math.round(degrees * PRECISION) / PRECISION;
}

import type { HeightBoard } from "../../../../board/heights/height-board.ts";
import { cached } from "../../../../core/cached.ts";
import { type BoardLayers, Wall } from "../../../../scene/board/layers.ts";
import { mapOf } from "../../../../scene/scene.ts";
import { clamp } from "../../../state/plane.ts";
import { roundInterval } from "../../../view/picture.ts";

/** A board's heights as they are drawn. */
export interface Topography {
  readonly width: number;
  readonly height: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Gaps in the data are filled from their rims, so that they cast no shadows. */
  readonly metres: Float32Array;
  /** The heights of the first tint and the last. */
  readonly low: number;
  readonly high: number;
  /** Of ground that is not flat. */
  readonly usualSlope: number;
  /** What slopes are multiplied by before they are lit, so that gentle country shows its shape. */
  readonly exaggeration: number;
  /** Whether a height of exactly 0 is drawn as sea. */
  readonly hasSea: boolean;
}

export const INK = { contour: "#6b441e", sea: "#9cc0cb", coast: "#3f6f80", shadow: "#39435c", sun: "#fff8e2" };
/** Every fifth contour is heavier, and has its height written on it. */
export const INDEX_CONTOUR = 5;
/** Towards the sun, in the north-west: east, south and up. */
export const SUN = [-0.5, -0.55, 0.67] as const;

const SAMPLES = 20_011;
const PIXELS_BETWEEN_CONTOURS = 5;
const MOST_CONTOURS = 160;
/** Noise keeps its tints as the slider wears its hills down: they span at least so many cells' widths. */
const LEAST_NOISE_SPAN = 4;

const surveys = new WeakMap<object, Topography>();

/** It is worked out again only when the heights change. */
export const topographyOf = cached((layers: BoardLayers): Topography => {
  const { heights } = (mapOf(layers) as HeightBoard).land;
  const topography = surveys.get(heights) ?? surveyed(layers);
  surveys.set(heights, topography);
  return topography;
});

function surveyed(layers: BoardLayers): Topography {
  const { width, height, walls, noise } = layers;
  const { heights, cellWidth, cellHeight } = (mapOf(layers) as HeightBoard).land;
  const metres = new Float32Array(heights);
  let [low, high, zeros] = [Infinity, -Infinity, 0];
  for (let node = 0; node < metres.length; node++) {
    if (walls[node] & Wall.noData) metres[node] = Number.NaN;
    if (metres[node] < low) low = metres[node];
    if (metres[node] > high) high = metres[node];
    if (metres[node] === 0) zeros++;
  }
  let [slopes, sloping] = [0, 0];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const node = Math.floor((sample * metres.length) / SAMPLES);
    const east = (node + 1) % width === 0 ? 0 : metres[node + 1] - metres[node];
    const slope = Math.hypot(east / cellWidth, (metres[node + width] - metres[node]) / cellHeight);
    if (slope > 0) [slopes, sloping] = [slopes + slope, sloping + 1];
  }
  fillGaps(metres, width);
  const usualSlope = slopes / sloping || 0;
  const hasSea = !noise && high > 0 && zeros > 0.005 * metres.length;
  const exaggeration = noise ? 1.8 : clamp(0.5 / usualSlope, 0.5, 12);
  high = Math.max(high, low + (noise ? LEAST_NOISE_SPAN : 0.01) * cellWidth);
  return { width, height, cellWidth, cellHeight, metres, low, high, usualSlope, exaggeration, hasSea };
}

/** Each NaN takes the height of a neighbour: first those near a rim, ring by ring, and then the rest along the rows. */
function fillGaps(metres: Float32Array, width: number): void {
  for (let ring = 0; ring < 3 && metres.includes(Number.NaN); ring++) {
    const known = metres.slice();
    const strides = [1, -1, width, -width];
    for (let node = 0; node < metres.length; node++) {
      for (let side = 0; side < 4 && Number.isNaN(metres[node]); side++) metres[node] = known[node + strides[side]];
    }
  }
  let last = metres.find(Number.isFinite) ?? 0;
  for (let node = 0; node < metres.length; node++) {
    if (Number.isNaN(metres[node])) metres[node] = last;
    last = metres[node];
  }
}

/** In metres. Contours come closer as the view does. */
export function contourIntervalOf({ usualSlope, cellWidth, low, high }: Topography, scale: number): number {
  const apart = (Math.max(usualSlope, 0.01) * cellWidth * PIXELS_BETWEEN_CONTOURS) / Math.min(scale, 14);
  return roundInterval(clamp(apart, (high - low) / MOST_CONTOURS, (high - low) / 5));
}

/** The smooth ground at a point, which is given in cells. `east` and `south` are its rise over one cell. */
export function groundAt(
  { metres, width, height }: Topography,
  x: number,
  y: number,
): { level: number; east: number; south: number } {
  const [left, top] = [Math.floor(x - 0.5), Math.floor(y - 0.5)];
  const [across, down] = [splineAt(x - 0.5 - left), splineAt(y - 0.5 - top)];
  let [level, east, south] = [0, 0, 0];
  for (let row = 0; row < 4; row++) {
    const first = clamp(top + row - 1, 0, height - 1) * width;
    for (let column = 0; column < 4; column++) {
      const value = metres[first + clamp(left + column - 1, 0, width - 1)];
      level += across[column] * down[row] * value;
      east += across[4 + column] * down[row] * value;
      south += across[column] * down[4 + row] * value;
    }
  }
  return { level, east, south };
}

/** A cubic B-spline's four weights, and then their slopes. The shader has the same. */
export function splineAt(t: number): number[] {
  const u = 1 - t;
  const weights = [u ** 3 / 6, 2 / 3 - t * t * (1 - t / 2), 2 / 3 - u * u * (1 - u / 2), t ** 3 / 6];
  return [...weights, (-u * u) / 2, t * (1.5 * t - 2), u * (2 - 1.5 * u), (t * t) / 2];
}

import { type BoardLayers, Wall } from "../../../../scene/board/layers.ts";
import type { Projection } from "../../../state/camera.ts";
import { clamp } from "../../../state/plane.ts";
import { COLOURS, mix, type Rgb, rgbOf } from "../../../view/palette.ts";
import { contourIntervalOf, INDEX_CONTOUR, INK, SUN, splineAt, type Topography, topographyOf } from "./topography.ts";

/** The ground in view, with no search on it. */
export interface Sheet {
  readonly image: ImageData;
  /** For each pixel, the cell under it if a search may colour it, and otherwise -1. */
  readonly cells: Int32Array;
}

const [CONTOUR, SEA, SHADOW, SUNLIGHT] = [INK.contour, INK.sea, INK.shadow, INK.sun].map(rgbOf);
const [WALL, NO_DATA, TOO_STEEP] = [COLOURS.wall, COLOURS.noData, COLOURS.tooSteep].map(rgbOf);
const STOPS = COLOURS.heights.map(rgbOf);
const TINTS = Array.from({ length: 256 }, (_, shade) => {
  const at = (shade / 256) * (STOPS.length - 1);
  return mix(STOPS[Math.floor(at)], STOPS[Math.floor(at) + 1], at % 1);
});

/** What the shader draws, worked out on the CPU, with a pixel for each of the projection's. */
export function paintRelief(layers: BoardLayers, projection: Projection): Sheet {
  const topography = topographyOf(layers);
  const { width, height, cellWidth, cellHeight, low, high, exaggeration, hasSea, metres } = topography;
  const { scale } = projection;
  const image = new ImageData(Math.ceil(projection.width), Math.ceil(projection.height));
  const cells = new Int32Array(image.width * image.height).fill(-1);
  const columns = Array.from({ length: image.width + 1 }, (_, x) => (x + 0.5 - projection.x) / scale);
  const rowAt = (y: number): number => (((y + 0.5 - projection.y) / scale) * cellWidth) / cellHeight;
  const levelsAlong = smoothRows(topography, columns);
  const interval = contourIntervalOf(topography, scale);
  const steepest = (layers.land?.maxSlope ?? Infinity) / 100;
  const rgb: Rgb = [0, 0, 0];
  const blend = (colour: Rgb, share: number): void => {
    for (let part = 0; part < 3; part++) rgb[part] += (colour[part] - rgb[part]) * share;
  };
  for (let y = 0, levels = levelsAlong(rowAt(0)); y < image.height; y++) {
    const [here, below, row] = [levels, levelsAlong(rowAt(y + 1)), Math.floor(rowAt(y))];
    levels = below;
    for (let x = 0; x < image.width && row >= 0 && row < height; x++) {
      if (columns[x] < 0 || columns[x] >= width) continue;
      const cell = row * width + Math.floor(columns[x]);
      const east = ((here[x + 1] - here[x]) * scale) / cellWidth;
      const south = ((below[x] - here[x]) * scale) / cellWidth;
      const slope = Math.sqrt(east * east + south * south);
      const light =
        (1 - (exaggeration * (east * SUN[0] + south * SUN[1])) / SUN[2]) / Math.sqrt(1 + (exaggeration * slope) ** 2);
      blend(TINTS[clamp(Math.floor((256 * (here[x] - low)) / (high - low)), 0, 255)], 1);
      if (light < 1) blend(SHADOW, 0.58 * Math.min(1, 1 - light));
      else blend(SUNLIGHT, 0.75 * (light - 1));
      const apart = (interval * scale) / (slope * cellWidth);
      const nearest = Math.round(here[x] / interval);
      const isIndex = nearest % INDEX_CONTOUR === 0;
      const cover = (isIndex ? 1.15 : 0.9) - Math.abs(here[x] / interval - nearest) * apart;
      if (cover > 0 && apart < 4000)
        blend(CONTOUR, Math.min(1, cover) * (isIndex ? 0.72 : 0.5 * clamp(apart / 3 - 0.5, 0, 1)));
      if (hasSea && metres[cell] === 0) blend(SEA, 1);
      if (slope > steepest) blend(TOO_STEEP, (x + y) % 6 < 2 ? 0.5 : 0.08);
      const pixel = y * image.width + x;
      if (layers.walls[cell]) blend(layers.walls[cell] & Wall.noData ? NO_DATA : WALL, 1);
      else cells[pixel] = cell;
      for (let part = 0; part < 3; part++) image.data[4 * pixel + part] = 255 * rgb[part];
      image.data[4 * pixel + 3] = 255;
    }
  }
  return { image, cells };
}

/** Gives the smooth ground's heights at those columns along any row. Both are in cells. */
function smoothRows({ metres, width, height }: Topography, columns: readonly number[]): (y: number) => Float64Array {
  const lefts = columns.map((x) => Math.floor(x - 0.5));
  const weights = columns.map((x, at) => splineAt(x - 0.5 - lefts[at]));
  return (y) => {
    const top = Math.floor(y - 0.5);
    const down = splineAt(y - 0.5 - top);
    const [a, b, c, d] = [-1, 0, 1, 2].map((row) => clamp(top + row, 0, height - 1) * width);
    const levels = new Float64Array(columns.length);
    for (let at = 0; at < levels.length; at++) {
      for (let tap = 0; tap < 4; tap++) {
        const x = clamp(lefts[at] + tap - 1, 0, width - 1);
        const level =
          down[0] * metres[a + x] + down[1] * metres[b + x] + down[2] * metres[c + x] + down[3] * metres[d + x];
        levels[at] += weights[at][tap] * level;
      }
    }
    return levels;
  };
}

import type { Board, Terrain } from "../../../board/board.ts";
import { type BoardLayers, Wall } from "../../../scene/board/layers.ts";
import { mapOf } from "../../../scene/scene.ts";
import { COLOURS, mix, rgbOf } from "../../view/palette.ts";

/** Ground whose costs differ by less than this factor does not use the whole ramp, so gentle land looks gentle. */
const NARROWEST_RANGE = 16;
const FLAT_FLOOR = 0.6;

/**
 * Fills four bytes a cell: how light the terrain is, and whether it is a wall, a robot's margin (or no-data) or water. Lightness
 * follows the logarithm of cost, since 1 against 2 matters as much to a route as 30 against 60.
 */
export function fillGround(pixels: Uint8Array, layers: BoardLayers, previous: BoardLayers | null): void {
  if (previous?.ground !== layers.ground || previous.relief !== layers.relief) fillShades(pixels, layers);
  const { walls } = layers;
  if (previous?.walls === walls) return;
  for (let node = 0; node < walls.length; node++) {
    pixels[4 * node + 1] = walls[node] & (Wall.own | Wall.drawn) ? 255 : 0;
    pixels[4 * node + 2] = walls[node] & (Wall.margin | Wall.noData) ? 255 : 0;
    pixels[4 * node + 3] = walls[node] & Wall.water ? 255 : 0;
  }
}

/** A pixel a cell. */
export function pictureOfGround(layers: BoardLayers): OffscreenCanvas {
  const image = new ImageData(layers.width, layers.height);
  const pixels = new Uint8Array(image.data.buffer);
  const [low, , high] = COLOURS.terrain.map(rgbOf);
  const shades = Array.from({ length: 256 }, (_, shade) =>
    [...mix(low, high, shade / 255), 1].map((part) => 255 * part),
  );
  const wall = [0, 0, 0, 255];
  const water = [...rgbOf(COLOURS.water), 1].map((part) => 255 * part);
  fillGround(pixels, layers, null);
  for (let at = 0; at < pixels.length; at += 4) {
    pixels.set(pixels[at + 1] ? wall : pixels[at + 3] ? water : shades[pixels[at]], at);
  }
  const canvas = new OffscreenCanvas(layers.width, layers.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

function fillShades(pixels: Uint8Array, layers: BoardLayers): void {
  const { terrain } = mapOf(layers) as Board;
  let cheapest = Infinity;
  let dearest = 0;
  for (let node = 0; node < terrain.length; node++) {
    if (terrain[node] < cheapest) cheapest = terrain[node];
    if (terrain[node] > dearest) dearest = terrain[node];
  }
  const range = Math.log(dearest) - Math.log(cheapest);
  const used = Math.min(1, range / Math.log(NARROWEST_RANGE));
  const shareOf = (cost: number): number => (range > 0 ? (Math.log(cost) - Math.log(cheapest)) / range : 0);
  // Noise keeps one look as its sliders move. Other ground is fitted: flat floors are light, and no map is all peaks.
  const floor = layers.noise ? 0 : FLAT_FLOOR * (1 - used);
  const contrast = layers.noise ? 1 : Math.max(1, Math.log(0.5) / Math.log(Math.min(0.95, shareOf(medianOf(terrain)))));
  const shadeOf = (cost: number): number => Math.round(255 * (floor + used * shareOf(cost) ** contrast));
  const byteShades = terrain instanceof Uint8Array ? new Uint8Array(256).map((_, cost) => shadeOf(cost)) : null;
  for (let node = 0; node < terrain.length; node++) {
    pixels[4 * node] = byteShades ? byteShades[terrain[node]] : shadeOf(terrain[node]);
  }
}

/** Of a sample of about a thousand cells. */
function medianOf(terrain: Terrain): number {
  const count = Math.min(terrain.length, 1009);
  const sample = Float64Array.from(
    { length: count },
    (_, index) => terrain[Math.floor((index * terrain.length) / count)],
  );
  return sample.sort()[count >> 1];
}

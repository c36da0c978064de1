import type { Board } from "../board/board.ts";
import { type BoardLayers, Wall } from "../scene/board-layers.ts";
import { mapOf } from "../scene/scene.ts";

/** Ground whose costs differ by less than this factor does not use the whole ramp, so gentle land looks gentle. */
const NARROWEST_RANGE = 16;

/**
 * Fills four bytes a cell: how light the terrain is, whether it is a wall, and whether it is a robot's margin. Lightness
 * follows the logarithm of cost, since 1 against 2 matters as much to a route as 30 against 60.
 */
export function fillGround(pixels: Uint8Array, layers: BoardLayers, previous: BoardLayers | null): void {
  if (previous?.ground !== layers.ground || previous.relief !== layers.relief) fillShades(pixels, layers);
  const { walls } = layers;
  if (previous?.walls === walls) return;
  for (let node = 0; node < walls.length; node++) {
    pixels[4 * node + 1] = walls[node] & ~Wall.margin ? 255 : 0;
    pixels[4 * node + 2] = walls[node] & Wall.margin ? 255 : 0;
  }
}

function fillShades(pixels: Uint8Array, layers: BoardLayers): void {
  const { terrain } = mapOf(layers) as Board;
  let cheapest = Infinity;
  let dearest = 0;
  for (let node = 0; node < terrain.length; node++) {
    if (terrain[node] < cheapest) cheapest = terrain[node];
    if (terrain[node] > dearest) dearest = terrain[node];
  }
  const scale = 255 / Math.log(Math.max(NARROWEST_RANGE, dearest / cheapest));
  const shadeOf = (cost: number): number => Math.round(scale * Math.log(cost / cheapest));
  const byteShades = terrain instanceof Uint8Array ? new Uint8Array(256).map((_, cost) => shadeOf(cost)) : null;
  for (let node = 0; node < terrain.length; node++) {
    pixels[4 * node] = byteShades ? byteShades[terrain[node]] : shadeOf(terrain[node]);
  }
}

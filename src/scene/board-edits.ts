import type { Point } from "../board/board.ts";
import { type BoardLayers, Wall } from "./board-layers.ts";

// Every edit returns new layers, or the same ones where it changes nothing.

export function withWalls(layers: BoardLayers, nodes: readonly number[]): BoardLayers {
  const open = nodes.filter((node) => !layers.walls[node]);
  return withWallBits(layers, open, Wall.drawn);
}

/** Takes away the map's own walls as well as drawn ones, and shows the ground under them. */
export function withoutWalls(layers: BoardLayers, nodes: readonly number[]): BoardLayers {
  const walled = nodes.filter((node) => layers.walls[node]);
  return withWallBits(layers, walled, 0);
}

function withWallBits(layers: BoardLayers, nodes: readonly number[], bits: number): BoardLayers {
  if (nodes.length === 0) return layers;
  const walls = layers.walls.slice();
  for (const node of nodes) walls[node] = bits;
  return { ...layers, walls };
}

export function withoutDrawnWalls(layers: BoardLayers): BoardLayers {
  let walls: Uint8Array | undefined;
  for (let node = 0; node < layers.walls.length; node++) {
    if (!(layers.walls[node] & Wall.drawn)) continue;
    walls ??= layers.walls.slice();
    walls[node] &= ~Wall.drawn;
  }
  return walls ? { ...layers, walls } : layers;
}

export function withoutRelief(layers: BoardLayers, nodes: readonly number[]): BoardLayers {
  if (!nodes.some((node) => layers.relief?.[node])) return layers;
  const relief = layers.relief?.slice() ?? null;
  if (relief) for (const node of nodes) relief[node] = 0;
  return { ...layers, relief };
}

const HIGHEST_RELIEF = 195;

/** Presses a round, soft brush at each of `centres`. `lift` is what its middle adds, or takes away if negative. */
export function sculpted(layers: BoardLayers, centres: readonly Point[], radius: number, lift: number): BoardLayers {
  const { width, height, ground } = layers;
  const relief = layers.relief?.slice() ?? new Int16Array(width * height);
  for (const centre of centres) {
    for (let y = Math.max(0, centre.y - radius); y <= Math.min(height - 1, centre.y + radius); y++) {
      for (let x = Math.max(0, centre.x - radius); x <= Math.min(width - 1, centre.x + radius); x++) {
        const softness = 1 - Math.hypot(x - centre.x, y - centre.y) / (radius + 0.5);
        if (softness <= 0) continue;
        const node = y * width + x;
        const deepest = Math.max(-(2 ** 15), Math.min(0, Math.floor(1 - ground[node])));
        const change = Math.sign(lift) * Math.ceil(Math.abs(lift) * softness);
        relief[node] = Math.min(HIGHEST_RELIEF, Math.max(deepest, relief[node] + change));
      }
    }
  }
  return { ...layers, relief };
}

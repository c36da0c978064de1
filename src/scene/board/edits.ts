import { type BoardLayers, Wall } from "./layers.ts";
import { growMargin, isWithinRadius, trimMargin } from "./robot.ts";

// Every edit returns new layers, or the same ones where it changes nothing.

/** A wall itself, and not water or a robot's margin. */
export function isSolid({ walls }: BoardLayers, node: number): boolean {
  return (walls[node] & (Wall.own | Wall.drawn | Wall.noData)) > 0;
}

/** Draws no wall that would block one of `markers`. */
export function withWalls(layers: BoardLayers, nodes: readonly number[], markers: readonly number[]): BoardLayers {
  const drawn = nodes.filter(
    (node) => !isSolid(layers, node) && !markers.some((marker) => isWithinRadius(layers, node, marker)),
  );
  if (drawn.length === 0) return layers;
  const edited = { ...layers, walls: layers.walls.slice() };
  for (const node of drawn) edited.walls[node] = Wall.drawn | (layers.walls[node] & Wall.water);
  growMargin(edited, drawn);
  return edited;
}

/** Takes away the kinds of wall in `bits`, and shows the ground under them. */
export function withoutWalls(layers: BoardLayers, nodes: readonly number[], bits = Wall.own | Wall.drawn): BoardLayers {
  const erased = nodes.filter((node) => layers.walls[node] & bits);
  if (erased.length === 0) return layers;
  const edited = { ...layers, walls: layers.walls.slice() };
  for (const node of erased) edited.walls[node] &= ~bits;
  trimMargin(edited, erased);
  return edited;
}

export function withoutDrawnWalls(layers: BoardLayers): BoardLayers {
  const drawn: number[] = [];
  for (let node = 0; node < layers.walls.length; node++) if (layers.walls[node] & Wall.drawn) drawn.push(node);
  return withoutWalls(layers, drawn, Wall.drawn);
}

export function withoutRelief(layers: BoardLayers, nodes: readonly number[]): BoardLayers {
  if (!nodes.some((node) => layers.relief?.[node])) return layers;
  const relief = layers.relief?.slice() ?? null;
  if (relief) for (const node of nodes) relief[node] = 0;
  return { ...layers, relief };
}

/** Every cell costs 1, as it does under noise of no roughness. The walls stay, and any heights go. */
export function flattened(layers: BoardLayers): BoardLayers {
  const ground = new Uint8Array(layers.ground.length).fill(1);
  return { ...layers, ground, relief: null, land: undefined, noise: layers.noise && { ...layers.noise, roughness: 0 } };
}

const HIGHEST_RELIEF = 195;
/** In metres. */
const HIGHEST_HILL = 9000;

/** Adds to each cell its lift, a whole number that is negative to lower it. */
export function sculpted(layers: BoardLayers, lifts: ReadonlyMap<number, number>): BoardLayers {
  if (lifts.size === 0) return layers;
  const relief = layers.relief?.slice() ?? new Int16Array(layers.walls.length);
  for (const [node, lift] of lifts) {
    const deepest = layers.land
      ? -HIGHEST_HILL
      : Math.max(-(2 ** 15), Math.min(0, Math.floor(1 - layers.ground[node])));
    relief[node] = Math.min(layers.land ? HIGHEST_HILL : HIGHEST_RELIEF, Math.max(deepest, relief[node] + lift));
  }
  return { ...layers, relief };
}

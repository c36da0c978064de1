import { Board, type Terrain, WATER } from "../../board/board.ts";
import { HeightBoard } from "../../board/heights/height-board.ts";
import { type Land, NO_DATA } from "../../board/heights/land.ts";
import type { NoiseSettings } from "../../board/noise.ts";
import type { Portal } from "../../board/portals.ts";
import type { Stagger } from "../../board/topology.ts";
import type { Moves } from "../../core/map.ts";

/** The bits of `BoardLayers.walls`. */
export const Wall = {
  /** Part of the map, from a file or a generator. */
  own: 1,
  drawn: 2,
  /** Open floor too near one of the map's walls for the robot to stand on. */
  margin: 4,
  /** A wall to a route on land, and open to one that starts on it. */
  water: WATER,
  /** The height is not known, so this one cannot be erased. */
  noData: NO_DATA,
} as const;

export interface RobotSettings {
  /** Metres a cell. */
  readonly resolution: number;
  /** In metres. */
  readonly radius: number;
}

/** A board as it is edited and saved: plain arrays, row by row, never changed in place. */
export interface BoardLayers {
  readonly kind: "board";
  readonly width: number;
  readonly height: number;
  readonly moves: Moves;
  /** Counts only with six moves. Odd rows unless set. */
  readonly stagger?: Stagger;
  /** Finite and above 0 everywhere, under walls too. */
  readonly ground: Terrain;
  /** What the terrain brush added to each cell's ground, or in metres to its height. Null until it is used. */
  readonly relief: Int16Array | null;
  /** `Wall` bits. */
  readonly walls: Uint8Array;
  /** What made the ground or the heights, if it is noise. */
  readonly noise: NoiseSettings | null;
  /** What made the map's own walls, if a generator did. */
  readonly pattern: { readonly id: string; readonly seed: number } | null;
  readonly robot: RobotSettings | null;
  /** In the order that they were made. Unset where there are none. */
  readonly portals?: readonly Portal[];
  /** Set where a step costs by its slope. The ground is then 1 everywhere. */
  readonly land?: Land;
}

/** @internal The board's walls become the map's own. */
export function layersOf({ width, height, moves, terrain, walls }: Board): BoardLayers {
  const bare = { relief: null, noise: null, pattern: null, robot: null };
  return { kind: "board", width, height, moves, ground: terrain, walls, ...bare };
}

/** The board shares arrays with the layers, so it is for searching and not for editing. */
export function compileBoard(layers: BoardLayers): Board {
  const { width, height, ground, relief, walls, moves, land } = layers;
  const board = land
    ? new HeightBoard(width, height, ground, walls, moves, relief ? raised(land, relief) : land)
    : new Board(width, height, terrainOf(layers), walls, moves, layers.stagger);
  for (const { from, to, cost } of layers.portals ?? []) board.portals.set(from, to, cost);
  return board;
}

function raised(land: Land, relief: Int16Array): Land {
  const heights = new (land.heights instanceof Int16Array ? Float32Array : Float64Array)(land.heights);
  for (let node = 0; node < relief.length; node++) heights[node] += relief[node];
  return { ...land, heights };
}

function terrainOf({ ground, relief }: BoardLayers): Terrain {
  if (!relief) return ground;
  let terrain = ground.slice();
  for (let node = 0; node < relief.length; node++) {
    if (relief[node] === 0) continue;
    // Lowering stops at 1, or at the ground where that is cheaper still.
    const cost = Math.max(ground[node] + relief[node], Math.min(ground[node], 1));
    if (cost > 255 && terrain instanceof Uint8Array) terrain = new Float64Array(terrain);
    terrain[node] = cost;
  }
  return terrain;
}

import { Board, type Terrain, WATER } from "../../board/board.ts";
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
  /** What the terrain brush added to each cell's ground. Null until it is used. */
  readonly relief: Int16Array | null;
  /** `Wall` bits. */
  readonly walls: Uint8Array;
  /** What made the ground, if it is noise. */
  readonly noise: NoiseSettings | null;
  /** What made the map's own walls, if a generator did. */
  readonly pattern: { readonly id: string; readonly seed: number } | null;
  readonly robot: RobotSettings | null;
  /** In the order that they were made. Unset where there are none. */
  readonly portals?: readonly Portal[];
}

/** @internal The board's walls become the map's own. */
export function layersOf({ width, height, moves, terrain, walls }: Board): BoardLayers {
  const bare = { relief: null, noise: null, pattern: null, robot: null };
  return { kind: "board", width, height, moves, ground: terrain, walls, ...bare };
}

/** The board shares arrays with the layers, so it is for searching and not for editing. */
export function compileBoard(layers: BoardLayers): Board {
  const board = new Board(layers.width, layers.height, terrainOf(layers), layers.walls, layers.moves, layers.stagger);
  for (const { from, to, cost } of layers.portals ?? []) board.portals.set(from, to, cost);
  return board;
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

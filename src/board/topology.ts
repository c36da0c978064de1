import { METRICS, type Metric } from "../core/estimate.ts";
import type { Grid, Moves } from "../core/map.ts";

// The eight directions: east, south, west and north, then the diagonals from south-east, all clockwise.
export const ACROSS = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1);
export const DOWN = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);

/** How a board's cells touch. */
export interface Topology {
  /** Of a step in each direction that there is. */
  readonly lengths: Float64Array;
  /** How many columns to the right of even rows the odd ones lie. */
  readonly rowShift: number;
  /** How many rows below even columns the odd ones lie. */
  readonly columnShift: number;
  /** How far apart the rows lie, where cells that share a side are 1 apart. */
  readonly rowHeight: number;
  readonly columnWidth: number;
  /** The length of the shortest way over open ground, between centres so many columns and rows apart. */
  readonly metric: Metric;
  /** A bit for each direction in which a step can be taken from the cell. */
  exitsOf(grid: Grid, cell: number): number;
}

/** Which hexagons are shifted by half a cell: rows to the right, or columns down. */
export const STAGGERS = ["odd-rows", "even-rows", "odd-columns", "even-columns"] as const;
export type Stagger = (typeof STAGGERS)[number];

const SQUARES = { rowShift: 0, columnShift: 0, rowHeight: 1, columnWidth: 1 };

const TOPOLOGIES: Record<4 | 8 | Stagger, Topology> = {
  4: { ...SQUARES, lengths: Float64Array.of(1, 1, 1, 1), metric: METRICS.manhattan, exitsOf: straightExits },
  8: {
    ...SQUARES,
    lengths: Float64Array.of(1, 1, 1, 1, Math.SQRT2, Math.SQRT2, Math.SQRT2, Math.SQRT2),
    metric: METRICS.octile,
    exitsOf(grid: Grid, cell: number): number {
      const straight = straightExits(grid, cell);
      // Diagonal 4 + n lies between the straight directions n and n + 1.
      const nextRound = (straight >> 1) | ((straight & 1) << 3);
      return straight | diagonalExits(grid, cell, grid.cutCorners ? straight | nextRound : straight & nextRound);
    },
  },
  "odd-rows": hexagons(0.5, 0, 0b1001),
  "even-rows": hexagons(-0.5, 0, 0b0110),
  "odd-columns": hexagons(0, 0.5, 0b0011),
  "even-columns": hexagons(0, -0.5, 0b1100),
};

export function topologyOf({ moves, stagger = "odd-rows" }: { moves: Moves; stagger?: Stagger }): Topology {
  return TOPOLOGIES[moves === 6 ? stagger : moves];
}

/** Besides its four straight neighbours, a cell of an odd row or column touches `diagonals`, and any other the rest. */
function hexagons(rowShift: number, columnShift: number, diagonals: number): Topology {
  return {
    rowShift,
    columnShift,
    rowHeight: rowShift ? Math.sqrt(3) / 2 : 1,
    columnWidth: rowShift ? 1 : Math.sqrt(3) / 2,
    lengths: new Float64Array(8).fill(1),
    metric: (across, down) => (rowShift ? Math.max(down, across + down / 2) : Math.max(across, down + across / 2)),
    exitsOf: (grid, cell) =>
      straightExits(grid, cell) |
      diagonalExits(grid, cell, (rowShift ? cell / grid.width : cell % grid.width) & 1 ? diagonals : ~diagonals),
  };
}

/** The lowest direction in a set of exits. */
export function firstOf(exits: number): number {
  return 31 - Math.clz32(exits & -exits);
}

function straightExits({ width, walls }: Grid, cell: number): number {
  const x = cell % width;
  const own = walls[cell];
  let exits = 0;
  if (x + 1 < width && walls[cell + 1] === own) exits |= 1;
  if (cell + width < walls.length && walls[cell + width] === own) exits |= 2;
  if (x > 0 && walls[cell - 1] === own) exits |= 4;
  if (cell >= width && walls[cell - width] === own) exits |= 8;
  return exits;
}

/** `allowed` has bit n set where diagonal 4 + n may be taken, if it leads to an open cell. */
function diagonalExits({ width, walls }: Grid, cell: number, allowed: number): number {
  const x = cell % width;
  const own = walls[cell];
  const right = x + 1 < width;
  const below = cell + width < walls.length;
  let exits = 0;
  if (allowed & 1 && right && below && walls[cell + width + 1] === own) exits |= 16;
  if (allowed & 2 && x > 0 && below && walls[cell + width - 1] === own) exits |= 32;
  if (allowed & 4 && x > 0 && cell >= width && walls[cell - width - 1] === own) exits |= 64;
  if (allowed & 8 && right && cell >= width && walls[cell - width + 1] === own) exits |= 128;
  return exits;
}

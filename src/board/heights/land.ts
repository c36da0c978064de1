/** Metres, row by row, in the narrowest array that holds them as they were given. */
export type Heights = Int16Array | Float32Array | Float64Array;

export const WALKING_COSTS = ["time", "distance"] as const;

/** A board's heights, the size of its cells and what a walk over them costs. */
export interface Land {
  /** Finite everywhere, and 0 where there is no data. */
  readonly heights: Heights;
  /** Metres between the centres of two cells in a row. */
  readonly cellWidth: number;
  /** Metres between those of two in a column. */
  readonly cellHeight: number;
  /** Seconds on foot, or metres along the ground. */
  readonly cost: (typeof WALKING_COSTS)[number];
  /** In percent. A steeper step is closed, up or down. */
  readonly maxSlope?: number;
  /** Set for a map in degrees: the centre of the top left cell, and the way from there east and south to the next. */
  readonly degrees?: {
    readonly west: number;
    readonly north: number;
    readonly across: number;
    readonly down: number;
  };
}

/** Metres above or below the sea. Anything beyond is a mark for "no data", or a mistake. */
export const MAX_HEIGHT = 1e6;
/** In metres: from a micrometre to a quarter of the way round the Earth. */
export const CELL_SIZES = { min: 1e-6, max: 1e7 };

/** In place of a wall: a cell whose height is not known. */
export const NO_DATA = 16;

// Tobler's hiking function: 6 km/h on a descent of 5%, and slower by a factor of e for each 1 / 3.5 of slope from that.
const BEST_PACE = 3.6 / 6;
const BEST_SLOPE = -0.05;
const SLOWING = 3.5;
/** Beyond this slope, sums of times could pass what a number can hold. */
const CLIFF = 100;
/** Lets a slope of just the limit pass, however its heights were rounded. */
const ROUNDING = 1e-9;

/** What it costs to go `run` metres across the map and `rise` metres up. Infinity where that is too steep. */
export function slopeCost({ cost, maxSlope = Infinity }: Land, run: number, rise: number): number {
  if (100 * Math.abs(rise) > maxSlope * run * (1 + ROUNDING)) return Infinity;
  if (cost === "distance") return Math.sqrt(run * run + rise * rise);
  return Math.abs(rise) > CLIFF * run ? Infinity : walkingTime(run, rise);
}

/** In seconds. */
export function walkingTime(run: number, rise: number): number {
  return run * BEST_PACE * Math.exp(SLOWING * Math.abs(rise / run - BEST_SLOPE));
}

/** No step costs less for a metre of its run. */
export function leastRate({ cost }: Land): number {
  return cost === "time" ? BEST_PACE : 1;
}

/**
 * No walk costs less that rises so far in all, and runs at least so far. Both costs are convex in the slope, so an even
 * slope is best. It is drawn out where it would be too steep, or where zigzags would be quicker.
 */
export function leastCost({ cost, maxSlope = Infinity }: Land, run: number, rise: number): number {
  const runPerRise = Math.max(cost === "time" ? SLOWING : 0, 100 / (maxSlope * (1 + ROUNDING) || ROUNDING));
  const best = Math.max(run, runPerRise * Math.abs(rise));
  return cost === "distance" ? Math.sqrt(best * best + rise * rise) : best && walkingTime(best, rise);
}

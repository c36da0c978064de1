import { noiseField } from "../../src/board/noise.ts";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import type * as Library from "../../src/index.ts";

/** The library as built, since that is what users run. */
export const library: typeof Library = await import(new URL("../../dist/lib/index.js", import.meta.url).href);

/** Row by row, with Infinity for a wall. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly costs: Float64Array;
}

export type Pair = readonly [start: Library.Point, end: Library.Point];

const FEATURE_SIZE = 64;

/** Simplex noise, stretched to run from 1 to 255. */
export function noiseGrid(side: number, kind: "whole" | "fractional"): Grid {
  const field = noiseField(side, side, FEATURE_SIZE, 1);
  const lowest = field.reduce((least, value) => Math.min(least, value));
  const highest = field.reduce((most, value) => Math.max(most, value));
  const costs = Float64Array.from(field, (value) => 1 + (254 * (value - lowest)) / (highest - lowest));
  return { width: side, height: side, costs: kind === "whole" ? costs.map(Math.round) : costs };
}

/** Square rooms of 32 cells, with a door in each wall. */
export function roomsGrid(side: number): Grid {
  const random = seededRandom(1);
  const costs = new Float64Array(side * side).map((_, cell) =>
    (cell % side) % 32 === 31 || Math.floor(cell / side) % 32 === 31 ? Infinity : 1,
  );
  for (let top = 0; top < side; top += 32) {
    for (let left = 0; left < side; left += 32) {
      costs[(top + randomInteger(random, 0, 30)) * side + left + 31] = 1;
      costs[(top + 31) * side + left + randomInteger(random, 0, 30)] = 1;
    }
  }
  return { width: side, height: side, costs };
}

export function openPairs({ width, height, costs }: Grid, count: number): Pair[] {
  const random = seededRandom(2);
  function openCell(): Library.Point {
    const cell = { x: randomInteger(random, 0, width - 1), y: randomInteger(random, 0, height - 1) };
    return costs[cell.y * width + cell.x] < Infinity ? cell : openCell();
  }
  return Array.from({ length: count }, () => [openCell(), openCell()]);
}

export function corners({ width, height }: Grid): Pair {
  return [
    { x: 0, y: 0 },
    { x: width - 1, y: height - 1 },
  ];
}

export function boardOf({ width, height, costs }: Grid): Library.Board {
  return library.Board.fromCosts(width, height, costs);
}

export function costOf(result: Library.PathResult<unknown>): number {
  return result.status === "found" ? result.cost : Infinity;
}

function isSameCost(one: number, other: number): boolean {
  return one === other || Math.abs(one - other) <= 1e-9 * Math.min(one, other);
}

/** A peer's route may cost more than ours, which is reported. If it costs less, the benchmark fails. */
export function verdictOn(peer: readonly number[], ours: readonly number[]): string {
  const differing = peer.flatMap((cost, query) => (isSameCost(cost, ours[query]) ? [] : [cost / ours[query]]));
  if (differing.some((ratio) => !(ratio > 1))) throw new Error("A peer found a cheaper route than Pathfront did.");
  if (differing.length === 0) return "agree";
  return `${differing.length} of ${peer.length} dearer, by up to ${(100 * Math.max(...differing) - 100).toPrecision(2)}%`;
}

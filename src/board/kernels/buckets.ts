import { resized } from "../../core/columns.ts";
import type { CostRange } from "../../core/cost-range.ts";
import type { Board } from "../board.ts";

/** The dearest cell over the cheapest. Beyond this, most buckets are empty and a heap is quicker. */
export const MAX_SPREAD = 1000;

/** Costs near the ends of what a number can hold are left to the shared loop. */
export function suitsKernels({ cheapest, dearest }: CostRange): boolean {
  return cheapest > 1e-100 && cheapest <= dearest && dearest < 1e100;
}

export function suitsBuckets({ cheapest, dearest }: CostRange): boolean {
  return dearest <= cheapest * MAX_SPREAD;
}

/**
 * Makes buckets a shade narrower than the cheapest step. No cell can then improve another in its own bucket, even by
 * rounding, so a bucket needs no order and the result is still exact.
 */
export function bucketsPerCost({ cheapest }: CostRange): number {
  return 1.001 / cheapest;
}

const SAMPLES = 128;

/** Wide buckets are quick, but only for cells that cost their width more than `rate`. This leaves out just a few. */
export function bucketWidthFor(board: Board, rate: number): number {
  const { terrain, walls } = board;
  const { cheapest, dearest } = board.costRange();
  let [least, second] = [Infinity, Infinity];
  for (let sample = 0; sample < Math.min(SAMPLES, walls.length); sample++) {
    // Steps of the golden ratio spread the samples evenly, and fall in with no row's length.
    const cell = ((sample * 0.618034 - Math.floor(sample * 0.618034)) * walls.length) | 0;
    if (walls[cell] !== 0) continue;
    second = Math.min(second, Math.max(least, terrain[cell]));
    least = Math.min(least, terrain[cell]);
  }
  return Math.max(cheapest, dearest / MAX_SPREAD, second < Infinity ? second - rate : 0);
}

/** A power of two, so large that a key which rises by `span` buckets does not go right round the ring. */
export function bucketCountFor(span: number): number {
  return 2 << Math.log2(span + 2);
}

const UNUSED = new Int32Array(0);

/** Unordered lists of cells, by bucket. Numbers wrap round, so those in use at one time must span less than the ring. */
export class BucketRing {
  size = 0;
  readonly mask: number;
  readonly lists: Int32Array[];
  readonly sizes: Int32Array;

  constructor(count: number) {
    this.mask = count - 1;
    this.lists = new Array(count).fill(UNUSED);
    this.sizes = new Int32Array(count);
  }

  clear(): void {
    this.sizes.fill(0);
    this.size = 0;
  }

  /** Any fraction of `bucket` is dropped. */
  push(bucket: number, cell: number): void {
    const slot = bucket & this.mask;
    const size = this.sizes[slot]++;
    if (size === this.lists[slot].length) this.lists[slot] = resized(this.lists[slot], 4 * size + 16);
    this.lists[slot][size] = cell;
    this.size++;
  }

  /** The first bucket from `bucket` on that has a cell, but `last` at the latest. */
  firstFrom(bucket: number, last: number): number {
    if (this.size === 0) return Math.max(bucket, last);
    let first = bucket;
    while (first < last && this.sizes[first & this.mask] === 0) first++;
    return first;
  }

  /** It holds as many as `empty` says. */
  cellsIn(bucket: number): Int32Array {
    return this.lists[bucket & this.mask];
  }

  /** Returns how many cells it held. */
  empty(bucket: number): number {
    const size = this.sizes[bucket & this.mask];
    this.sizes[bucket & this.mask] = 0;
    this.size -= size;
    return size;
  }
}

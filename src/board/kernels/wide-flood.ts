import type { CostRange } from "../../core/cost-range.ts";
import type { Board } from "../board.ts";
import { bucketCountFor, bucketsPerCost, MAX_SPREAD } from "./buckets.ts";
import { Flood, UNKNOWN } from "./flood.ts";
import { BLOCK_BITS } from "./padded-board.ts";

/** An open cell's byte is 1. While its bucket is in hand, a claimed cell's is this plus the low bits of its entry. */
const CLAIMED = 128;

/**
 * The flood for any costs. A bucket spans the cheapest step, so all its cells are final but their distances differ.
 * Where two of them reach the same cell, the nearer must win.
 */
export class WideFlood extends Flood {
  private scale = 1;
  /** For each entry of the log. */
  private readonly distanceAt: Float64Array;

  constructor(board: Board) {
    super(board, bucketCountFor(MAX_SPREAD * 1.001));
    this.distanceAt = new Float64Array(this.log.length);
  }

  /** Must be called before the first search, and whenever the range has changed. */
  fittedTo(costs: CostRange): this {
    this.reopen();
    this.scale = bucketsPerCost(costs);
    this.mask = bucketCountFor(costs.dearest * this.scale) - 1;
    // The start's entry comes straight after the heads.
    this.distanceAt[this.mask + 1] = 0;
    return this;
  }

  protected bucketOf(distance: number): number {
    return (distance * this.scale) & this.mask;
  }

  protected rankOf(slot: number, entries: readonly number[]): number {
    const distances = entries.map((entry) => this.distanceAt[entry]);
    const own = distances[slot];
    return distances.filter((distance, other) => distance < own || (distance === own && other <= slot)).length;
  }

  protected run(target: number, stop: number): number {
    const { log, next, lastIn, steps, distanceAt } = this;
    const { bytes, isBlockReady, strides, board } = this.padded;
    const { terrain } = board;
    const stride = this.padded.stride | 0;
    const mask = this.mask | 0;
    const scale = +this.scale;
    let logged = this.logged | 0;
    let waiting = this.waiting | 0;
    let bucket = this.bucket | 0;
    let first = logged;
    for (let ready = 1; ready === 1 && waiting > 0 && waiting << 2 <= steps.length; bucket = (bucket + 1) & mask) {
      if (bucket === stop || (stop === UNKNOWN && bytes[target] === 0)) break;
      // Lists the steps to open cells, each as 4 × the entry that it leaves + its direction, without branching.
      let count = 0;
      for (let entry = bucket, last = lastIn[bucket]; entry !== last; waiting = (waiting - 1) | 0) {
        entry = next[entry];
        const cell = log[entry] >> 2;
        steps[count] = entry << 2;
        count = (count + bytes[(cell + 1) | 0]) | 0;
        steps[count] = (entry << 2) | 1;
        count = (count + bytes[(cell + stride) | 0]) | 0;
        steps[count] = (entry << 2) | 2;
        count = (count + bytes[(cell - 1) | 0]) | 0;
        steps[count] = (entry << 2) | 3;
        count = (count + bytes[(cell - stride) | 0]) | 0;
      }
      lastIn[bucket] = bucket;
      // Logs the best step into each cell, with the distance of the cell that it leaves.
      first = logged;
      for (let i = 0; i < count; i++) {
        const parent = steps[i] >> 2;
        const cell = ((log[parent] >> 2) + strides[steps[i] & 3]) | 0;
        let entry = logged;
        if (bytes[cell] < CLAIMED) {
          bytes[cell] = CLAIMED | entry;
          logged = (logged + 1) | 0;
        } else {
          entry = (first + ((bytes[cell] - first) & (CLAIMED - 1))) | 0;
          while (log[entry] >> 2 !== cell) entry = (entry + CLAIMED) | 0;
          if (distanceAt[parent] >= distanceAt[entry]) continue;
        }
        log[entry] = (cell << 2) | (steps[i] & 3);
        distanceAt[entry] = distanceAt[parent];
      }
      // Closes and queues those cells.
      for (let entry = first; entry < logged; entry++) {
        const cell = log[entry] >> 2;
        bytes[cell] = 0;
        distanceAt[entry] += terrain[(cell - ((cell / stride) | 0) - stride + 1) | 0];
        const later = (distanceAt[entry] * scale) & mask;
        next[lastIn[later]] = entry;
        lastIn[later] = entry;
        ready &= isBlockReady[cell >> BLOCK_BITS];
      }
      waiting = (waiting + logged - first) | 0;
    }
    this.logged = logged;
    this.waiting = waiting;
    this.bucket = bucket;
    return first;
  }
}

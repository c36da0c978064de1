import type { Board } from "../../board/board.ts";
import type { Outcome } from "../algorithm.ts";
import { BucketRing } from "./bucket-ring.ts";
import { PaddedCosts } from "./padded-costs.ts";

const MAX_COST = 255;

/**
 * Dijkstra for four moves and byte costs. Every way into a cell costs the same, so the first to reach it is the best:
 * a cell is closed at once, nothing is ever lowered, and no distance is stored.
 *
 * A step is written as one number: the cell entered times 4, plus the direction.
 */
export class Flood {
  private readonly padded: PaddedCosts;
  private readonly ring = new BucketRing(MAX_COST);
  /** The step into each closed cell, in order. Writing here is far quicker than writing all over the board. */
  private readonly log: Int32Array;
  private logged = 0;
  private candidates = new Int32Array(16);

  constructor(board: Board) {
    this.padded = new PaddedCosts(board);
    this.log = new Int32Array(board.width * board.height);
  }

  solve(start: number, end: number): Outcome {
    const { padded, ring, log } = this;
    padded.reopen(this.logged, (index) => log[index] >> 2);
    ring.sizeOf.fill(0);
    const source = padded.cellOf(start);
    const target = padded.cellOf(end);
    padded.approach(source);
    padded.approach(target);
    const lastStep = padded.costOf[target];
    padded.costOf[source] = 0;
    log[0] = source << 2;
    this.logged = 1;
    ring.push(0, source);
    let cost = start === end ? 0 : -1;
    let settled = 0;
    for (let distance = 0, bucket = 0; distance !== cost; ) {
      settled += ring.sizeOf[bucket];
      this.close(this.gather(bucket), bucket);
      if (cost < 0 && padded.costOf[target] === 0) cost = distance + lastStep;
      const next = ring.firstFrom(bucket);
      if (next < 0) return { status: "unreachable", settled };
      distance += (next - bucket) & MAX_COST;
      bucket = next;
    }
    settled += ring.cellsIn[cost & MAX_COST].indexOf(target) + 1;
    return { status: "found", cost, path: this.pathTo(target), settled };
  }

  /** Empties a bucket, lists the steps from its cells to open ones, and returns how many. */
  private gather(bucket: number): number {
    const { costOf, stride } = this.padded;
    const cells = this.ring.cellsIn[bucket];
    const size = this.ring.sizeOf[bucket];
    this.ring.sizeOf[bucket] = 0;
    if (this.candidates.length < 4 * size) this.candidates = new Int32Array(8 * size);
    const { candidates } = this;
    let count = 0;
    // No processor can guess which neighbours are open, so each is written, and kept by adding 1 or 0 to the count.
    for (let i = 0; i < size; i++) {
      const cell = cells[i];
      candidates[count] = (cell + 1) << 2;
      count = (count + ((costOf[(cell + 1) | 0] + 255) >> 8)) | 0;
      candidates[count] = ((cell + stride) << 2) | 1;
      count = (count + ((costOf[(cell + stride) | 0] + 255) >> 8)) | 0;
      candidates[count] = ((cell - 1) << 2) | 2;
      count = (count + ((costOf[(cell - 1) | 0] + 255) >> 8)) | 0;
      candidates[count] = ((cell - stride) << 2) | 3;
      count = (count + ((costOf[(cell - stride) | 0] + 255) >> 8)) | 0;
    }
    return count;
  }

  /** Takes each candidate step out of `bucket`, unless an earlier one took its cell. */
  private close(count: number, bucket: number): void {
    const { padded, ring, log, candidates } = this;
    const { costOf } = padded;
    let { logged } = this;
    for (let i = 0; i < count; i++) {
      const step = candidates[i];
      const cell = step >> 2;
      const cost = costOf[cell];
      if (cost === 0) continue;
      costOf[cell] = 0;
      log[logged++] = step;
      ring.push((bucket + cost) & MAX_COST, cell);
      padded.approach(cell);
    }
    this.logged = logged;
  }

  /** A parent is logged before its child, so one pass backward finds them all. */
  private pathTo(target: number): Int32Array {
    const { padded, log } = this;
    const strides = [1, padded.stride, -1, -padded.stride];
    const nodes: number[] = [];
    for (let cell = target, index = this.logged - 1; index >= 0; index--) {
      if (log[index] >> 2 !== cell) continue;
      nodes.push(padded.nodeOf(cell));
      cell -= strides[log[index] & 3];
    }
    return new Int32Array(nodes).reverse();
  }
}

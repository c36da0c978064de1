import type { Board } from "../../board/board.ts";
import { resized } from "../columns.ts";

/**
 * Makes buckets a shade narrower than the cheapest step. No cell can then improve another in its own bucket, even by
 * rounding, so a bucket needs no order and the result is still exact.
 */
export function bucketsPerCost(board: Board): number {
  return 1.001 / board.costRange().cheapest;
}

/** A power of two, so large that the dearest step of this length does not go right round the ring. */
export function bucketCountFor(board: Board, stepLength: number): number {
  return 2 << Math.log2(board.costRange().dearest * stepLength * bucketsPerCost(board) + 2);
}

const UNUSED = new Int32Array(0);

/** Lists of cells by distance. Numbers wrap round, so those in use at one time must span less than the ring. */
export class BucketRing {
  /** One less than the number of buckets, which is a power of two. */
  readonly mask: number;
  readonly cellsIn: Int32Array[];
  readonly sizeOf: Int32Array;

  constructor(count: number) {
    this.mask = count - 1;
    this.cellsIn = new Array(count).fill(UNUSED);
    this.sizeOf = new Int32Array(count);
  }

  push(bucket: number, cell: number): void {
    const size = this.sizeOf[bucket]++;
    if (size === this.cellsIn[bucket].length) this.cellsIn[bucket] = resized(this.cellsIn[bucket], 4 * size + 16);
    this.cellsIn[bucket][size] = cell;
  }

  /** The first bucket with anything in it, going round from `bucket`. -1 if all are empty. */
  firstFrom(bucket: number): number {
    const { sizeOf, mask } = this;
    for (let ahead = 0; ahead <= mask; ahead++) if (sizeOf[(bucket + ahead) & mask] > 0) return (bucket + ahead) & mask;
    return -1;
  }
}

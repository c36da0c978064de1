import { resized } from "../columns.ts";

const UNUSED = new Int32Array(0);

/** Lists of cells by distance. Numbers wrap round, so those in use at one time must span less than the ring. */
export class BucketRing {
  /** One less than the number of buckets, which is a power of two. */
  readonly mask: number;
  readonly cellsIn: Int32Array[];
  readonly sizeOf: Int32Array;

  constructor(span: number) {
    const count = 2 ** Math.ceil(Math.log2(span + 1));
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

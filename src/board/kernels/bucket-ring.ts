import { doubled } from "../../core/columns.ts";
import type { CostRange } from "../../core/cost-range.ts";

/** The dearest cell over the cheapest. Beyond this, most buckets are empty and a heap is quicker. */
const MAX_SPREAD = 1000;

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

/** A power of two, so large that a key which rises by `span` buckets does not go right round the ring. */
export function bucketCountFor(span: number): number {
  return 2 << Math.log2(span + 2);
}

/** Unordered lists of cells, by bucket. Numbers wrap round, so those in use at one time must span less than the ring. */
export class BucketRing {
  size = 0;
  private readonly mask: number;
  /** Each bucket's first link, or 0. */
  private readonly firstIn: Int32Array;
  /** Pairs of the next link and a cell. Spare links form a list of their own. */
  private links = new Int32Array(256);
  private used = 0;
  private spare = 0;

  constructor(count: number) {
    this.mask = count - 1;
    this.firstIn = new Int32Array(count);
  }

  clear(): void {
    this.firstIn.fill(0);
    this.size = this.used = this.spare = 0;
  }

  /** Any fraction of `bucket` is dropped. */
  push(bucket: number, cell: number): void {
    let link = this.spare;
    if (link !== 0) this.spare = this.links[link];
    else {
      link = this.used += 2;
      if (link === this.links.length) this.links = doubled(this.links);
    }
    const slot = bucket & this.mask;
    this.links[link] = this.firstIn[slot];
    this.links[link + 1] = cell;
    this.firstIn[slot] = link;
    this.size++;
  }

  /** -1 if the bucket is empty. */
  pop(bucket: number): number {
    const { links, firstIn } = this;
    const slot = bucket & this.mask;
    const link = firstIn[slot];
    if (link === 0) return -1;
    firstIn[slot] = links[link];
    links[link] = this.spare;
    this.spare = link;
    this.size--;
    return links[link + 1];
  }
}

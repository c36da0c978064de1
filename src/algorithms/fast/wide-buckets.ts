import { type BoardSpace, firstOf, LENGTHS } from "../../board/board-space.ts";
import type { Outcome } from "../algorithm.ts";
import { BucketRing, bucketCountFor, bucketsPerCost } from "./bucket-ring.ts";
import { CellLabels } from "./cell-labels.ts";

/** Dijkstra for eight moves, where a distance can be lowered, with buckets that span the cheapest step. */
export class WideBuckets {
  private readonly space: BoardSpace;
  private readonly labels: CellLabels;
  private readonly ring: BucketRing;
  private readonly scale: number;

  constructor(space: BoardSpace) {
    this.space = space;
    this.labels = new CellLabels(space);
    this.scale = bucketsPerCost(space.board);
    this.ring = new BucketRing(bucketCountFor(space.board, Math.SQRT2));
  }

  solve(start: number, end: number): Outcome {
    const { labels, ring } = this;
    labels.restart(start);
    ring.sizeOf.fill(0);
    ring.push(0, start);
    for (let bucket = 0; bucket >= 0; bucket = ring.firstFrom(bucket)) {
      if (labels.distanceTo[end] !== 0 && this.bucketOf(labels.distanceTo[end]) === bucket) {
        this.settleUpTo(end, bucket);
        break;
      }
      this.expand(bucket);
    }
    return labels.outcome(start, end);
  }

  private bucketOf(distance: number): number {
    return (distance * this.scale) & this.ring.mask;
  }

  private expand(bucket: number): void {
    const { labels, ring } = this;
    const { distanceTo } = labels;
    const { strides } = this.space;
    const { terrain } = this.space.board;
    const cells = ring.cellsIn[bucket];
    const size = ring.sizeOf[bucket];
    ring.sizeOf[bucket] = 0;
    for (let i = 0; i < size; i++) {
      const cell = cells[i];
      if (!labels.settle(cell)) continue;
      const distance = distanceTo[cell];
      for (let exits = labels.exitsOf(cell); exits !== 0; exits &= exits - 1) {
        const direction = firstOf(exits);
        const next = cell + strides[direction];
        const known = distanceTo[next];
        const offer = distance + terrain[next] * LENGTHS[direction];
        if (known !== 0 && offer >= known) continue;
        labels.reach(next, direction, offer);
        ring.push(this.bucketOf(offer), next);
      }
    }
  }

  /** Every cell of the end's bucket is final. Those that an ordered queue would give up before the end are settled. */
  private settleUpTo(end: number, bucket: number): void {
    const { labels, ring } = this;
    const { distanceTo } = labels;
    for (let i = 0; i < ring.sizeOf[bucket]; i++) {
      const cell = ring.cellsIn[bucket][i];
      const lead = distanceTo[end] - distanceTo[cell];
      if (lead > 0 || (lead === 0 && !labels.isSettled(end))) labels.settle(cell);
    }
  }
}

import { LazyHeap } from "../../algorithms/queues/lazy-heap.ts";
import { withRoom } from "../../core/columns.ts";
import type { Estimate } from "../../core/estimate.ts";
import { type Kernel, NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { BoardNetwork } from "../network.ts";

import { BucketRing, bucketCountFor, bucketWidthFor } from "./buckets.ts";
import { CellLabels, SAME } from "./cell-labels.ts";

/**
 * A* on a board with the automatic estimate, or Dijkstra if `rate` is 0. Keys are sorted only as finely as they must be.
 *
 * A step into a dear cell raises the key by more than a bucket's width, so nothing in that cell's own bucket can improve
 * it, and it waits there in no order. Only cheap cells wait in a heap. Of those, one that leaves the key as it is, by a
 * step straight for the end over the cheapest ground, goes on a stack.
 */
export class BucketSearch implements Kernel {
  private readonly gap: Estimate["gap"];
  /** What a diagonal saves over two straight steps. */
  private readonly saving: number;
  private readonly leastDear: number;
  /** Buckets to a unit of cost. */
  private readonly scale: number;
  private readonly ring: BucketRing;
  private readonly heap = new LazyHeap();
  private tied: number[] = [];
  /** That of the cells in `tied`, or -1 while dear cells are settled. */
  private tiedKey = 0;
  /** The bucket to settle next, counted from a key of 0. */
  private bucket = 0;
  /** The cells that the last bucket settled are the first `batchSize` of these. */
  batch = new Int32Array(64);
  batchSize = 0;
  private end = NO_NODE;
  /** The bucket of each dear cell that was last lowered. */
  private bucketAt = new Int32Array(64);

  /** Turned round, a cell's ways in cost what its neighbours do, so `width` must then be the cheapest cost. */
  constructor(
    private readonly network: BoardNetwork,
    private readonly rate: number,
    width: number = bucketWidthFor(network.places, rate),
    readonly labels: CellLabels = new CellLabels(network),
  ) {
    this.gap = network.estimate("auto").gap;
    this.saving = 2 - network.topology.metric(1, 1);
    this.leastDear = width + rate;
    // A shade narrower, so that not even rounding keeps a step in its bucket.
    this.scale = 1.001 / width;
    this.ring = new BucketRing(bucketCountFor((network.costs().dearest + rate) * Math.SQRT2 * this.scale));
  }

  solve(start: number, end: number): Outcome {
    const { labels } = this;
    this.begin(start, end);
    while (this.isWaiting && !labels.isSettled(end)) this.settleBucket();
    if (!labels.isSettled(end)) return { status: "unreachable", settled: labels.settledCount };
    // An ordered queue would have given up only those of the last bucket that come before the end.
    const cost = start === end ? 0 : labels.distanceTo[end];
    let settled = labels.settledCount;
    for (let i = 0; i < this.batchSize; i++) if (this.keyOf(this.batch[i]) > labels.distanceTo[end] * SAME) settled--;
    return { status: "found", cost, path: labels.pathTo(end), settled };
  }

  get isWaiting(): boolean {
    return this.ring.size + this.heap.size > 0;
  }

  /** No key that is still waiting is less. */
  get radius(): number {
    return this.bucket / this.scale;
  }

  begin(start: number, end: number): void {
    this.end = end;
    this.labels.restart(start);
    this.ring.clear();
    this.tied = [];
    this.heap.size = 0;
    this.heap.push(start, this.keyOf(start));
    this.bucket = Math.floor(this.heap.leastKey * this.scale);
  }

  /** Its dear cells all at once, and then its cheap cells in order, as far as the end. */
  settleBucket(): void {
    const { labels, heap, tied, end, scale } = this;
    const bucket = this.ring.firstFrom(this.bucket, heap.size > 0 ? Math.floor(heap.leastKey * scale) : Infinity);
    this.bucket = bucket + 1;
    this.tiedKey = -1;
    const cells = this.ring.cellsIn(bucket);
    const count = this.ring.empty(bucket);
    this.batch = withRoom(this.batch, count);
    this.batchSize = labels.settleAll(cells, count, this.batch);
    this.expand(0);
    const limit = labels.isSettled(end) ? labels.distanceTo[end] : (bucket + 1) / scale;
    while (tied.length > 0 || (heap.size > 0 && heap.leastKey < limit)) {
      if (tied.length === 0) this.tiedKey = heap.leastKey;
      const cell = tied.pop() ?? heap.pop();
      if (labels.isSettled(cell)) continue;
      labels.settle(cell);
      this.batch = withRoom(this.batch, this.batchSize + 1);
      this.batch[this.batchSize++] = cell;
      if (cell === end) return;
      this.expand(this.batchSize - 1);
    }
  }

  private keyOf(cell: number): number {
    return this.labels.distanceTo[cell] + this.rate * this.gap(cell, this.end);
  }

  /** Takes the steps from the batch, from cell `first` on, and queues the cells that they lower. */
  private expand(first: number): void {
    const count = this.labels.relax(this.batch, first, this.batchSize);
    this.bucketAt = withRoom(this.bucketAt, count);
    const { bucketAt } = this;
    const { distanceTo, lowered } = this.labels;
    const { terrain } = this.network.places;
    const isStaggered = this.network.topology.stagger > 0;
    // Coerced once, or the compiler checks their types in the loop. The estimate among squares is spelled out too.
    const rate = +this.rate;
    const saving = +this.saving;
    const scale = +this.scale;
    const leastDear = +this.leastDear;
    const width = this.network.grid.width | 0;
    const rowsPerCell = 1 / width;
    const endY = (this.end / width) | 0;
    const endX = (this.end - endY * width) | 0;
    let dearCount = 0;
    for (let i = 0; i < count; i++) {
      const cell = lowered[i];
      let key = distanceTo[cell];
      if (rate > 0 && isStaggered) key = this.keyOf(cell);
      else if (rate > 0) {
        const y = ((cell + 0.5) * rowsPerCell) | 0;
        const across = Math.abs((cell - Math.imul(y, width) - endX) | 0);
        const down = Math.abs((y - endY) | 0);
        key += rate * (across + down - saving * Math.min(across, down));
      }
      if (terrain[cell] >= leastDear) {
        lowered[dearCount] = cell;
        bucketAt[dearCount++] = key * scale;
      } else if (key <= this.tiedKey * SAME) this.tied.push(cell);
      else this.heap.push(cell, key);
    }
    this.ring.pushAll(bucketAt, lowered, dearCount);
  }
}

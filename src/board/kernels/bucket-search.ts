import { LazyHeap } from "../../algorithms/queues/lazy-heap.ts";
import { type Kernel, NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { BoardNetwork } from "../network.ts";
import { ACROSS, DOWN, firstOf } from "../topology.ts";
import { BucketRing, bucketCountFor, bucketsPerCost, suitsBuckets } from "./bucket-ring.ts";
import { CellLabels } from "./cell-labels.ts";

/** Keys and distances closer than this factor differ only by rounding. */
const SAME = 1 + 1e-13;

/**
 * A* on a board with the automatic estimate, or Dijkstra if `rate` is 0. Keys are sorted only as finely as they must be.
 *
 * A step into a dear cell raises the key by more than a bucket's width, so nothing in that cell's own bucket can improve
 * it, and it waits there in no order. Only cheap cells wait in a heap. Of those, one that leaves the key as it is, by a
 * step straight for the end over the cheapest ground, goes on a stack.
 */
export class BucketSearch implements Kernel {
  readonly labels: CellLabels;
  /** The bucket to settle next, counted from a key of 0. */
  bucket = 0;
  /** Buckets to a unit of cost. 0 where the costs are too far apart for buckets, and every cell counts as cheap. */
  readonly scale: number;
  private readonly network: BoardNetwork;
  private readonly rate: number;
  private readonly leastDear: number;
  private readonly ring: BucketRing;
  private readonly heap = new LazyHeap();
  private tied: number[] = [];
  /** That of the cells in `tied`, or -1 while dear cells are settled. */
  private tiedKey = 0;
  private end = NO_NODE;
  private endX = 0;
  private endY = 0;

  constructor(network: BoardNetwork, rate: number, labels: CellLabels = new CellLabels(network)) {
    const costs = network.costs();
    this.network = network;
    this.labels = labels;
    this.rate = rate;
    this.scale = suitsBuckets(costs) ? bucketsPerCost(costs) : 0;
    this.leastDear = this.scale > 0 ? costs.cheapest + rate : Infinity;
    this.ring = new BucketRing(bucketCountFor((costs.dearest + rate) * Math.SQRT2 * this.scale));
  }

  solve(start: number, end: number): Outcome {
    this.begin(start, end);
    while (this.isWaiting && !this.labels.isSettled(end)) this.settleBucket();
    return this.labels.outcome(start, end);
  }

  get isWaiting(): boolean {
    return this.ring.size + this.heap.size > 0;
  }

  begin(start: number, end: number): void {
    this.end = end;
    ({ x: this.endX, y: this.endY } = this.network.places.placeOf(end));
    this.labels.restart(start);
    this.ring.clear();
    this.tied = [];
    this.heap.size = 0;
    this.heap.push(start, this.keyOf(start));
    this.bucket = Math.floor(this.heap.leastKey * this.scale);
  }

  /** Goes no further than the end. `onSettle` hears of each dear cell. */
  settleBucket(onSettle?: (cell: number) => void): void {
    const { labels, ring, heap, tied, end, scale } = this;
    const bucket = this.bucket++;
    // A dear end is final once its bucket comes up. What an ordered queue would give up before it is still settled.
    const isLast = this.isDear(end) && labels.distanceTo[end] !== 0 && labels.distanceTo[end] * scale < bucket + 1;
    this.tiedKey = -1;
    for (let cell = ring.pop(bucket); cell >= 0; cell = ring.pop(bucket)) {
      if (isLast && this.keyOf(cell) >= labels.distanceTo[end]) continue;
      if (!labels.settle(cell)) continue;
      this.expand(cell);
      onSettle?.(cell);
    }
    if (isLast) labels.settle(end);
    while (!labels.isSettled(end) && (tied.length > 0 || (heap.size > 0 && heap.leastKey * scale < bucket + 1))) {
      if (tied.length === 0) this.tiedKey = heap.leastKey;
      const cell = tied.pop() ?? heap.pop();
      if (labels.settle(cell)) this.expand(cell);
    }
  }

  private isDear(cell: number): boolean {
    return this.network.places.terrain[cell] >= this.leastDear;
  }

  private keyOf(cell: number): number {
    const { x, y } = this.network.places.placeOf(cell);
    return this.labels.distanceTo[cell] + this.estimate(x, y);
  }

  private estimate(x: number, y: number): number {
    return this.rate * this.network.topology.metric(Math.abs(x - this.endX), Math.abs(y - this.endY));
  }

  private expand(cell: number): void {
    const { labels, network } = this;
    const { distanceTo } = labels;
    const { strides } = network;
    const distance = distanceTo[cell];
    const y = (cell / network.grid.width) | 0;
    const x = cell - y * network.grid.width;
    for (let exits = labels.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = cell + strides[direction];
      const known = distanceTo[next];
      const offer = distance + network.stepCost(cell, next, direction);
      if (known !== 0 && (offer * SAME >= known || labels.isSettled(next))) continue;
      labels.reach(next, direction, offer);
      const key = this.rate === 0 ? offer : offer + this.estimate(x + ACROSS[direction], y + DOWN[direction]);
      if (this.isDear(next)) this.ring.push(key * this.scale, next);
      else if (key <= this.tiedKey * SAME) this.tied.push(next);
      else this.heap.push(next, key);
    }
  }
}

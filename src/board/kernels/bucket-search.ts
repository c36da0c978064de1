import { LazyHeap } from "../../algorithms/queues/lazy-heap.ts";
import { doubled, withRoom } from "../../core/columns.ts";
import type { Estimate } from "../../core/estimate.ts";
import type { Kernel } from "../../core/kernel.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { BoardNetwork } from "../network.ts";
import { ACROSS, DOWN, firstOf } from "../topology.ts";
import { BucketRing, bucketCountFor, bucketWidthFor } from "./buckets.ts";
import { CellLabels, DIRECTION } from "./cell-labels.ts";

/** Keys and distances closer than this factor differ only by rounding. */
export const SAME = 1 + 1e-13;
/** With more buckets than this to each waiting cell, as in a corridor, the heap is quicker than passing the empty ones. */
const SPARSE = 128;

/**
 * A* on a board with the automatic estimate, or Dijkstra if `rate` is 0. Keys are sorted only as finely as they must be.
 *
 * A step into a dear cell raises the key by more than a bucket's width, so nothing in that cell's own bucket can improve
 * it, and it waits there in no order. Only cheap cells wait in a heap. Of those, one that leaves the key as it is, by a
 * step straight for the end over the cheapest ground, goes on a stack.
 */
export class BucketSearch implements Kernel {
  private readonly gap: Estimate["gap"];
  /** Among squares, what a diagonal saves over two straight steps. */
  private readonly saving: number;
  private readonly leastDear: number;
  /** Buckets to a unit of cost. */
  private readonly scale: number;
  private readonly ring: BucketRing;
  private readonly heap = new LazyHeap();
  private tied: number[] = [];
  /** That of the cells in `tied`. */
  private tiedKey = 0;
  /** The bucket to settle next, counted from a key of 0. */
  private bucket = 0;
  /** The cells that the last bucket settled are the first `batchSize` of these. */
  batch = new Int32Array(64);
  batchSize = 0;
  settledCount = 0;
  private end = NO_NODE;
  private endX = 0;
  private endY = 0;
  /** Cells that `relax` lowered, but left to be queued. */
  private unqueued = new Int32Array(512);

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
    this.ring = new BucketRing(bucketCountFor((network.grid.costs().dearest + rate) * Math.SQRT2 * this.scale));
  }

  solve(start: number, end: number): Outcome {
    const { labels } = this;
    this.begin(start, end);
    while (this.isWaiting && !labels.isSettled(end)) this.settleBucket();
    if (!labels.isSettled(end)) return { status: "unreachable", settled: this.settledCount };
    // An ordered queue would have given up only those of the last bucket that come before the end.
    const cost = start === end ? 0 : labels.distanceTo[end];
    let settled = this.settledCount;
    for (let i = 0; i < this.batchSize; i++) if (this.#keyOf(this.batch[i]) > labels.distanceTo[end] * SAME) settled--;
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
    ({ x: this.endX, y: this.endY } = this.network.places.placeOf(end));
    this.labels.restart(start);
    this.settledCount = 0;
    this.ring.clear();
    this.tied = [];
    this.heap.size = 0;
    this.heap.push(start, this.#keyOf(start));
    this.bucket = Math.floor(this.heap.leastKey * this.scale);
  }

  /** Its dear cells all at once, and then its cheap cells in order, as far as the end. */
  settleBucket(): void {
    const { labels, heap, tied, end, scale } = this;
    const leastDear = (this.ring.size + heap.size) * SPARSE < this.ring.mask ? Infinity : this.leastDear;
    const bucket = this.ring.firstFrom(this.bucket, heap.size > 0 ? Math.floor(heap.leastKey * scale) : Infinity);
    this.bucket = bucket + 1;
    const cells = this.ring.cellsIn(bucket);
    const count = this.ring.empty(bucket);
    this.batch = withRoom(this.batch, count);
    this.batchSize = labels.settleAll(cells, count, this.batch);
    if (this.batchSize > 0) this.#expandBatch(leastDear);
    const limit = labels.isSettled(end) ? labels.distanceTo[end] : (bucket + 1) / scale;
    while (tied.length > 0 || (heap.size > 0 && heap.leastKey < limit)) {
      if (tied.length === 0) this.tiedKey = heap.leastKey;
      const cell = tied.pop() ?? heap.pop();
      if (labels.isSettled(cell)) continue;
      labels.settle(cell);
      if (this.batchSize === this.batch.length) this.batch = doubled(this.batch);
      this.batch[this.batchSize++] = cell;
      if (cell === end) break;
      this.#expand(cell, leastDear);
    }
    this.settledCount += this.batchSize;
  }

  #keyOf(cell: number): number {
    return this.labels.distanceTo[cell] + this.rate * this.gap(cell, this.end);
  }

  /** Takes the steps from one cell, which is too little work to set `relax` up for. */
  #expand(cell: number, leastDear: number): void {
    const { labels, network, rate, saving, endX, endY } = this;
    const { distanceTo } = labels;
    const { terrain, width } = network.places;
    const isStaggered = network.grid.moves === 6;
    const distance = distanceTo[cell];
    const y = (cell / width) | 0;
    const x = cell - y * width;
    for (let exits = labels.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = cell + network.strides[direction];
      const offer = distance + network.stepCost(cell, next, direction);
      if (distanceTo[next] > 0 && offer * SAME >= distanceTo[next]) continue;
      labels.reach(next, direction, offer);
      const across = Math.abs(x + ACROSS[direction] - endX);
      const down = Math.abs(y + DOWN[direction] - endY);
      const key = isStaggered ? this.#keyOf(next) : offer + rate * (across + down - saving * Math.min(across, down));
      if (terrain[next] >= leastDear) this.ring.push(key * this.scale, next);
      else if (key <= this.tiedKey * SAME) this.tied.push(next);
      else this.heap.push(next, key);
    }
  }

  #expandBatch(leastDear: number): void {
    this.unqueued = withRoom(this.unqueued, 8 * this.batchSize);
    for (let i = 0, count = this.#relax(leastDear); i < count; i++) {
      const cell = this.unqueued[i];
      if (this.network.places.terrain[cell] >= leastDear) this.ring.push(this.#keyOf(cell) * this.scale, cell);
      else this.heap.push(cell, this.#keyOf(cell));
    }
  }

  /**
   * The hot loop. It must call nothing, or the compiler keeps no array in registers, so it spells out the step's cost and
   * the estimate, and queues only dear cells whose bucket has room. Returns how many it left in `unqueued`.
   */
  #relax(leastInRing: number): number {
    const { labels, ring, batch, unqueued } = this;
    const { distanceTo, stateOf, firstReached } = labels;
    const { known, useful } = labels.pruning;
    const { lists, sizes } = ring;
    const { strides, backward, topology, places } = this.network;
    const { terrain } = places;
    const diagonalExtra = topology.lengths[topology.lengths.length - 1] - 1;
    const rate = +this.rate;
    const saving = +this.saving;
    const scale = +this.scale;
    // The estimate here is for squares, so among hexagons it is left to the caller.
    const leastDear = rate > 0 && this.network.grid.moves === 6 ? Infinity : +leastInRing;
    const same = +SAME;
    const mask = ring.mask | 0;
    const width = places.width | 0;
    const rowsPerCell = 1 / width;
    const endY = this.endY | 0;
    const endX = this.endX | 0;
    let listed = labels.listed | 0;
    let queued = 0;
    let left = 0;
    for (let i = 0, last = this.batchSize | 0; i < last; i++) {
      const cell = batch[i];
      const distance = distanceTo[cell];
      for (
        let exits = useful[((stateOf[cell] & DIRECTION) << 9) | known[cell]];
        exits !== 0;
        exits &= (exits - 1) | 0
      ) {
        const direction = firstOf(exits);
        const next = (cell + strides[direction]) | 0;
        const cost = +terrain[backward ? cell : next];
        const offer = distance + cost * (1 + diagonalExtra * (direction >> 2));
        const isNew = +(distanceTo[next] <= 0);
        if ((isNew | +(offer * same < distanceTo[next])) === 0) continue;
        if (listed < firstReached.length) {
          firstReached[listed] = next;
          listed = (listed + isNew) | 0;
        }
        distanceTo[next] = offer;
        stateOf[next] = direction;
        const y = ((next + 0.5) * rowsPerCell) | 0;
        const across = magnitude((next - Math.imul(y, width) - endX) | 0);
        const down = magnitude((y - endY) | 0);
        const key = offer + rate * (((across + down) | 0) - saving * least(across, down));
        const slot = (key * scale) & mask;
        const size = sizes[slot];
        const list = lists[slot];
        if (cost >= leastDear && size < list.length) {
          list[size] = next;
          sizes[slot] = (size + 1) | 0;
          queued = (queued + 1) | 0;
        } else unqueued[left++] = next;
      }
    }
    labels.listed = listed;
    ring.size += queued;
    return left;
  }
}

// Math.abs and Math.min of 32-bit integers, without a branch.
const magnitude = (value: number): number => ((value ^ (value >> 31)) - (value >> 31)) | 0;
const least = (one: number, other: number): number => (other + ((one - other) & ((one - other) >> 31))) | 0;

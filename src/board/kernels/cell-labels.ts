import { pathBackFrom } from "../../algorithms/tree.ts";
import { NO_NODE } from "../../core/map.ts";
import type { BoardNetwork } from "../network.ts";
import { FROM_NOWHERE, Pruning } from "./pruning.ts";

/** Stands for the start's distance, since 0 means "not reached". Adding any cost to it gives just that cost. */
const AT_START = 1e-300;
export const DIRECTION = 15;
const SETTLED = 16;

/** What the bucket search knows of each cell, in fewer arrays than a `Tree`, so that fewer miss the cache. */
export class CellLabels {
  /** 0 until the cell is reached. */
  readonly distanceTo: Float64Array;
  /** The direction by which the cell was entered, and whether it is settled. */
  readonly stateOf: Uint8Array;
  /** The first `listed` cells to be reached. After a search that fills it, it is quicker to clear everything. */
  readonly firstReached: Int32Array;
  listed = 0;
  /** It knows the exits of every settled cell. */
  readonly pruning: Pruning;

  /** `routes` says whether one cheapest route to each cell must be left open, or every one. */
  constructor(
    private readonly network: BoardNetwork,
    routes: "one" | "every" = "one",
  ) {
    this.distanceTo = new Float64Array(network.nodeCount);
    this.stateOf = new Uint8Array(network.nodeCount);
    this.pruning = new Pruning(network, routes);
    this.firstReached = new Int32Array((network.nodeCount >> 4) + 1);
  }

  restart(start: number): void {
    const { distanceTo, stateOf, firstReached, listed } = this;
    if (listed === firstReached.length) {
      distanceTo.fill(0);
      stateOf.fill(0);
    } else {
      for (let i = 0; i < listed; i++) distanceTo[firstReached[i]] = stateOf[firstReached[i]] = 0;
    }
    this.pruning.forgetEdited();
    this.listed = 1;
    firstReached[0] = start;
    distanceTo[start] = AT_START;
    stateOf[start] = FROM_NOWHERE;
  }

  /** Those of a settled cell that are worth trying. */
  exitsOf(cell: number): number {
    return this.pruning.useful[((this.stateOf[cell] & DIRECTION) << 9) | this.pruning.known[cell]];
  }

  reach(cell: number, direction: number, distance: number): void {
    if (this.distanceTo[cell] === 0 && this.listed < this.firstReached.length) this.firstReached[this.listed++] = cell;
    this.distanceTo[cell] = distance;
    this.stateOf[cell] = direction;
  }

  isSettled(cell: number): boolean {
    return this.stateOf[cell] >= SETTLED;
  }

  settle(cell: number): void {
    this.stateOf[cell] |= SETTLED;
    if (this.pruning.known[cell] === 0) this.pruning.learn(cell);
  }

  /** Settles the first `count` cells, and counts into `fresh` those that were not outdated entries of a queue. */
  settleAll(cells: Int32Array, count: number, fresh: Int32Array): number {
    const { stateOf, pruning } = this;
    const { known } = pruning;
    let kept = 0;
    // No processor can guess which are outdated, so each is written, and kept by adding 1 or 0 to the count.
    for (let i = 0; i < count; i++) {
      const cell = cells[i];
      const state = stateOf[cell];
      fresh[kept] = cell;
      kept = (kept + +(state < SETTLED)) | 0;
      stateOf[cell] = state | SETTLED;
      if (known[cell] === 0) pruning.learn(cell);
    }
    return kept;
  }

  /** From the start to `end`, which must be reached. */
  pathTo(end: number): Int32Array {
    const { stateOf, network } = this;
    return pathBackFrom(end, (cell) => {
      const entered = stateOf[cell] & DIRECTION;
      return entered === FROM_NOWHERE ? NO_NODE : cell - network.strides[entered];
    });
  }
}

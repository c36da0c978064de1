import type { Outcome } from "../../core/outcome.ts";
import type { BoardNetwork } from "../network.ts";
import { FROM_NOWHERE, usefulExits } from "./pruning.ts";

/** Stands for the start's distance, since 0 means "not reached". Adding any cost to it gives just that cost. */
const AT_START = 1e-300;
const DIRECTION = 15;
const SETTLED = 16;

/** What a kernel knows of each cell, in fewer arrays than a `Tree`, so that fewer miss the cache. */
export class CellLabels {
  /** 0 until the cell is reached. */
  readonly distanceTo: Float64Array;
  settledCount = 0;
  private readonly network: BoardNetwork;
  /** The direction by which the cell was entered, and whether it is settled. */
  private readonly stateOf: Uint8Array;
  /** Kept between searches. 0 until asked for. */
  private readonly knownExits: Uint8Array;
  private readonly useful: Uint8Array;
  /** The first cells reached. After a search that reaches more, it is quicker to clear everything. */
  private readonly firstReached: Int32Array;
  private reachedCount = 0;

  /** `routes` says whether one cheapest route to each cell must be left open, or every one. */
  constructor(network: BoardNetwork, routes: "one" | "every" = "one") {
    this.network = network;
    this.distanceTo = new Float64Array(network.nodeCount);
    this.stateOf = new Uint8Array(network.nodeCount);
    this.knownExits = new Uint8Array(network.nodeCount);
    this.useful = usefulExits(network, routes);
    this.firstReached = new Int32Array(network.nodeCount >> 4);
  }

  restart(start: number): void {
    const { distanceTo, stateOf, firstReached, reachedCount } = this;
    if (reachedCount > firstReached.length) {
      distanceTo.fill(0);
      stateOf.fill(0);
    } else {
      for (let i = 0; i < reachedCount; i++) {
        distanceTo[firstReached[i]] = 0;
        stateOf[firstReached[i]] = 0;
      }
    }
    this.reachedCount = 0;
    this.settledCount = 0;
    this.reach(start, FROM_NOWHERE, AT_START);
  }

  /** Leaves out the steps that another route makes for no more. */
  exitsOf(cell: number): number {
    this.knownExits[cell] ||= this.network.exitsOf(cell);
    return this.useful[((this.stateOf[cell] & DIRECTION) << 8) | this.knownExits[cell]];
  }

  /** The cell must not be settled. */
  reach(cell: number, direction: number, distance: number): void {
    if (this.distanceTo[cell] === 0) {
      const index = this.reachedCount++;
      if (index < this.firstReached.length) this.firstReached[index] = cell;
    }
    this.distanceTo[cell] = distance;
    this.stateOf[cell] = direction;
  }

  isSettled(cell: number): boolean {
    return this.stateOf[cell] >= SETTLED;
  }

  /** False if it was settled already, and so came from an outdated entry of the queue. */
  settle(cell: number): boolean {
    if (this.isSettled(cell)) return false;
    this.stateOf[cell] |= SETTLED;
    this.settledCount++;
    return true;
  }

  /** From the start to `end`, which must be reached. */
  pathTo(end: number): Int32Array {
    const cells = [end];
    for (let cell = end; this.distanceTo[cell] !== AT_START; cells.push(cell)) {
      cell -= this.network.strides[this.stateOf[cell] & DIRECTION];
    }
    return new Int32Array(cells).reverse();
  }

  outcome(start: number, end: number): Outcome {
    const settled = this.settledCount;
    if (!this.isSettled(end)) return { status: "unreachable", settled };
    return { status: "found", cost: start === end ? 0 : this.distanceTo[end], path: this.pathTo(end), settled };
  }
}

import { pathBackFrom } from "../../algorithms/tree.ts";
import { withRoom } from "../../core/columns.ts";
import { NO_NODE } from "../../core/map.ts";
import type { BoardNetwork } from "../network.ts";
import { firstOf } from "../topology.ts";
import { FROM_NOWHERE, Pruning } from "./pruning.ts";

/** Keys and distances closer than this factor differ only by rounding. */
export const SAME = 1 + 1e-13;
/** Stands for the start's distance, since 0 means "not reached". Adding any cost to it gives just that cost. */
const AT_START = 1e-300;
const DIRECTION = 15;
const SETTLED = 16;

/** What a kernel knows of each cell, in fewer arrays than a `Tree`, so that fewer miss the cache. */
export class CellLabels {
  /** 0 until the cell is reached. */
  readonly distanceTo: Float64Array;
  settledCount = 0;
  /** Begins with the cells whose distance `relax` last lowered. */
  lowered = new Int32Array(512);
  /** The direction by which the cell was entered, and whether it is settled. */
  private readonly stateOf: Uint8Array;
  private readonly pruning: Pruning;
  private exitsAt = new Uint8Array(64);
  /** The first cells reached. After a search that reaches more, it is quicker to clear everything. */
  private readonly firstReached: Int32Array;
  private reachedCount = 0;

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
    const { distanceTo, stateOf, firstReached, reachedCount } = this;
    if (reachedCount >= firstReached.length) {
      distanceTo.fill(0);
      stateOf.fill(0);
    } else {
      for (let i = 0; i < reachedCount; i++) distanceTo[firstReached[i]] = stateOf[firstReached[i]] = 0;
    }
    this.reachedCount = 1;
    this.settledCount = 0;
    firstReached[0] = start;
    distanceTo[start] = AT_START;
    stateOf[start] = FROM_NOWHERE;
  }

  isSettled(cell: number): boolean {
    return this.stateOf[cell] >= SETTLED;
  }

  settle(cell: number): void {
    this.stateOf[cell] |= SETTLED;
    this.settledCount++;
  }

  /** Settles the first `count` cells, and counts into `fresh` those that were not outdated entries. It never branches. */
  settleAll(cells: Int32Array, count: number, fresh: Int32Array): number {
    const { stateOf } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const cell = cells[i];
      fresh[kept] = cell;
      kept = (kept + +(stateOf[cell] < SETTLED)) | 0;
      stateOf[cell] |= SETTLED;
    }
    this.settledCount += kept;
    return kept;
  }

  /** Takes the steps from `cells[first]` up to `cells[end]`, and returns how many distances they lowered. */
  relax(cells: Int32Array, first: number, end: number): number {
    this.exitsAt = withRoom(this.exitsAt, end);
    this.lowered = withRoom(this.lowered, 8 * (end - first));
    const { distanceTo, stateOf, firstReached, exitsAt, lowered } = this;
    for (let i = first; i < end; i++) exitsAt[i] = stateOf[cells[i]] & DIRECTION;
    this.pruning.prune(cells, exitsAt, first, end);
    // This loop calls nothing, so that the compiler keeps its arrays in registers. The step's cost is spelled out.
    const { strides, backward, topology, places } = this.network;
    const { terrain } = places;
    const { lengths } = topology;
    let reached = this.reachedCount | 0;
    let count = 0;
    for (let i = first; i < end; i++) {
      const cell = cells[i];
      const distance = distanceTo[cell];
      for (let exits = exitsAt[i]; exits !== 0; exits &= exits - 1) {
        const direction = firstOf(exits);
        const next = (cell + strides[direction]) | 0;
        const offer = distance + terrain[backward ? cell : next] * lengths[direction];
        const known = distanceTo[next];
        const isNew = +(known <= 0);
        if ((isNew | +(offer * SAME < known)) === 0) continue;
        if (reached < firstReached.length) firstReached[reached] = next;
        reached = (reached + isNew) | 0;
        distanceTo[next] = offer;
        stateOf[next] = direction;
        lowered[count++] = next;
      }
    }
    this.reachedCount = reached;
    return count;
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

import { withRoom } from "../core/columns.ts";
import { costAlong, type Outward } from "../core/edges.ts";
import { NO_NODE } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Problem } from "./algorithm.ts";

const LAST_MARK = 0xffff;

/** What a search knows of each node. Clearing it only moves a mark, so a short search is quick on any map. */
export class Tree {
  /** Of reached nodes only, as is `parentOf`. Both are replaced when a node beyond them is reached. */
  distanceTo: Float64Array;
  parentOf: Int32Array;
  settledCount = 0;
  /** `reachedMark` for a reached node, one more for a settled one, and less for any other. */
  private markOf: Uint16Array;
  private reachedMark = 2;

  constructor(nodeCount: number) {
    this.distanceTo = new Float64Array(nodeCount);
    this.parentOf = new Int32Array(nodeCount);
    this.markOf = new Uint16Array(nodeCount);
  }

  clear(): void {
    this.settledCount = 0;
    this.reachedMark += 2;
    if (this.reachedMark < LAST_MARK) return;
    this.markOf.fill(0);
    this.reachedMark = 2;
  }

  isReached(node: number): boolean {
    return node < this.markOf.length && this.markOf[node] >= this.reachedMark;
  }

  isSettled(node: number): boolean {
    return this.markOf[node] > this.reachedMark;
  }

  /** Leaves the node reached and not settled. */
  reach(node: number, parent: number, distance: number): void {
    if (node >= this.markOf.length) this.#makeRoomFor(node);
    this.markOf[node] = this.reachedMark;
    this.parentOf[node] = parent;
    this.distanceTo[node] = distance;
  }

  settle(node: number): void {
    this.markOf[node] = this.reachedMark + 1;
    this.settledCount++;
  }

  /** From a source to `end`, which must be reached. */
  pathTo(end: number): Int32Array {
    return pathBackFrom(end, (node) => this.parentOf[node]);
  }

  /** The answer of a search that has finished. */
  outcome(end: number): Outcome {
    const settled = this.settledCount;
    if (end === NO_NODE) return { status: "explored", settled };
    if (!this.isSettled(end)) return { status: "unreachable", settled };
    return { status: "found", cost: this.distanceTo[end], path: this.pathTo(end), settled };
  }

  #makeRoomFor(node: number): void {
    this.distanceTo = withRoom(this.distanceTo, node + 1);
    this.parentOf = withRoom(this.parentOf, node + 1);
    this.markOf = withRoom(this.markOf, node + 1);
  }
}

export function treeFor({ network, reuse }: Problem): Tree {
  return reuse("tree", () => new Tree(network.nodeCount));
}

/** The chain of parents, from the source on. It is counted first, as a list of millions would need much heap. */
export function pathBackFrom(end: number, parentOf: (node: number) => number): Int32Array {
  let length = 0;
  for (let node = end; node !== NO_NODE; node = parentOf(node)) length++;
  const path = new Int32Array(length);
  for (let node = end; node !== NO_NODE; node = parentOf(node)) path[--length] = node;
  return path;
}

/** Both halves end at the meeting. Steps are added in the order of travel, so the sum rounds as a one-way search's does. */
export function joinedRoute(network: Outward, there: Int32Array, back: Int32Array): { cost: number; path: Int32Array } {
  const path = new Int32Array(there.length + back.length - 1);
  path.set(there);
  path.set(back.reverse(), there.length - 1);
  return { cost: costAlong(network, path), path };
}

/**
 * An estimate that falls faster than steps cost can have the same nodes settled over and over, for a time that grows
 * with the square of the map or worse. Once that is most of the work, a search is better off without it.
 */
export function reopensTooOften(reopenedCount: number, settledCount: number): boolean {
  return reopenedCount > 1000 + 0.75 * settledCount;
}

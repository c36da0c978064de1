import { NO_NODE } from "../../core/map.ts";
import { type Recorder, zeroCounts } from "../../core/recorder.ts";
import { BinaryHeap } from "../queues/binary.ts";
import { denoised, isLower } from "../rounding.ts";
import { BACKWARD, Event } from "../trace.ts";
import { Tree } from "../tree.ts";
import type { Hierarchy, Upward } from "./hierarchy.ts";

/** What is left to pay from a node, at the least. No arc lowers it by more than the arc costs. */
export type Aim = (node: number) => number;

/** One of a query's two searches, which only ever goes up the hierarchy. It works in ranks, and records nodes. */
export class UpwardSearch {
  readonly tree: Tree;
  private queue: BinaryHeap;
  private readonly plainQueue: BinaryHeap;
  private aimedQueue: BinaryHeap | undefined = undefined;
  private aim: Aim | undefined = undefined;
  private readonly up: Upward;
  /** The arcs that come down to each rank, as this search travels. */
  private readonly down: Upward;
  private readonly hierarchy: Hierarchy;
  private readonly direction: number;
  private readonly unwatchedCounts = zeroCounts();
  private recorder: Recorder | undefined = undefined;

  constructor(hierarchy: Hierarchy, from: "start" | "end") {
    const { forward, backward, nodeAt } = hierarchy;
    this.tree = new Tree(nodeAt.length);
    this.plainQueue = new BinaryHeap(nodeAt.length, "oldest");
    this.queue = this.plainQueue;
    this.up = from === "start" ? forward : backward;
    this.down = from === "start" ? backward : forward;
    this.hierarchy = hierarchy;
    this.direction = from === "start" ? 0 : BACKWARD;
  }

  /** With an aim it climbs as A* would. */
  restart(recorder?: Recorder, aim?: Aim): void {
    this.recorder = recorder;
    this.aim = aim;
    if (aim) this.aimedQueue ??= new BinaryHeap(this.hierarchy.nodeAt.length, "newest");
    this.queue = (aim && this.aimedQueue) ?? this.plainQueue;
    this.tree.clear();
    this.queue.restart(recorder?.counts ?? this.unwatchedCounts);
  }

  /** Queues a node to climb from, unless it is queued already. */
  enter(node: number, distance: number): void {
    const rank = this.hierarchy.rankOf[node];
    if (this.tree.isReached(rank)) return;
    this.tree.reach(rank, NO_NODE, distance);
    this.queue.insert(rank, this.keyOf(rank));
    if (this.recorder) this.record(Event.reach, rank, NO_NODE, distance);
  }

  get isWaiting(): boolean {
    return this.queue.size > 0;
  }

  /** Settles the nearest rank in the queue and returns it, or NO_NODE if the queue is empty. */
  settleNext(): number {
    if (!this.isWaiting) return NO_NODE;
    const { tree } = this;
    const rank = this.queue.extract();
    tree.settle(rank);
    if (this.recorder) this.record(Event.settle, rank, tree.parentOf[rank], tree.distanceTo[rank]);
    return rank;
  }

  /** Whether no route through the rank just settled, or through any that waits, can cost less than `best`. */
  isPast(rank: number, best: number): boolean {
    return this.keyOf(rank) >= (this.aim ? denoised(best) : best);
  }

  /** Whether the way down from a higher rank is cheaper, so that no cheapest route climbs on from here. */
  isStalled(rank: number): boolean {
    if (rank >= this.hierarchy.coreRank) return false;
    const { tree } = this;
    const { distanceTo } = tree;
    const { firstOf, higher, weight } = this.down;
    const distance = distanceTo[rank];
    for (let slot = firstOf[rank], end = firstOf[rank + 1]; slot < end; slot++) {
      const above = higher[slot];
      if (tree.isReached(above) && isLower(distanceTo[above] + weight[slot], distance)) return true;
    }
    return false;
  }

  relax(rank: number): void {
    const { tree, queue, recorder } = this;
    const { distanceTo } = tree;
    const { firstOf, higher, weight } = this.up;
    const distance = distanceTo[rank];
    for (let slot = firstOf[rank], end = firstOf[rank + 1]; slot < end; slot++) {
      const above = higher[slot];
      const offer = distance + weight[slot];
      const known = tree.isReached(above);
      if (known && (!isLower(offer, distanceTo[above]) || tree.isSettled(above))) {
        if (recorder?.detailed) this.record(Event.keep, above, rank, offer);
        continue;
      }
      tree.reach(above, rank, offer);
      if (known) queue.decreaseKey(above, this.keyOf(above));
      else queue.insert(above, this.keyOf(above));
      if (recorder) this.record(known ? Event.lower : Event.reach, above, rank, offer);
    }
  }

  /** The arcs between a reached rank and the node that the search entered by, in that order. */
  descentFrom(top: number): { arcs: number[]; entry: number } {
    const { parentOf } = this.tree;
    const { firstOf, higher, arc } = this.up;
    const arcs: number[] = [];
    let rank = top;
    for (; parentOf[rank] !== NO_NODE; rank = parentOf[rank]) {
      let slot = firstOf[parentOf[rank]];
      while (higher[slot] !== rank) slot++;
      arcs.push(arc[slot]);
    }
    return { arcs, entry: this.hierarchy.nodeAt[rank] };
  }

  private keyOf(rank: number): number {
    const distance = this.tree.distanceTo[rank];
    return this.aim ? denoised(distance + this.aim(this.hierarchy.nodeAt[rank])) : distance;
  }

  private record(kind: number, rank: number, otherRank: number, value: number): void {
    const { nodeAt } = this.hierarchy;
    this.recorder?.record(
      kind + this.direction,
      nodeAt[rank],
      otherRank === NO_NODE ? NO_NODE : nodeAt[otherRank],
      value,
    );
  }
}

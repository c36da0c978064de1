import { type Edges, edgesFor, NO_NODE, type Outward } from "../core/map.ts";
import { type Outcome, type Recorder, zeroCounts } from "./algorithm.ts";
import type { Queue } from "./queues/queue.ts";
import { isLower } from "./rounding.ts";
import { Event } from "./trace.ts";
import { Tree } from "./tree.ts";

/** What the queue orders a node by. */
export type KeyOf = (distance: number, node: number, end: number) => number;

export const byDistance: KeyOf = (distance) => distance;

/** The shared loop. Dijkstra, A*, greedy and jump point search differ only in the key and the edges they give it. */
export class BestFirst {
  readonly tree: Tree;
  readonly queue: Queue;
  /** The edges of the node last relaxed. */
  readonly edges: Edges;
  private readonly space: Outward;
  private readonly keyOf: KeyOf;
  private end = NO_NODE;
  private recorder: Recorder | undefined;

  constructor(space: Outward, queue: Queue, keyOf: KeyOf, tree: Tree = new Tree(space.nodeCount)) {
    this.tree = tree;
    this.queue = queue;
    this.edges = edgesFor(space);
    this.space = space;
    this.keyOf = keyOf;
  }

  solve(start: number, end: number, recorder?: Recorder): Outcome {
    this.begin([start], end, recorder);
    while (this.queue.size > 0) {
      const node = this.queue.extract();
      this.settle(node);
      if (node === end) break;
      this.relax(node);
    }
    return this.tree.outcome(end);
  }

  /** Settles every node within `budget` of a source, and lists them in that order. */
  spread(sources: Iterable<number>, budget: number): number[] {
    const settled: number[] = [];
    this.begin(sources, NO_NODE);
    while (this.queue.size > 0) {
      const node = this.queue.extract();
      if (isLower(budget, this.tree.distanceTo[node])) break;
      this.settle(node);
      settled.push(node);
      this.relax(node);
    }
    return settled;
  }

  begin(sources: Iterable<number>, end: number, recorder?: Recorder): void {
    this.end = end;
    this.recorder = recorder;
    this.tree.clear();
    this.queue.restart(recorder?.counts ?? zeroCounts());
    for (const source of sources) {
      if (this.tree.isReached(source)) continue;
      const key = this.keyOf(0, source, end);
      this.tree.reach(source, NO_NODE, 0);
      this.queue.insert(source, key);
      recorder?.record(Event.reach, source, NO_NODE, 0, key);
    }
  }

  settle(node: number): void {
    const { tree } = this;
    const distance = tree.distanceTo[node];
    tree.settle(node);
    this.recorder?.record(Event.settle, node, tree.parentOf[node], distance, this.keyOf(distance, node, this.end));
  }

  /** Offers each neighbour the way through `node`, and returns how many edges there were. */
  relax(node: number): number {
    const { tree, queue, edges, recorder } = this;
    const { distanceTo } = tree;
    const count = this.space.edgesFrom(node, edges);
    for (let i = 0; i < count; i++) {
      const neighbour = edges.neighbour[i];
      const offer = distanceTo[node] + edges.cost[i];
      const known = tree.isReached(neighbour);
      if (known && !isLower(offer, distanceTo[neighbour])) {
        if (recorder?.detailed) recorder.record(Event.keep, neighbour, node, offer, offer);
      } else if (tree.isSettled(neighbour)) {
        recorder?.record(Event.miss, neighbour, node, offer, offer);
      } else {
        const key = this.keyOf(offer, neighbour, this.end);
        tree.reach(neighbour, node, offer);
        if (known) queue.decreaseKey(neighbour, key);
        else queue.insert(neighbour, key);
        recorder?.record(known ? Event.lower : Event.reach, neighbour, node, offer, key);
      }
    }
    return count;
  }
}

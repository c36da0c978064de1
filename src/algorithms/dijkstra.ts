import { type Edges, edgesFor, NO_NODE, type Outward } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import { type Recorder, zeroCounts } from "../core/recorder.ts";
import type { Algorithm, Problem, Solver } from "./algorithm.ts";
import { bestFirstLines } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";
import type { Queue } from "./queues/queue.ts";
import { isLower } from "./rounding.ts";
import { Event } from "./trace.ts";
import { Tree } from "./tree.ts";

export const dijkstra: Algorithm = {
  name: "Dijkstra",
  summary: "Settles the nearest node first, and so finds the cheapest route.",
  pseudocode: bestFirstLines("the nearest in the queue"),
  needs: ["no-negative-edges"],
  endsOnNegativeEdges: true,
  uses: ["queue"],
  ties: "oldest",
  doubt: negativeEdgeDoubt,
  prepare(problem: Problem): Solver {
    const search = new DijkstraSearch(problem.network, createQueue(problem, "oldest"));
    return (start, end, recorder) => search.solve(start, end, recorder);
  },
};

export function negativeEdgeDoubt({ network }: Problem): string | null {
  if (!network.negativeEdge) return null;
  return "A negative edge can undercut a node that is already settled, so the route may not be the cheapest.";
}

/** What the queue orders a node by. */
export type KeyOf = (distance: number, node: number, end: number) => number;

/** Dijkstra's loop. A*, greedy and jump point search differ only in the key and the edges that they give it. */
export class DijkstraSearch {
  /** The edges of the node last relaxed. */
  readonly edges: Edges;
  private end = NO_NODE;
  private recorder: Recorder | undefined;

  constructor(
    private readonly network: Outward,
    readonly queue: Queue,
    private readonly keyOf: KeyOf = byDistance,
    readonly tree: Tree = new Tree(network.nodeCount),
  ) {
    this.edges = edgesFor(network);
  }

  solve(start: number, end: number, recorder?: Recorder): Outcome {
    this.begin([start], end, recorder); // queue the start at distance 0
    while (this.queue.size > 0) {
      const u = this.queue.extract(); // the nearest in the queue
      this.settle(u);
      if (u === end) break;
      this.relaxEdgesFrom(u);
    }
    return this.tree.outcome(end);
  }

  /** Offers each neighbour the way through `u`, and returns how many edges there were. */
  relaxEdgesFrom(u: number): number {
    const { tree, edges } = this;
    const distance = tree.distanceTo[u];
    const count = this.network.edgesFrom(u, edges);
    for (let edge = 0; edge < count; edge++) {
      const v = edges.neighbour[edge];
      const offer = distance + edges.cost[edge];
      if (!tree.isReached(v)) this.enqueue(v, u, offer);
      else if (!isLower(offer, tree.distanceTo[v])) this.keep(v, u, offer);
      else if (tree.isSettled(v)) this.tooLate(v, u, offer);
      else this.lower(v, u, offer);
    }
    return count;
  }

  /** Forgets the last search, and queues the sources. */
  begin(sources: Iterable<number>, end: number, recorder?: Recorder): void {
    this.end = end;
    this.recorder = recorder;
    this.tree.clear();
    this.queue.restart(recorder?.counts ?? zeroCounts());
    for (const source of sources) if (!this.tree.isReached(source)) this.enqueue(source, NO_NODE, 0);
  }

  settle(u: number): void {
    const { tree } = this;
    const distance = tree.distanceTo[u];
    tree.settle(u);
    this.recorder?.record(Event.settle, u, tree.parentOf[u], distance, this.keyOf(distance, u, this.end));
  }

  /** The same loop with no end: settles every node within `budget` of a source, and lists them in that order. */
  spread(sources: Iterable<number>, budget: number): number[] {
    const settled: number[] = [];
    this.begin(sources, NO_NODE);
    while (this.queue.size > 0) {
      const u = this.queue.extract();
      if (isLower(budget, this.tree.distanceTo[u])) break;
      this.settle(u);
      settled.push(u);
      this.relaxEdgesFrom(u);
    }
    return settled;
  }

  private enqueue(v: number, u: number, offer: number): void {
    const key = this.keyOf(offer, v, this.end);
    this.tree.reach(v, u, offer);
    this.queue.insert(v, key);
    this.recorder?.record(Event.reach, v, u, offer, key);
  }

  private keep(v: number, u: number, offer: number): void {
    if (this.recorder?.detailed) this.recorder.record(Event.keep, v, u, offer, offer);
  }

  private tooLate(v: number, u: number, offer: number): void {
    this.recorder?.record(Event.miss, v, u, offer, offer);
  }

  private lower(v: number, u: number, offer: number): void {
    const key = this.keyOf(offer, v, this.end);
    this.tree.reach(v, u, offer);
    this.queue.decreaseKey(v, key);
    this.recorder?.record(Event.lower, v, u, offer, key);
  }
}

function byDistance(distance: number): number {
  return distance;
}

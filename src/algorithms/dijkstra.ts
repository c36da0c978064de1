import { costAlong, type Edges, edgesFor, isEnd, type Outward } from "../core/edges.ts";
import { NO_NODE } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import { type Recorder, zeroCounts } from "../core/recorder.ts";
import type { Algorithm, Description, Doubt, Problem, Solver } from "./algorithm.ts";
import { bestFirstLines } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";
import type { Queue } from "./queues/queue.ts";
import { isLower } from "./rounding.ts";
import { Event } from "./trace.ts";
import { reopensTooOften, Tree, treeFor } from "./tree.ts";

export const dijkstra: Algorithm = {
  name: "Dijkstra",
  needs: ["no-negative-edges"],
  endsOnNegativeEdges: true,
  followsEdits: true,
  uses: ["queue", "maxSettled"],
  ties: "oldest",
  doubt: negativeEdgeDoubt,
  prepare(problem: Problem): Solver {
    const variation = { ...problem.options, tree: treeFor(problem) };
    return new DijkstraSearch(problem.network, createQueue(problem, "oldest"), variation).solver();
  },
};

export function describeDijkstra(): Description {
  return {
    summary: "Settles the nearest node first, and so finds the cheapest route.",
    pseudocode: bestFirstLines("the nearest in the queue"),
  };
}

export function negativeEdgeDoubt({ network }: Problem): Doubt | null {
  return network.negativeEdge && "negative-edge";
}

/** What the queue orders a node by. */
export type KeyOf = (distance: number, node: number, end: number) => number;

/** What A*, greedy and jump point search change. */
export interface Variation {
  readonly keyOf?: KeyOf;
  /** Whether a settled node goes back in the queue when a cheaper way to it turns up. */
  readonly reopens?: boolean;
  readonly maxSettled?: number;
  readonly tree?: Tree;
}

/** Dijkstra's loop. `resume` and `relaxEdgesFrom` are the pseudocode that the page shows, line for line. */
export class DijkstraSearch {
  readonly tree: Tree;
  /** The edges of the node last relaxed. */
  readonly edges: Edges;
  private readonly givenKeyOf: KeyOf;
  private readonly reopens: boolean;
  readonly maxSettled: number;
  private keyOf: KeyOf = byDistance;
  private end = NO_NODE;
  private recorder: Recorder | undefined = undefined;
  private reopenedCount = 0;

  constructor(
    private readonly network: Outward,
    readonly queue: Queue,
    { keyOf = byDistance, reopens = false, maxSettled = Infinity, tree = new Tree(network.nodeCount) }: Variation = {},
  ) {
    this.tree = tree;
    this.edges = edgesFor(network);
    this.givenKeyOf = keyOf;
    this.reopens = reopens;
    this.maxSettled = maxSettled;
  }

  solve(start: number, end: number, recorder?: Recorder): Outcome {
    this.begin([start], end, recorder);
    return this.resume(this.maxSettled);
  }

  /** Goes on with the search that was begun, until it ends or has settled so many nodes in all. */
  resume(maxSettled: number): Outcome {
    const { network, queue, tree, end } = this;
    while (queue.size > 0) {
      if (tree.settledCount >= maxSettled) return { status: "limit", settled: tree.settledCount };
      const u = queue.extract();
      this.settle(u);
      if (isEnd(network, u, end)) return this.#routeTo(u);
      this.relaxEdgesFrom(u);
    }
    return tree.outcome(end);
  }

  /** Offers each neighbour the way through `u`, and returns how many edges there were. */
  relaxEdgesFrom(u: number): number {
    const { tree, edges } = this;
    const distance = tree.distanceTo[u];
    const count = this.network.edgesFrom(u, edges, distance);
    for (let edge = 0; edge < count; edge++) {
      const v = edges.neighbour[edge];
      const offer = distance + edges.cost[edge];
      if (!tree.isReached(v)) this.#enqueue(v, u, offer);
      else if (!isLower(offer, tree.distanceTo[v])) this.#keep(v, u, offer);
      else if (tree.isSettled(v) && !this.reopens) this.#tooLate(v, u, offer);
      else this.#lower(v, u, offer);
    }
    return count;
  }

  solver(): Solver {
    return Object.assign(this.solve.bind(this), { tree: this.tree, resume: this.resume.bind(this) });
  }

  /** Forgets the last search, and queues the sources. */
  begin(sources: Iterable<number>, end: number, recorder?: Recorder): void {
    this.end = end;
    this.recorder = recorder;
    this.keyOf = this.givenKeyOf;
    this.reopenedCount = 0;
    this.tree.clear();
    this.queue.restart(recorder?.counts ?? zeroCounts());
    for (const source of sources) if (!this.tree.isReached(source)) this.#enqueue(source, NO_NODE, 0);
  }

  settle(u: number): void {
    const { tree } = this;
    const distance = tree.distanceTo[u];
    tree.settle(u);
    this.recorder?.record(Event.settle, u, tree.parentOf[u], distance, this.keyOf(distance, u, this.end));
  }

  #routeTo(end: number): Outcome {
    const { tree } = this;
    const path = tree.pathTo(end);
    // A reopened node may have made the route cheaper than the end has heard.
    const cost = this.reopenedCount > 0 ? costAlong(this.network, path) : tree.distanceTo[end];
    return { status: "found", cost, path, settled: tree.settledCount };
  }

  #enqueue(v: number, u: number, offer: number): void {
    const key = this.keyOf(offer, v, this.end);
    this.tree.reach(v, u, offer);
    this.queue.insert(v, key);
    this.recorder?.record(Event.reach, v, u, offer, key);
  }

  #keep(v: number, u: number, offer: number): void {
    if (this.recorder?.detailed) this.recorder.record(Event.keep, v, u, offer, offer);
  }

  #tooLate(v: number, u: number, offer: number): void {
    this.recorder?.record(Event.miss, v, u, offer, offer);
  }

  #lower(v: number, u: number, offer: number): void {
    const { tree, queue } = this;
    const isReopened = tree.isSettled(v);
    if (isReopened && reopensTooOften(++this.reopenedCount, tree.settledCount)) this.#dropEstimate();
    const key = this.keyOf(offer, v, this.end);
    if (isReopened) queue.insert(v, key);
    else queue.decreaseKey(v, key);
    tree.reach(v, u, offer);
    this.recorder?.record(Event.lower, v, u, offer, key);
  }

  /** Goes on as Dijkstra, which settles each node at most once more. */
  #dropEstimate(): void {
    if (this.keyOf === byDistance) return;
    this.keyOf = byDistance;
    const { tree, queue } = this;
    const waiting = Array.from({ length: queue.size }, () => queue.extract());
    for (const node of waiting) queue.insert(node, tree.distanceTo[node]);
  }
}

/**
 * The same loop with no end: settles every node within `budget` of a source, and lists them in that order. A list
 * longer than `maxSettled` was cut short.
 */
export function spread(search: DijkstraSearch, sources: Iterable<number>, budget: number): number[] {
  const settled: number[] = [];
  search.begin(sources, NO_NODE);
  while (search.queue.size > 0) {
    const u = search.queue.extract();
    if (isLower(budget, search.tree.distanceTo[u])) break;
    search.settle(u);
    settled.push(u);
    if (settled.length > search.maxSettled) break;
    search.relaxEdgesFrom(u);
  }
  return settled;
}

function byDistance(distance: number): number {
  return distance;
}

import { type Edges, edgesFor, isEnd } from "../core/edges.ts";
import { type Corrections, type Network, NO_NODE } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Recorder } from "../core/recorder.ts";
import type { Algorithm, Description, Problem, Solver } from "./algorithm.ts";
import { isLower } from "./rounding.ts";
import { Event } from "./trace.ts";
import { Tree } from "./tree.ts";

export const bellmanFord: Algorithm = {
  name: "Bellman–Ford",
  needs: ["no-clock", "whole-map"],
  uses: [],
  ties: null,
  doubt: (): null => null,
  prepare(problem: Problem): Solver {
    const rounds = new Rounds(problem.network);
    return Object.assign(rounds.solve.bind(rounds), { tree: rounds.tree });
  },
};

export function describeBellmanFord(): Description {
  return {
    summary: "Goes over the edges in rounds until nothing changes. It takes negative edges, and finds negative cycles.",
    pseudocode: [
      { text: "distance[start] = 0", role: "start", events: [Event.reach] },
      { text: "in rounds, until nothing changes:", events: [Event.round] },
      { text: "  for each edge from a changed u to v:" },
      { text: "    offer = distance[u] + cost" },
      { text: "    if v is new: set it to offer", events: [Event.reach] },
      { text: "    else if offer ≥ distance[v]: keep v", events: [Event.keep] },
      { text: "    else: lower v to offer", events: [Event.lower] },
      { text: "  if the parents form a loop: negative cycle", role: "negative-cycle" },
    ],
  };
}

/** The rounds of Bellman–Ford. Each passes over only the nodes that changed since their edges were last tried. */
export class Rounds {
  readonly tree: Tree;
  /** In the order first reached. */
  reached: number[] = [];
  private changed: number[] = [];
  private readonly isWaiting: Uint8Array;
  private readonly edges: Edges;
  private readonly corrections: Corrections | undefined;

  constructor(private readonly network: Network) {
    this.tree = new Tree(network.nodeCount);
    this.isWaiting = new Uint8Array(network.nodeCount);
    this.edges = edgesFor(network);
    this.corrections = network.negativeEdge?.correctionsFor(this.tree.distanceTo);
  }

  solve(start: number, end: number, recorder?: Recorder): Outcome {
    const cycle = this.spread([start], recorder);
    if (cycle) return { status: "negative-cycle", cycle };
    const { distanceTo } = this.tree;
    const ends = this.reached.filter((node) => isEnd(this.network, node, end));
    return this.tree.outcome(ends.sort((one, other) => distanceTo[one] - distanceTo[other])[0] ?? end);
  }

  /** Settles all that the sources can reach, or else returns a negative cycle among it. */
  spread(sources: Iterable<number>, recorder?: Recorder): Int32Array | null {
    const { tree, isWaiting } = this;
    tree.clear();
    // A search that was cut short leaves nodes waiting.
    for (const node of this.reached) isWaiting[node] = 0;
    this.reached = [];
    this.changed = [];
    for (const source of sources) this.#offer(source, NO_NODE, 0, recorder);
    let workSinceCheck = 0;
    for (let round = 1; this.changed.length > 0; round++) {
      recorder?.record(Event.round, NO_NODE, NO_NODE, round);
      const waiting = this.changed;
      this.changed = [];
      for (const node of waiting) this.#relax(node, recorder);
      // Looking for a loop passes over every reached node, so it waits until the rounds have done as much. A change
      // after as many rounds as there are nodes proves a loop, so there are never more rounds than that.
      workSinceCheck += waiting.length;
      if (!this.network.negativeEdge || Math.max(workSinceCheck, round) < this.reached.length) continue;
      workSinceCheck = 0;
      const cycle = this.network.negativeEdge.cycleIn(tree.parentOf, this.reached);
      if (cycle) return cycle;
    }
    for (const node of this.reached) tree.settle(node);
    return this.network.negativeEdge?.cycleIn(tree.parentOf, this.reached) ?? null;
  }

  #relax(node: number, recorder?: Recorder): void {
    const { edges } = this;
    this.isWaiting[node] = 0;
    const count = this.network.edgesFrom(node, edges);
    for (let i = 0; i < count; i++) this.#offer(edges.neighbour[i], node, edges.cost[i], recorder);
  }

  #offer(node: number, parent: number, cost: number, recorder?: Recorder): void {
    const { tree, corrections } = this;
    const known = tree.isReached(node);
    const distance = (parent === NO_NODE ? 0 : tree.distanceTo[parent]) + cost;
    const wins = corrections?.takesStep(node, parent, cost, !known) ?? isLower(distance, tree.distanceTo[node]);
    if (known && !wins) {
      if (recorder?.detailed) recorder.record(Event.keep, node, parent, distance);
      return;
    }
    tree.reach(node, parent, distance);
    recorder?.record(known ? Event.lower : Event.reach, node, parent, distance);
    if (!known) this.reached.push(node);
    if (this.isWaiting[node] === 0) this.changed.push(node);
    this.isWaiting[node] = 1;
  }
}

import type { Problem, Solver } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import type { Tree } from "../algorithms/tree.ts";
import { costAlong } from "../core/edges.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Recorder } from "../core/recorder.ts";
import { Nearest } from "./closest.ts";
import { LocalNetwork } from "./local-network.ts";

export type GoalOutcome =
  Outcome | { readonly status: "partial"; readonly cost: number; readonly path: Int32Array; readonly settled: number };

/**
 * One search to the cheapest of some ends, or with `closest` to the cell nearest them, which can stop and go on. It is
 * the algorithm's own loop, on buffers of its own that grow with what it meets.
 */
export class GoalSearch {
  readonly network: LocalNetwork;
  readonly solver: Solver;
  /** Of the cells settled so far. Null without `closest`. */
  private readonly nearest: Nearest | null;

  /** It stops at the first of `goals`, of which there must be one. Without `closest`, all of those are ends. */
  constructor(
    problem: Problem,
    start: number,
    private readonly ends: readonly number[],
    goals: readonly number[],
    private readonly recorder?: Recorder,
  ) {
    const { network, options } = problem;
    const nearest = options.closest ? new Nearest(network) : null;
    this.nearest = nearest;
    this.network = new LocalNetwork(network, start, goals, (node) => {
      if (nearest) for (const end of ends) nearest.consider(node, end);
    });
    const { standIn: algorithm = options.algorithm, uses } = ALGORITHMS[options.algorithm];
    // Every queue gives the same order, and buckets cannot grow.
    const queue = uses.includes("queue") && options.queue !== "buckets" ? options.queue : "auto";
    if (ALGORITHMS[algorithm].needs.includes("whole-map")) this.network.meetAll();
    this.solver = ALGORITHMS[algorithm].prepare({
      ...problem,
      network: this.network,
      options: { ...options, algorithm, queue },
    });
  }

  /** Goes as far as the problem's `maxSettled` allows. */
  begin(): GoalOutcome {
    return this.#translated(this.solver(0, this.network.end, this.recorder));
  }

  /** After a `limit`, goes on until it has settled that many nodes in all. */
  resume(maxSettled: number): GoalOutcome {
    return this.#translated(this.solver.resume?.(maxSettled) as Outcome);
  }

  #translated(outcome: Outcome): GoalOutcome {
    const { network, nearest } = this;
    if (outcome.status === "negative-cycle") return { ...outcome, cycle: network.originalsOf(outcome.cycle) };
    if (outcome.status === "found") {
      const path = network.originalsOf(outcome.path);
      return { ...outcome, path, status: nearest && !this.ends.includes(path[path.length - 1]) ? "partial" : "found" };
    }
    if (outcome.status !== "unreachable" || !nearest) return outcome;
    const tree = this.solver.tree as Tree;
    const cheapest = [...nearest.cells]
      .map((cell) => network.numberOf(cell))
      .reduce((best, node) => (tree.distanceTo[node] < tree.distanceTo[best] ? node : best));
    const path = tree.pathTo(cheapest);
    return { ...outcome, status: "partial", cost: costAlong(network, path), path: network.originalsOf(path) };
  }
}

/** All that the search has settled, as the whole network numbers them. */
export function settledBy({ network, solver }: GoalSearch): Int32Array {
  const tree = solver.tree as Tree;
  const settled = new Int32Array(network.nodeCount);
  let count = 0;
  for (let node = 0; node < network.nodeCount; node++) if (tree.isSettled(node)) settled[count++] = node;
  return network.originalsOf(settled.subarray(0, count));
}

import type { Algorithm, Description, Problem, Solver } from "./algorithm.ts";
import { DijkstraSearch, type KeyOf } from "./dijkstra.ts";
import { bestFirstLines } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";
import { treeFor } from "./tree.ts";

export const greedy: Algorithm = {
  name: "Greedy best-first",
  needs: ["no-clock", "end"],
  followsEdits: true,
  uses: ["queue", "heuristic", "maxSettled"],
  ties: "newest",
  doubt: () => "ignores-paid",
  prepare(problem: Problem): Solver {
    const variation = { keyOf: byEstimate(problem), maxSettled: problem.options.maxSettled, tree: treeFor(problem) };
    const search = new DijkstraSearch(problem.network, createQueue(problem, "newest"), variation);
    return search.solver();
  },
};

export function describeGreedy(): Description {
  return {
    summary: "Heads for whatever looks closest to the end, whatever it has cost so far.",
    pseudocode: bestFirstLines("least in estimate"),
  };
}

function byEstimate({ network, options }: Problem): KeyOf {
  const estimate = network.estimate(options.heuristic);
  // Any rate gives the same order but 0, which a free edge brings about.
  return estimate ? (_, node, end) => (estimate.rate || 1) * estimate.gap(node, end) : () => 0;
}

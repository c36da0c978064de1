import type { Algorithm, Description, Doubt, Problem, Solver } from "./algorithm.ts";
import { DijkstraSearch, type KeyOf, negativeEdgeDoubt, type Variation } from "./dijkstra.ts";
import { bestFirstLines } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";
import { denoised, isLower } from "./rounding.ts";
import { treeFor } from "./tree.ts";

export const astar: Algorithm = {
  name: "A*",
  needs: ["no-negative-edges", "end"],
  endsOnNegativeEdges: true,
  followsEdits: true,
  uses: ["queue", "heuristic", "weight", "maxSettled"],
  // Of equally promising nodes the newest is nearest the end, so open ground is crossed in a line.
  ties: "newest",
  doubt: (problem: Problem, end?: number): Doubt | null =>
    negativeEdgeDoubt(problem) ??
    overshootDoubt(problem) ??
    (problem.network.estimate(problem.options.heuristic)?.given?.doubt(end) ? "given-estimate" : null),
  prepare(problem: Problem): Solver {
    const search = new DijkstraSearch(problem.network, createQueue(problem, "newest"), aimedBy(problem));
    return search.solver();
  },
};

export function describeAstar(): Description {
  return {
    summary: "Dijkstra drawn towards the end by an estimate of what is left to pay.",
    pseudocode: bestFirstLines("least in distance + estimate"),
  };
}

export function aimedBy(problem: Problem): Variation {
  const { network, options, hooks } = problem;
  // A measured estimate never falls by more than a step costs, but a given one may, as may any with a hook. Negative
  // edges could make reopening go on for ever.
  const reopens = (hooks.length > 0 || !!network.estimate(options.heuristic)?.given) && !network.negativeEdge;
  return { keyOf: byDistanceAndEstimate(problem), reopens, maxSettled: options.maxSettled, tree: treeFor(problem) };
}

function byDistanceAndEstimate({ network, options }: Problem): KeyOf {
  const estimate = network.estimate(options.heuristic);
  if (!estimate) return (distance) => distance;
  // A caller's guess may be Infinity, which a weight of 0 would turn into NaN.
  const gap = options.weight === 0 ? () => 0 : estimate.gap;
  const factor = estimate.rate * options.weight;
  // A grid has many routes of equal cost, and rounding must not decide between them.
  if (network.grid) return (distance, node, end) => denoised(distance + factor * gap(node, end));
  return (distance, node, end) => distance + factor * gap(node, end);
}

/** Why the weighted estimate may exceed the true cost, or null if it never does. */
export function overshootDoubt({ network, hooks, options: { heuristic, weight, admissible } }: Problem): Doubt | null {
  if (weight > 1) return "weight";
  if (hooks.length > 0 && !admissible) return "hook";
  return isLower(1, weight * (network.estimate(heuristic)?.overshoot ?? 0)) ? "metric" : null;
}

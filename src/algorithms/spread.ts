import { acceptedProblem } from "../queries/refusal.ts";
import type { AnyMap, Problem } from "./algorithm.ts";
import { Rounds } from "./bellman-ford.ts";
import { BestFirst, byDistance } from "./best-first.ts";
import { ALGORITHMS } from "./catalogue.ts";
import { hasNegativeEdge } from "./dijkstra.ts";
import type { SearchOptions } from "./options.ts";
import { problemOf } from "./problem.ts";
import { createQueue } from "./queues/catalogue.ts";
import { isLower } from "./rounding.ts";
import type { Tree } from "./tree.ts";

/** `nodes` lists those within the budget, nearest first. The tree holds only until the next call. */
export type Spread = (
  sources: readonly number[],
  budget: number,
) => { readonly tree: Tree; readonly nodes: number[] } | { readonly cycle: Int32Array };

/**
 * A table of distances is exact or it is of no use, so all that the options decide is whether negative edges are
 * welcome: they are with `allowNegative`, or with an algorithm that is exact on them.
 */
export function exactProblem(map: AnyMap, options: SearchOptions): Problem {
  const problem = problemOf(map, options);
  const algorithm = ALGORITHMS[problem.options.algorithm];
  const isExactOnThem = !algorithm.needs.includes("no-negative-edges") && algorithm.doubt(problem) === null;
  if (hasNegativeEdge(map) && (options.allowNegative || isExactOnThem)) return problem;
  return acceptedProblem(map, { ...options, algorithm: "dijkstra" });
}

/** Finds the distances from the nearest source: by Dijkstra, or by Bellman–Ford if there is a negative edge. */
export function prepareSpread(problem: Problem): Spread {
  if (!hasNegativeEdge(problem.map)) {
    const search = new BestFirst(problem.space, createQueue(problem, "oldest"), byDistance);
    return (sources, budget) => ({ tree: search.tree, nodes: search.spread(sources, budget) });
  }
  const rounds = new Rounds(problem);
  const { tree } = rounds;
  return (sources, budget) => {
    const cycle = rounds.spread(sources);
    if (cycle) return { cycle };
    const nodes = rounds.reached.filter((node) => !isLower(budget, tree.distanceTo[node]));
    return { tree, nodes: nodes.sort((one, other) => tree.distanceTo[one] - tree.distanceTo[other]) };
  };
}

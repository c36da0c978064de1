import type { Problem } from "../algorithms/algorithm.ts";
import { Rounds } from "../algorithms/bellman-ford.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { DijkstraSearch, spread } from "../algorithms/dijkstra.ts";
import { createQueue } from "../algorithms/queues/catalogue.ts";
import { isLower } from "../algorithms/rounding.ts";
import { type Tree, treeFor } from "../algorithms/tree.ts";
import type { SearchMap } from "../core/map.ts";
import { type AnyOptions, problemOf } from "./problem.ts";
import { acceptedProblem } from "./refusal.ts";

/** Sources are places' own nodes. `nodes` lists all within the budget, copies too, nearest first. The tree holds only until the next call. */
export type Spread = (
  sources: readonly number[],
  budget: number,
) => { readonly tree: Tree; readonly nodes: number[] } | { readonly cycle: Int32Array };

/**
 * A table of distances is exact or it is of no use, so all that the options decide is whether negative edges are
 * welcome: they are with `allowNegative`, or with an algorithm that is exact on them.
 */
export function exactProblem<Place>(map: SearchMap<Place>, given: AnyOptions<Place>): Problem<Place> {
  const options = unaimed(given);
  const problem = problemOf(map, options);
  const algorithm = ALGORITHMS[problem.options.algorithm];
  const isExactOnThem = !algorithm.needs.includes("no-negative-edges") && algorithm.doubt(problem) === null;
  if (problem.network.negativeEdge && (options.allowNegative || isExactOnThem)) {
    if (problem.options.maxSettled === Infinity) return problem;
    return acceptedProblem(map, { ...options, algorithm: "bellman-ford" });
  }
  return acceptedProblem(map, { ...options, algorithm: "dijkstra" });
}

/** A table has no end to aim at, so it has no use for a function as heuristic, and no route to smooth. */
export function unaimed<Place>(options: AnyOptions<Place>): AnyOptions<Place> {
  const heuristic = typeof options.heuristic === "function" ? undefined : options.heuristic;
  return { ...options, heuristic, smooth: false };
}

/** Finds the distances from the nearest source: by Dijkstra, or by Bellman–Ford if there is a negative edge. */
export function prepareSpread(problem: Problem): Spread {
  const spreadFrom = prepareSpreadOfNodes(problem);
  const { copies } = problem.network.places;
  return copies
    ? (sources, budget) => spreadFrom([...sources, ...sources.map(copies.departureOf)], budget)
    : spreadFrom;
}

function prepareSpreadOfNodes(problem: Problem): Spread {
  if (!problem.network.negativeEdge) {
    const search = new DijkstraSearch(problem.network, createQueue(problem, "oldest"), {
      ...problem.options,
      tree: treeFor(problem),
    });
    return (sources, budget) => ({ tree: search.tree, nodes: spread(search, sources, budget) });
  }
  const rounds = new Rounds(problem.network);
  const { tree } = rounds;
  return (sources, budget) => {
    const cycle = rounds.spread(sources);
    if (cycle) return { cycle };
    const nodes = rounds.reached.filter((node) => !isLower(budget, tree.distanceTo[node]));
    return { tree, nodes: nodes.sort((one, other) => tree.distanceTo[one] - tree.distanceTo[other]) };
  };
}

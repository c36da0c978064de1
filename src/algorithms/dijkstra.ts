import { Graph } from "../graph/graph.ts";
import type { Algorithm, AnyMap, Problem, Solver } from "./algorithm.ts";
import { BestFirst, byDistance } from "./best-first.ts";
import { bestFirstLines } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";

export const dijkstra: Algorithm = {
  name: "Dijkstra",
  summary: "Settles the nearest node first, and so finds the cheapest route.",
  pseudocode: bestFirstLines("the nearest in the queue"),
  needs: ["no-negative-edges"],
  bravesNegativeEdges: true,
  uses: ["queue"],
  ties: "oldest",
  doubt: negativeEdgeDoubt,
  prepare(problem: Problem): Solver {
    const search = new BestFirst(problem.space, createQueue(problem, "oldest"), byDistance);
    return (start, end, recorder) => search.solve(start, end, recorder);
  },
};

export function hasNegativeEdge(map: AnyMap): boolean {
  return map instanceof Graph && map.costRange().cheapest < 0;
}

export function negativeEdgeDoubt({ map }: Problem): string | null {
  if (!hasNegativeEdge(map)) return null;
  return "A negative edge can undercut a node that is already settled, so the route may not be the cheapest.";
}

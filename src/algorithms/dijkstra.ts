import { Graph } from "../graph/graph.ts";
import type { Algorithm, AnyMap, Problem, Solver } from "./algorithm.ts";
import { BestFirst, byDistance } from "./best-first.ts";
import { createQueue } from "./queues/table.ts";
import { Event } from "./trace.ts";

export const dijkstra: Algorithm = {
  name: "Dijkstra",
  summary: "Settles the nearest node first, and so finds the cheapest route.",
  pseudocode: [
    { text: "queue the start at distance 0" },
    { text: "while the queue is not empty:" },
    { text: "  settle u, the nearest in the queue", events: [Event.settle] },
    { text: "  if u is the end: stop" },
    { text: "  for each edge from u to v:" },
    { text: "    offer = distance[u] + cost" },
    { text: "    if v is new: queue it at offer", events: [Event.reach] },
    { text: "    else if offer ≥ distance[v]: keep v", events: [Event.keep] },
    { text: "    else if v is settled: too late", events: [Event.miss] },
    { text: "    else: lower v to offer", events: [Event.lower] },
  ],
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

import type { Algorithm, Problem, Solver } from "./algorithm.ts";
import { BestFirst } from "./best-first.ts";
import { estimateFor } from "./estimate.ts";
import { createQueue } from "./queues/table.ts";
import { Event } from "./trace.ts";

export const greedy: Algorithm = {
  name: "Greedy best-first",
  summary: "Heads for whatever looks closest to the end, whatever it has cost so far.",
  pseudocode: [
    { text: "queue the start at distance 0" },
    { text: "while the queue is not empty:" },
    { text: "  settle u, least in estimate", events: [Event.settle] },
    { text: "  if u is the end: stop" },
    { text: "  for each edge from u to v:" },
    { text: "    offer = distance[u] + cost" },
    { text: "    if v is new: queue it at offer", events: [Event.reach] },
    { text: "    else if offer ≥ distance[v]: keep v", events: [Event.keep] },
    { text: "    else if v is settled: too late", events: [Event.miss] },
    { text: "    else: lower v to offer", events: [Event.lower] },
  ],
  needs: ["end"],
  uses: ["queue", "heuristic"],
  ties: "newest",
  doubt: (): string => "Greedy search ignores what a route has cost so far, so it may not be the cheapest.",
  prepare(problem: Problem): Solver {
    const { gap, rate } = estimateFor(problem);
    // Any rate gives the same order but 0, which a free edge brings about.
    const factor = rate || 1;
    const search = new BestFirst(
      problem.space,
      createQueue(problem, "newest"),
      (_, node, end) => factor * gap(node, end),
    );
    return (start, end, recorder) => search.solve(start, end, recorder);
  },
};

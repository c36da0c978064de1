import type { Algorithm, Problem, Solver } from "./algorithm.ts";
import { BestFirst } from "./best-first.ts";
import { estimateFor } from "./estimate.ts";
import { bestFirstLines } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";

export const greedy: Algorithm = {
  name: "Greedy best-first",
  summary: "Heads for whatever looks closest to the end, whatever it has cost so far.",
  pseudocode: bestFirstLines("least in estimate"),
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

import type { Doubt, Problem } from "./algorithm.ts";
import { ALGORITHMS } from "./catalogue.ts";

/** Apart from the algorithms, so that a program which only reads `guaranteed` bundles none of these words. */
const SENTENCES: Record<Doubt, (problem: Problem, end: number) => string | null> = {
  "negative-edge": () =>
    "A negative edge can undercut a node that is already settled, so the route may not be the cheapest.",
  weight: ({ options }) =>
    `A weight of ${options.weight} lets the estimate overshoot, so the route may not be the cheapest.`,
  hook: ({ hooks }) =>
    `With ${hooks[0]}, the estimate may overshoot, so the route may not be the cheapest. If it cannot, set admissible.`,
  metric({ network, options: { heuristic } }) {
    const name = heuristic === "manhattan" ? "Manhattan" : heuristic;
    const where = network.grid?.moves === 6 ? "among hexagons" : "on diagonals";
    return `The ${name} estimate overshoots ${where}, so the route may not be the cheapest.`;
  },
  "given-estimate": ({ network, options }, end) => network.estimate(options.heuristic)?.given?.doubt(end) ?? null,
  "ignores-paid": () => "Greedy search ignores what a route has cost so far, so it may not be the cheapest.",
  "counts-steps": () =>
    "Breadth-first search counts steps and not what they cost, so the route may not be the cheapest.",
  "first-route": () => "Depth-first search takes the first route it comes upon, which may not be the cheapest.",
};

/** Why the route to one of these ends may not be the cheapest, or null where it is promised to be. */
export function doubtInWords(problem: Problem, ends: readonly number[]): string | null {
  for (const end of ends) {
    const doubt = ALGORITHMS[problem.options.algorithm].doubt(problem, end);
    if (doubt) return SENTENCES[doubt](problem, end);
  }
  return null;
}

import { Board } from "../board/board.ts";
import type { Algorithm, Problem, Solver } from "./algorithm.ts";
import { BestFirst, type KeyOf } from "./best-first.ts";
import { negativeEdgeDoubt } from "./dijkstra.ts";
import { estimateFor, overshootDoubt } from "./estimate.ts";
import { bestFirstLines } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";
import { denoised } from "./rounding.ts";

export const astar: Algorithm = {
  name: "A*",
  summary: "Dijkstra drawn towards the end by an estimate of what is left to pay.",
  pseudocode: bestFirstLines("least in distance + estimate"),
  needs: ["no-negative-edges", "end"],
  bravesNegativeEdges: true,
  uses: ["queue", "heuristic", "weight"],
  // Of equally promising nodes the newest is nearest the end, so open ground is crossed in a line.
  ties: "newest",
  doubt: (problem: Problem): string | null => negativeEdgeDoubt(problem) ?? overshootDoubt(problem),
  prepare(problem: Problem): Solver {
    const search = new BestFirst(problem.space, createQueue(problem, "newest"), byDistanceAndEstimate(problem));
    return (start, end, recorder) => search.solve(start, end, recorder);
  },
};

export function byDistanceAndEstimate(problem: Problem): KeyOf {
  const { gap, rate } = estimateFor(problem);
  const factor = rate * problem.options.weight;
  // A board has many routes of equal cost, and rounding must not decide between them.
  if (problem.map instanceof Board) return (distance, node, end) => denoised(distance + factor * gap(node, end));
  return (distance, node, end) => distance + factor * gap(node, end);
}

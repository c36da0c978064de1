import type { CostRange } from "../../core/cost-range.ts";
import type { Grid } from "../../core/map.ts";
import type { Algorithm, Description, Problem, Solver } from "../algorithm.ts";
import { aimedBy, overshootDoubt } from "../astar.ts";
import { DijkstraSearch } from "../dijkstra.ts";
import { bestFirstLines } from "../pseudocode.ts";
import { createQueue } from "../queues/catalogue.ts";
import type { Tree } from "../tree.ts";
import { Jumps } from "./jumps.ts";

export const jps: Algorithm = {
  name: "Jump point search",
  needs: ["no-clock", "grid", "fixed-costs", "no-portals", "uniform-costs", "eight-moves", "end"],
  followsEdits: true,
  uses: ["queue", "heuristic", "weight", "maxSettled"],
  standIn: "astar",
  ties: "newest",
  doubt: overshootDoubt,
  prepare,
};

export function describeJps(): Description {
  return {
    summary: "A* that leaps across even ground, and queues only the cells where a route might turn.",
    pseudocode: bestFirstLines("least in distance + estimate", [
      "  for each way on that is no detour:",
      "    jump to v, the next place to turn",
      "    offer = distance[u] + the jump's cost",
    ]),
  };
}

function prepare(problem: Problem): Solver {
  const grid = problem.network.grid as Grid;
  const cellCost = (problem.network.costs() as CostRange).cheapest;
  const variation = aimedBy(problem);
  const jumps = new Jumps(grid, cellCost, (variation.tree as Tree).parentOf);
  const search = new DijkstraSearch(jumps, createQueue(problem, "newest"), variation);
  return (start, end, recorder) => {
    jumps.aim(start, end);
    const outcome = search.solve(start, end, recorder);
    if (recorder) recorder.counts.scanned += jumps.scanned;
    return outcome.status === "found" ? { ...outcome, ...stepByStep(grid, cellCost, outcome.path) } : outcome;
  };
}

/** Fills in the cells between jump points. */
function stepByStep({ width }: Grid, cellCost: number, jumpPoints: Int32Array): { path: Int32Array; cost: number } {
  const cells = [jumpPoints[0]];
  let cost = 0;
  for (let i = 1; i < jumpPoints.length; i++) {
    const [from, to] = [jumpPoints[i - 1], jumpPoints[i]];
    const across = Math.sign((to % width) - (from % width));
    const down = Math.sign(((to / width) | 0) - ((from / width) | 0));
    const stride = (down * width + across) | 0;
    const stepCost = across === 0 || down === 0 ? cellCost : cellCost * Math.SQRT2;
    for (let cell = from; cell !== to; cost += stepCost) {
      cell += stride;
      cells.push(cell);
    }
  }
  return { path: new Int32Array(cells), cost };
}

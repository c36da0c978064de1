import type { Board } from "../board/board.ts";
import type { Algorithm, Problem, Solver } from "./algorithm.ts";
import { byDistanceAndEstimate } from "./astar.ts";
import { BestFirst } from "./best-first.ts";
import { overshootDoubt } from "./estimate.ts";
import { JumpSpace } from "./jump-space.ts";
import { bestFirstLines } from "./pseudocode.ts";
import { createQueue } from "./queues/catalogue.ts";
import { Tree } from "./tree.ts";

export const jps: Algorithm = {
  name: "Jump point search",
  summary: "A* that leaps across even ground, and queues only the cells where a route might turn.",
  pseudocode: bestFirstLines("least in distance + estimate", [
    "  for each way on that is no detour:",
    "    jump to v, the next place to turn",
    "    offer = distance[u] + the jump's cost",
  ]),
  needs: ["board", "uniform-costs", "eight-moves", "end"],
  uses: ["queue", "heuristic", "weight"],
  ties: "newest",
  doubt: overshootDoubt,
  prepare,
};

function prepare(problem: Problem): Solver {
  const board = problem.map as Board;
  const tree = new Tree(problem.space.nodeCount);
  const jumps = new JumpSpace(board, tree.parentOf);
  const search = new BestFirst(jumps, createQueue(problem, "newest"), byDistanceAndEstimate(problem), tree);
  return (start, end, recorder) => {
    jumps.aimAt(end);
    const outcome = search.solve(start, end, recorder);
    if (recorder) recorder.counts.scanned += jumps.scanned;
    return outcome.status === "found" ? { ...outcome, ...stepByStep(board, outcome.path) } : outcome;
  };
}

/** Fills in the cells between jump points. */
function stepByStep(board: Board, jumpPoints: Int32Array): { path: Int32Array; cost: number } {
  const cells = [jumpPoints[0]];
  const { cheapest } = board.costRange();
  let cost = 0;
  for (let i = 1; i < jumpPoints.length; i++) {
    const from = board.pointOf(jumpPoints[i - 1]);
    const to = board.pointOf(jumpPoints[i]);
    const stride = (Math.sign(to.y - from.y) * board.width + Math.sign(to.x - from.x)) | 0;
    const stepCost = from.x === to.x || from.y === to.y ? cheapest : cheapest * Math.SQRT2;
    for (let cell = jumpPoints[i - 1]; cell !== jumpPoints[i]; cost += stepCost) {
      cell += stride;
      cells.push(cell);
    }
  }
  return { path: new Int32Array(cells), cost };
}

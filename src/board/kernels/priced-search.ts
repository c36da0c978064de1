import { LazyHeap } from "../../algorithms/queues/lazy-heap.ts";
import { Tree } from "../../algorithms/tree.ts";
import type { Estimate } from "../../core/estimate.ts";
import { type Kernel, NO_NODE, type StepCost } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { Point } from "../board.ts";
import type { BoardNetwork } from "../network.ts";
import { ACROSS, DOWN, firstOf } from "../topology.ts";
import { SAME } from "./cell-labels.ts";

/**
 * A* with the caller's step costs, or Dijkstra if `rate` is 0. It asks the price only of steps that could lower a
 * distance, and reopens a cell when it must.
 */
export class PricedSearch implements Kernel {
  private readonly tree: Tree;
  private readonly gap: Estimate["gap"];
  private readonly heap = new LazyHeap();
  /** What the step into each cell cost. */
  private readonly priceOf: Float64Array;
  /** Cells whose key is `leastKey`. The newest goes first, so that open ground is crossed in a line. */
  private tied: number[] = [];
  private leastKey = 0;

  constructor(
    private readonly network: BoardNetwork,
    private readonly rate: number,
    private readonly stepCost: StepCost<Point>,
  ) {
    this.tree = new Tree(network.nodeCount);
    this.priceOf = new Float64Array(network.nodeCount);
    this.gap = network.estimate("auto").gap;
  }

  solve(start: number, end: number): Outcome {
    const { tree, heap } = this;
    tree.clear();
    tree.reach(start, NO_NODE, 0);
    this.tied = [];
    heap.size = 0;
    heap.push(start, this.rate * this.gap(start, end));
    while (this.tied.length > 0 || heap.size > 0) {
      if (this.tied.length === 0) this.leastKey = heap.leastKey;
      const cell = this.tied.pop() ?? heap.pop();
      if (tree.isSettled(cell)) continue;
      tree.settle(cell);
      if (cell === end) break;
      this.expand(cell, end);
    }
    const outcome = tree.outcome(end);
    if (outcome.status !== "found") return outcome;
    // A reopened cell may have made the route cheaper than the end has heard.
    return { ...outcome, cost: outcome.path.subarray(1).reduce((total, cell) => total + this.priceOf[cell], 0) };
  }

  private expand(cell: number, end: number): void {
    const { tree, network, rate } = this;
    const { distanceTo } = tree;
    const distance = distanceTo[cell];
    const from = network.places.placeOf(cell);
    const { x, y } = from;
    for (let exits = network.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = cell + network.strides[direction];
      const isReached = tree.isReached(next);
      if (isReached && distanceTo[next] <= distance) continue;
      const to = { x: x + ACROSS[direction], y: y + DOWN[direction] };
      const price = this.stepCost(from, to, network.stepCost(cell, next, direction));
      const offer = distance + price;
      if (price === Infinity || (isReached && offer * SAME >= distanceTo[next])) continue;
      tree.reach(next, cell, offer);
      this.priceOf[next] = price;
      const key = rate > 0 ? offer + rate * this.gap(next, end) : offer;
      if (key <= this.leastKey * SAME && key * SAME >= this.leastKey) this.tied.push(next);
      else this.heap.push(next, key);
    }
  }
}

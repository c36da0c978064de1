import { LazyHeap } from "../../algorithms/queues/lazy-heap.ts";
import { reopensTooOften, type Tree } from "../../algorithms/tree.ts";
import type { Kernel } from "../../core/kernel.ts";
import { NO_NODE, type StepCost } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { Point } from "../board.ts";
import type { BoardNetwork } from "../network.ts";
import { ACROSS, DOWN, firstOf } from "../topology.ts";
import { SAME } from "./bucket-search.ts";

/**
 * A* with the caller's step costs, or Dijkstra if `rate` is 0. It asks the price only of steps that could lower a
 * distance, and reopens a cell when it must.
 */
export class PricedSearch implements Kernel {
  private readonly heap = new LazyHeap();
  /** Cells whose key is `leastKey`. The newest goes first, so that open ground is crossed in a line. */
  private tied: number[] = [];
  private leastKey = 0;
  private reopenedCount = 0;

  constructor(
    private readonly network: BoardNetwork,
    private readonly rate: number,
    private readonly stepCost: StepCost<Point>,
    private readonly tree: Tree,
  ) {}

  solve(start: number, end: number): Outcome {
    const { tree } = this;
    tree.clear();
    if (!this.#search(start, end, this.rate)) {
      const { settledCount } = tree;
      tree.clear();
      tree.settledCount = settledCount;
      this.#search(start, end, 0);
    }
    const outcome = tree.outcome(end);
    // A reopened cell may have made the route cheaper than the end has heard.
    return outcome.status === "found" ? { ...outcome, cost: this.#priceOf(outcome.path) } : outcome;
  }

  /** False if it gave up, as the estimate did more harm than good. */
  #search(start: number, end: number, rate: number): boolean {
    const { tree, heap } = this;
    this.reopenedCount = 0;
    tree.reach(start, NO_NODE, 0);
    this.tied = [];
    heap.size = 0;
    heap.push(start, rate * this.network.estimate("auto").gap(start, end));
    const goal = this.network.places.placeOf(end);
    while (this.tied.length > 0 || heap.size > 0) {
      if (this.tied.length === 0) this.leastKey = heap.leastKey;
      const cell = this.tied.pop() ?? heap.pop();
      if (tree.isSettled(cell)) continue;
      tree.settle(cell);
      if (cell === end) break;
      this.#expand(cell, goal, rate);
      if (reopensTooOften(this.reopenedCount, tree.settledCount)) return false;
    }
    return true;
  }

  #priceOf(path: Int32Array): number {
    const { network } = this;
    const { places } = network;
    let total = 0;
    for (let step = 1; step < path.length; step++) {
      const [from, to] = [places.placeOf(path[step - 1]), places.placeOf(path[step])];
      const direction = ACROSS.findIndex((across, way) => across === to.x - from.x && DOWN[way] === to.y - from.y);
      total += this.stepCost(from, to, network.stepCost(path[step - 1], path[step], direction));
    }
    return total;
  }

  #expand(cell: number, goal: Point, rate: number): void {
    const { tree, network } = this;
    const { distanceTo } = tree;
    const distance = distanceTo[cell];
    const from = network.places.placeOf(cell);
    const { x, y } = from;
    const { metric, rowShift, columnShift } = network.topology;
    const goalX = goal.x + rowShift * (goal.y & 1);
    const goalY = goal.y + columnShift * (goal.x & 1);
    for (let exits = network.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = cell + network.strides[direction];
      const isReached = tree.isReached(next);
      if (isReached && distanceTo[next] <= distance) continue;
      const toX = x + ACROSS[direction];
      const toY = y + DOWN[direction];
      const price = this.stepCost(from, { x: toX, y: toY }, network.stepCost(cell, next, direction));
      const offer = distance + price;
      if (price === Infinity || (isReached && offer * SAME >= distanceTo[next])) continue;
      if (tree.isSettled(next)) this.reopenedCount++;
      tree.reach(next, cell, offer);
      const across = Math.abs(toX + rowShift * (toY & 1) - goalX);
      const key = offer + rate * metric(across, Math.abs(toY + columnShift * (toX & 1) - goalY));
      if (key <= this.leastKey * SAME && key * SAME >= this.leastKey) this.tied.push(next);
      else this.heap.push(next, key);
    }
  }
}

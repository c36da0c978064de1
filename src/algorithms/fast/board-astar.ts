import { ACROSS, type BoardSpace, DOWN, firstOf, LENGTHS } from "../../board/board-space.ts";
import type { Outcome } from "../algorithm.ts";
import { LazyHeap } from "../queues/lazy-heap.ts";
import { CellLabels } from "./cell-labels.ts";

/** Keys and distances closer than this factor differ only by rounding. */
const SAME = 1 + 1e-13;

/**
 * A* on a board with the automatic estimate. A step straight for the end over the cheapest ground leaves the key as it
 * is, and so goes on a stack and never enters the heap.
 */
export class BoardAstar {
  private readonly space: BoardSpace;
  private readonly labels: CellLabels;
  private readonly heap = new LazyHeap();
  private readonly rate: number;
  /** What a diagonal saves over two straight steps. */
  private readonly saving: number;
  /** Cells whose key is `key`, the least there is. */
  private tied: number[] = [];
  private key = 0;
  private endX = 0;
  private endY = 0;

  /** With a rate of 0 it is Dijkstra. */
  constructor(space: BoardSpace, rate: number) {
    this.space = space;
    this.labels = new CellLabels(space);
    this.rate = rate;
    this.saving = space.maxDegree === 8 ? 2 - Math.SQRT2 : 0;
  }

  solve(start: number, end: number): Outcome {
    const { labels, heap } = this;
    const from = this.space.board.pointOf(start);
    ({ x: this.endX, y: this.endY } = this.space.board.pointOf(end));
    labels.restart(start);
    heap.size = 0;
    this.tied = [start];
    this.key = this.estimate(from.x, from.y);
    while (this.tied.length > 0 || heap.size > 0) {
      if (this.tied.length === 0) this.key = heap.leastKey;
      const cell = this.tied.pop() ?? heap.pop();
      if (!labels.settle(cell)) continue;
      if (cell === end) break;
      this.expand(cell);
    }
    return labels.outcome(start, end);
  }

  private estimate(x: number, y: number): number {
    const across = Math.abs(x - this.endX);
    const down = Math.abs(y - this.endY);
    return this.rate * (across + down - this.saving * Math.min(across, down));
  }

  private expand(cell: number): void {
    const { labels } = this;
    const { distanceTo } = labels;
    const { strides } = this.space;
    const { terrain, width } = this.space.board;
    const distance = distanceTo[cell];
    const y = (cell / width) | 0;
    const x = cell - y * width;
    for (let exits = labels.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = cell + strides[direction];
      const known = distanceTo[next];
      const offer = distance + terrain[next] * LENGTHS[direction];
      if (known !== 0 && (offer * SAME >= known || labels.isSettled(next))) continue;
      labels.reach(next, direction, offer);
      const key = offer + this.estimate(x + ACROSS[direction], y + DOWN[direction]);
      if (key <= this.key * SAME) this.tied.push(next);
      else this.heap.push(next, key);
    }
  }
}

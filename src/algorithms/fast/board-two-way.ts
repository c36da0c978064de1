import { type BoardSpace, firstOf, LENGTHS } from "../../board/board-space.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../algorithm.ts";
import { joinedRoute } from "../bidirectional.ts";
import { LazyHeap } from "../queues/lazy-heap.ts";
import { CellLabels } from "./cell-labels.ts";

interface Side {
  readonly labels: CellLabels;
  readonly heap: LazyHeap;
}

/** Two-way Dijkstra on a board. Two sets of labels take little more memory than the shared loop takes for one search. */
export class BoardTwoWay {
  private readonly space: BoardSpace;
  private readonly forward: Side;
  private readonly backward: Side;
  private meeting = NO_NODE;
  private best = Infinity;

  constructor(space: BoardSpace) {
    this.space = space;
    this.forward = { labels: new CellLabels(space), heap: new LazyHeap() };
    this.backward = { labels: new CellLabels(space), heap: new LazyHeap() };
  }

  solve(start: number, end: number): Outcome {
    if (start === end) return { status: "found", cost: 0, path: Int32Array.of(start), settled: 1 };
    const { forward, backward } = this;
    restart(forward, start);
    restart(backward, end);
    this.best = Infinity;
    for (
      let side = forward, other = backward;
      side.heap.size > 0 && other.heap.size > 0;
      [side, other] = [other, side]
    ) {
      if (side.heap.leastKey + other.heap.leastKey >= this.best) break;
      const cell = side.heap.pop();
      if (side.labels.settle(cell)) this.expand(cell, side, other.labels.distanceTo);
    }
    const settled = forward.labels.settledCount + backward.labels.settledCount;
    if (this.best === Infinity) return { status: "unreachable", settled };
    const there = forward.labels.pathTo(this.meeting);
    const back = backward.labels.pathTo(this.meeting);
    return { status: "found", ...joinedRoute(this.space, there, back), settled };
  }

  private expand(cell: number, side: Side, remainingFrom: Float64Array): void {
    const { labels, heap } = side;
    const { distanceTo } = labels;
    const { strides, board } = this.space;
    for (let exits = this.space.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = cell + strides[direction];
      // Backward, a step costs the cell that is left.
      const offer = distanceTo[cell] + board.terrain[side === this.forward ? next : cell] * LENGTHS[direction];
      if (distanceTo[next] !== 0 && offer >= distanceTo[next]) continue;
      labels.reach(next, direction, offer);
      heap.push(next, offer);
      if (remainingFrom[next] === 0 || offer + remainingFrom[next] >= this.best) continue;
      this.meeting = next;
      this.best = offer + remainingFrom[next];
    }
  }
}

function restart({ labels, heap }: Side, source: number): void {
  labels.restart(source);
  heap.size = 0;
  heap.push(source, 0);
}

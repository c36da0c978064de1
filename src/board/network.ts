import type { CostRange } from "../core/cost-range.ts";
import type { Edges } from "../core/edges.ts";
import { type Estimate, type HeuristicId, isMetric, METRICS, type Metric } from "../core/estimate.ts";
import type { Kernel, KernelJob } from "../core/kernel.ts";
import type { Grid, Network, StepRules } from "../core/map.ts";
import type { Board, Point } from "./board.ts";
import { kernelFor } from "./kernels/catalogue.ts";
import { firstOf, type Topology, topologyOf } from "./topology.ts";

/** A board as a topology and a step cost. No edge is stored. */
export class BoardNetwork implements Network<Point> {
  readonly noun = "board";
  readonly negativeEdge = null;
  readonly places: Board;
  readonly grid: Grid;
  readonly nodeCount: number;
  readonly maxDegree: number;
  readonly topology: Topology;
  /** What a step in each direction adds to a cell's number. */
  readonly strides: Int32Array;
  readonly backward: boolean;
  readonly hasPortals: boolean = false;
  private readonly factsSeen: number;

  constructor(board: Board, { moves = board.moves, cutCorners = false }: StepRules, backward = false) {
    const { width, height, walls, edits } = board;
    this.places = board;
    this.grid = { width, height, walls, edits, moves, cutCorners, costs: () => board.costRange() };
    this.nodeCount = board.nodeCount;
    this.maxDegree = moves;
    this.topology = topologyOf({ moves, stagger: board.stagger });
    this.strides = Int32Array.of(1, width, -1, -width, width + 1, width - 1, -width - 1, 1 - width);
    this.backward = backward;
    this.factsSeen = board.factChanges + board.portals.revision;
  }

  catchUp(): boolean {
    const board = this.places.sizing?.current() ?? this.places;
    return this.factsSeen === board.factChanges + board.portals.revision;
  }

  /** A step costs its length times the cell entered. Turned round, that is the cell left. */
  stepCost(cell: number, next: number, direction: number): number {
    return this.places.terrain[this.backward ? cell : next] * this.topology.lengths[direction];
  }

  exitsOf(cell: number): number {
    return this.topology.exitsOf(this.grid, cell);
  }

  edgesFrom(cell: number, { neighbour, cost }: Edges): number {
    if (!this.places.isOpen(cell)) return 0;
    let count = 0;
    for (let exits = this.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = cell + this.strides[direction];
      neighbour[count] = next;
      cost[count++] = this.stepCost(cell, next, direction);
    }
    return count;
  }

  costs(): CostRange | null {
    return this.places.costRange();
  }

  estimate(heuristic: HeuristicId): Estimate {
    const { width } = this.grid;
    const { rowShift, columnShift, rowHeight, columnWidth, metric, lengths } = this.topology;
    const measure: Metric = isMetric(heuristic)
      ? (across, down) => METRICS[heuristic](across * columnWidth, down * rowHeight)
      : metric;
    const [slipX, slipY] = [rowShift, columnShift].map(Math.abs);
    return {
      gap(cell: number, end: number): number {
        const y = (cell / width) | 0;
        const endY = (end / width) | 0;
        const x = cell - y * width;
        const endX = end - endY * width;
        // Among squares these stay whole numbers, and never become the float −0.
        const across = x - endX + (rowShift && rowShift * ((y & 1) - (endY & 1)));
        const down = y - endY + (columnShift && columnShift * ((x & 1) - (endX & 1)));
        return measure(Math.abs(across), Math.abs(down));
      },
      rate: this.places.costRange().cheapest,
      // No measure overshoots a straight step by more than it does a diagonal one.
      overshoot: lengths.length > 4 ? Math.max(1, measure(1 - slipX, 1 - slipY) / lengths[4]) : 1,
      whole: Number.isInteger(measure(1 + slipX, 1 + slipY)),
    };
  }

  reversed(): BoardNetwork {
    return new BoardNetwork(this.places, this.grid, !this.backward);
  }

  kernel(job: KernelJob<Point>): Kernel | null {
    return kernelFor(this, job);
  }
}

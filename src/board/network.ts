import type { CostRange } from "../core/cost-range.ts";
import { type Estimate, type HeuristicId, METRICS } from "../core/estimate.ts";
import type { Edges, Grid, Kernel, KernelJob, Network, StepRules } from "../core/map.ts";
import type { Board, Point } from "./board.ts";
import { kernelFor } from "./kernels/catalogue.ts";
import { ACROSS, DOWN, firstOf, TOPOLOGIES, type Topology } from "./topology.ts";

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

  constructor(board: Board, { moves = board.moves, cutCorners = false }: StepRules, backward = false) {
    const { width, height, walls, revision } = board;
    this.places = board;
    this.grid = { width, height, walls, revision, moves, cutCorners };
    this.nodeCount = board.nodeCount;
    this.maxDegree = moves;
    this.topology = TOPOLOGIES[moves];
    this.strides = Int32Array.of(1, width, -1, -width, width + 1, width - 1, -width - 1, 1 - width);
    this.backward = backward;
  }

  /** A step costs its length times the cell entered. Turned round, that is the cell left. */
  stepCost(cell: number, next: number, direction: number): number {
    return this.places.terrain[this.backward ? cell : next] * this.topology.lengths[direction];
  }

  exitsOf(cell: number): number {
    return this.topology.exitsOf(this.grid, cell);
  }

  edgesFrom(cell: number, { neighbour, cost }: Edges): number {
    let count = 0;
    for (let exits = this.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const direction = firstOf(exits);
      const next = cell + this.strides[direction];
      neighbour[count] = next;
      cost[count++] = this.stepCost(cell, next, direction);
    }
    return count;
  }

  costs(): CostRange {
    return this.places.costRange();
  }

  estimate(heuristic: HeuristicId): Estimate {
    const { width } = this.grid;
    const metric = heuristic === "auto" ? this.topology.metric : METRICS[heuristic];
    const spans = Array.from(this.topology.lengths, (_, way) => metric(Math.abs(ACROSS[way]), Math.abs(DOWN[way])));
    return {
      gap(cell: number, end: number): number {
        const y = (cell / width) | 0;
        const endY = (end / width) | 0;
        return metric(Math.abs(cell - end - (y - endY) * width), Math.abs(y - endY));
      },
      rate: this.costs().cheapest,
      overshoot: Math.max(...spans.map((span, direction) => span / this.topology.lengths[direction])),
      whole: Number.isInteger(metric(1, 1)),
    };
  }

  reversed(): BoardNetwork {
    return new BoardNetwork(this.places, this.grid, !this.backward);
  }

  countEdges(): number {
    const { walls } = this.grid;
    let count = 0;
    for (let cell = 0; cell < walls.length; cell++) {
      if (walls[cell] === 0) for (let exits = this.exitsOf(cell); exits !== 0; exits &= exits - 1) count++;
    }
    return count;
  }

  kernel(job: KernelJob): Kernel | null {
    return kernelFor(this, job);
  }
}

import type { Edges } from "../../core/edges.ts";
import { type Estimate, type HeuristicId, isMetric, METRICS, type Metric } from "../../core/estimate.ts";
import type { Kernel, KernelJob } from "../../core/kernel.ts";
import type { StepRules } from "../../core/map.ts";
import { makeAnew } from "../../core/reuse.ts";
import type { Board, Point } from "../board.ts";
import { BoardNetwork } from "../network.ts";
import { addPortalEdges, throughPortals } from "../portal-network.ts";
import type { HeightBoard } from "./height-board.ts";
import { leastCost, leastRate, slopeCost } from "./land.ts";
import { SlopeSearch, slopeLabelsFor } from "./slope-search.ts";

/** A board whose steps cost by their slope. A larger unit has the height of its top left cell. */
export class SlopeNetwork extends BoardNetwork {
  override readonly hasPortals = !this.places.portals.isEmpty;
  override readonly maxDegree = this.grid.moves + this.places.portals.maxDegree;
  /** In metres, of a step in each direction. */
  readonly runs: Float64Array;
  private readonly heightsSeen: number;

  /** `board` is `source` as the unit finds it. */
  constructor(
    readonly source: HeightBoard,
    board: Board,
    rules: StepRules,
    backward = false,
  ) {
    super(board, rules, backward);
    const { cellWidth: across, cellHeight: down } = source.land;
    this.runs = Float64Array.of(across, down, across, down, 0, 0, 0, 0).fill(Math.hypot(across, down), 4);
    this.heightsSeen = source.heightChanges;
  }

  /** An estimate through portals remembers the heights of their ends. */
  override catchUp(): boolean {
    return super.catchUp() && !(this.hasPortals && this.heightsSeen !== this.source.heightChanges);
  }

  override stepCost(cell: number, next: number, direction: number): number {
    const { land } = this.source;
    const from = this.backward ? next : cell;
    const to = this.backward ? cell : next;
    return this.places.terrain[to] * slopeCost(land, this.runs[direction], land.heights[to] - land.heights[from]);
  }

  override edgesFrom(cell: number, edges: Edges): number {
    const { neighbour, cost } = edges;
    let kept = 0;
    for (let i = 0, count = super.edgesFrom(cell, edges); i < count; i++) {
      neighbour[kept] = neighbour[i];
      cost[kept] = cost[i];
      if (cost[i] < Infinity) kept++;
    }
    return this.hasPortals ? addPortalEdges(this, cell, edges, kept) : kept;
  }

  override costs(): null {
    return null;
  }

  /** A named measure goes by length alone. The automatic one also counts what must be climbed. */
  override estimate(heuristic: HeuristicId): Estimate {
    const { source, grid } = this;
    const { 0: wide, 1: tall, 4: diagonal } = this.runs;
    const saving = grid.moves === 8 ? wide + tall - diagonal : 0;
    const isNamed = isMetric(heuristic);
    const measure: Metric = isNamed
      ? (across, down) => METRICS[heuristic](across * wide, down * tall)
      : (across, down) => across * wide + down * tall - saving * Math.min(across, down);
    function gap(cell: number, end: number): number {
      const { land } = source;
      const down = ((cell / grid.width) | 0) - ((end / grid.width) | 0);
      const run = measure(Math.abs(cell - end - down * grid.width), Math.abs(down));
      return isNamed ? run * leastRate(land) : leastCost(land, run, land.heights[end] - land.heights[cell]);
    }
    const overshoot = grid.moves === 8 ? Math.max(1, measure(1, 1) / diagonal) : 1;
    const direct = { gap, rate: grid.costs().cheapest, overshoot, whole: false };
    return this.hasPortals ? throughPortals(direct, this.places.portals) : direct;
  }

  override reversed(): SlopeNetwork {
    return new SlopeNetwork(this.source, this.places, this.grid, !this.backward);
  }

  override kernel({ algorithm, stepCost, reuse = makeAnew }: KernelJob<Point>): Kernel | null {
    if ((algorithm !== "dijkstra" && algorithm !== "astar") || stepCost || this.hasPortals) return null;
    return new SlopeSearch(
      this,
      reuse("slope labels", () => slopeLabelsFor(this)),
      algorithm === "astar" ? this.estimate("auto") : undefined,
    );
  }
}

import { joinedRoute } from "../../algorithms/tree.ts";
import type { Kernel } from "../../core/kernel.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { Reuse } from "../../core/reuse.ts";
import type { BoardNetwork } from "../network.ts";
import { BucketSearch } from "./bucket-search.ts";
import { CellLabels } from "./cell-labels.ts";

/** Two-way Dijkstra on a board whose costs suit buckets. The side that has settled less takes the next bucket. */
export class TwoWaySearch implements Kernel {
  private readonly sides: BucketSearch[];

  constructor(
    private readonly network: BoardNetwork,
    reuse: Reuse,
  ) {
    // The sides may meet on any cheapest route, so neither may keep to just one of several.
    const sideOn = (way: BoardNetwork): BucketSearch =>
      new BucketSearch(
        way,
        0,
        way.grid.costs().cheapest,
        reuse("side labels", () => new CellLabels(way, "every")),
      );
    this.sides = [network, network.reversed()].map(sideOn);
  }

  solve(start: number, end: number): Outcome {
    if (start === end) return { status: "found", cost: 0, path: Int32Array.of(start), settled: 1 };
    const [forward, backward] = this.sides;
    const [there, back] = [forward.labels, backward.labels];
    let meeting = NO_NODE;
    let best = Infinity;
    forward.begin(start, end);
    backward.begin(end, start);
    while (forward.isWaiting && backward.isWaiting && forward.radius + backward.radius <= best) {
      const side = forward.settledCount <= backward.settledCount ? forward : backward;
      side.settleBucket();
      for (let i = 0; i < side.batchSize; i++) {
        const cell = side.batch[i];
        const total = there.distanceTo[cell] + back.distanceTo[cell];
        if (there.distanceTo[cell] === 0 || back.distanceTo[cell] === 0 || total >= best) continue;
        meeting = cell;
        best = total;
      }
    }
    const settled = forward.settledCount + backward.settledCount;
    if (meeting === NO_NODE) return { status: "unreachable", settled };
    return { status: "found", ...joinedRoute(this.network, there.pathTo(meeting), back.pathTo(meeting)), settled };
  }
}

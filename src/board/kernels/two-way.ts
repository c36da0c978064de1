import { joinedRoute } from "../../algorithms/bidirectional.ts";
import { type Kernel, NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { BoardNetwork } from "../network.ts";
import { BucketSearch } from "./bucket-search.ts";
import { CellLabels } from "./cell-labels.ts";

/** Two-way Dijkstra on a board whose costs suit buckets. The side that has settled less takes the next bucket. */
export class TwoWaySearch implements Kernel {
  private readonly network: BoardNetwork;
  private readonly sides: BucketSearch[];

  constructor(network: BoardNetwork) {
    this.network = network;
    // The sides may meet on any cheapest route, so neither may keep to just one of several.
    this.sides = [network, network.reversed()].map((way) => new BucketSearch(way, 0, new CellLabels(way, "every")));
  }

  solve(start: number, end: number): Outcome {
    if (start === end) return { status: "found", cost: 0, path: Int32Array.of(start), settled: 1 };
    const [forward, backward] = this.sides;
    const [there, back] = [forward.labels, backward.labels];
    let meeting = NO_NODE;
    let best = Infinity;
    const meetAt = (cell: number): void => {
      const [paid, left] = [there.distanceTo[cell], back.distanceTo[cell]];
      if (paid === 0 || left === 0 || paid + left >= best) return;
      meeting = cell;
      best = paid + left;
    };
    forward.begin(start, end);
    backward.begin(end, start);
    for (const side of this.sides) side.settleBucket();
    meetAt(end);
    while (forward.isWaiting && backward.isWaiting && forward.bucket + backward.bucket <= best * forward.scale) {
      (there.settledCount <= back.settledCount ? forward : backward).settleBucket(meetAt);
    }
    const settled = there.settledCount + back.settledCount;
    if (meeting === NO_NODE) return { status: "unreachable", settled };
    return { status: "found", ...joinedRoute(this.network, there.pathTo(meeting), back.pathTo(meeting)), settled };
  }
}

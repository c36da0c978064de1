import type { CostRange } from "../../core/cost-range.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Recorder } from "../../core/recorder.ts";
import { Event } from "../trace.ts";
import type { Hierarchy } from "./hierarchy.ts";
import { UpwardSearch } from "./upward-search.ts";

/** An edge this much cheaper than the dearest may vanish in a sum, as a zero edge does. */
const NEGLIGIBLE = 1e-9;

/** Climbs a hierarchy from both ends, until neither side can improve on the best meeting. */
export class HierarchySearch {
  readonly forward: UpwardSearch;
  readonly backward: UpwardSearch;
  /** That of the cheapest route that the last climb found. */
  best = Infinity;
  private readonly mayLoop: boolean;

  constructor(
    readonly hierarchy: Hierarchy,
    { cheapest, dearest }: CostRange,
    private readonly maxSettled: number,
  ) {
    this.mayLoop = cheapest <= NEGLIGIBLE * dearest;
    this.forward = new UpwardSearch(hierarchy, "start");
    this.backward = new UpwardSearch(hierarchy, "end");
  }

  get settledCount(): number {
    return this.forward.tree.settledCount + this.backward.tree.settledCount;
  }

  get isAtLimit(): boolean {
    return this.settledCount >= this.maxSettled;
  }

  /**
   * Goes on from the nodes that each side has queued. Returns the highest rank on the cheapest route, NO_NODE if no
   * route costs less than `bound`, or null at the limit.
   */
  findSummit(bound: number, recorder?: Recorder): number | null {
    let summit = NO_NODE;
    let best = bound;
    let side = this.forward;
    let other = this.backward;
    for (let climbing = 2; climbing > 0; ) {
      if (side.isWaiting && this.isAtLimit) return null;
      const rank = side.settleNext();
      if (rank === NO_NODE || side.isPast(rank, best)) {
        climbing--;
      } else {
        const cost = side.tree.distanceTo[rank] + other.tree.distanceTo[rank];
        if (other.tree.isReached(rank) && cost < best) {
          summit = rank;
          best = cost;
          recorder?.record(Event.meet, this.hierarchy.nodeAt[rank], NO_NODE, best);
        }
        if (!side.isStalled(rank)) side.relax(rank);
        if (climbing === 1) continue;
      }
      const finished = side;
      side = other;
      other = finished;
    }
    this.best = best;
    return summit;
  }

  /** Every node of the route over a summit, with its shortcuts unpacked. */
  routeOver(summit: number, recorder?: Recorder): Int32Array {
    const { arcs } = this.hierarchy;
    const { arcs: climbed, entry } = this.forward.descentFrom(summit);
    const route = climbed.reverse().concat(this.backward.descentFrom(summit).arcs);
    if (recorder) arcs.forEachShortcut(entry, route, (from, via, to) => recorder.record(Event.unpack, to, from, via));
    const walk = arcs.unpack(entry, route);
    return this.mayLoop ? withoutLoops(walk) : walk;
  }
}

/** Where edges cost nothing, two shortcuts of a cheapest route may pass the same node. */
function withoutLoops(walk: Int32Array): Int32Array {
  const lastVisit = new Map<number, number>();
  for (let step = 0; step < walk.length; step++) lastVisit.set(walk[step], step);
  let length = 0;
  for (let step = 0; step < walk.length; step = (lastVisit.get(walk[step]) as number) + 1) walk[length++] = walk[step];
  return walk.subarray(0, length);
}

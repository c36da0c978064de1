import { NO_NODE } from "../../core/map.ts";
import type { Recorder } from "../../core/recorder.ts";
import { Event } from "../trace.ts";
import type { Hierarchy } from "./hierarchy.ts";
import { UpwardSearch } from "./upward-search.ts";

/** Climbs a hierarchy from both ends, until neither side can improve on the best meeting. */
export class HierarchySearch {
  readonly forward: UpwardSearch;
  readonly backward: UpwardSearch;
  /** That of the cheapest route that the last climb found. */
  best = Infinity;

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly maxSettled: number,
  ) {
    this.forward = new UpwardSearch(hierarchy, "start");
    this.backward = new UpwardSearch(hierarchy, "end");
  }

  get settledCount(): number {
    return this.forward.tree.settledCount + this.backward.tree.settledCount;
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
      if (side.isWaiting && this.settledCount >= this.maxSettled) return null;
      const rank = side.settleNext();
      if (rank === NO_NODE || side.tree.distanceTo[rank] >= best) {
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

  /** The arcs of the route over a summit, in the order of travel. */
  arcsOver(summit: number): number[] {
    return this.forward.arcsDownFrom(summit).reverse().concat(this.backward.arcsDownFrom(summit));
  }
}

import { DijkstraSearch } from "../algorithms/dijkstra.ts";
import { BinaryHeap } from "../algorithms/queues/binary.ts";
import { cached } from "../core/cached.ts";
import { CostRange } from "../core/cost-range.ts";
import type { Estimate } from "../core/estimate.ts";
import type { Kernel, KernelJob } from "../core/kernel.ts";
import type { Clock, Journey, Network } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Places } from "../core/places.ts";
import { DAY } from "./clock.ts";
import { estimateOn } from "./estimate.ts";
import { FewestRides } from "./fewest-rides.ts";
import type { Layout } from "./layout.ts";
import { travel } from "./legs.ts";
import { Steps } from "./steps.ts";

/** Kept for all times of departure, so that asking at another costs nothing more. */
const searchesOn = cached((layout: Layout) => {
  const steps = new Steps(layout);
  const earliest = new DijkstraSearch(steps, new BinaryHeap(steps.nodeCount, "oldest"));
  return { steps, earliest, fewestRides: new FewestRides(steps) };
});
const estimateFor = cached(estimateOn);

/** Dijkstra's own loop, spared the rides that an earlier vehicle has already offered. */
export function earliestArrival(layout: Layout, start: number, end: number, depart: number): Outcome {
  const { steps, earliest } = searchesOn(layout);
  steps.beginSearch(depart, DAY);
  return earliest.solve(start, end);
}

/** A timetable as algorithms see it, for one time of departure. */
export class TimetableNetwork extends Steps implements Network<string>, Clock {
  readonly noun = "timetable";
  readonly negativeEdge = null;
  readonly clock: Clock = this;
  readonly refusal = "cannot follow a clock, and on a timetable what a step costs depends on when it is taken.";

  constructor(
    layout: Layout,
    readonly places: Places<string>,
    depart: number,
  ) {
    super(layout);
    this.depart = depart;
  }

  costs(): CostRange {
    return anyWait();
  }

  estimate(): Estimate {
    return estimateFor(this.layout);
  }

  /** At most: a ride to each later call from each that can be boarded, and the changes. */
  countEdges(): number {
    const { boardings, convoy, firstSlot } = this.layout.schedule;
    const rides = boardings.items.reduce((sum, slot) => sum + firstSlot[convoy[slot] + 1] - 1 - slot, 0);
    return rides + this.layout.walks.to.length + this.nodeCount;
  }

  kernel({ algorithm }: KernelJob<string>): Kernel | null {
    if (algorithm !== "dijkstra") return null;
    return { solve: (start, end) => earliestArrival(this.layout, start, end, this.depart) };
  }

  journeyFor(path: Int32Array, cost: number): Journey {
    const { layout, depart } = this;
    const { legs, stops, arrival } = travel(
      layout,
      searchesOn(layout).fewestRides.insteadOf(path, depart, cost),
      depart,
    );
    return { cost: arrival - depart, path: stops.length > 0 ? Int32Array.from(stops) : path.slice(-1), legs };
  }
}

export function anyWait(): CostRange {
  const range = new CostRange();
  range.add(0);
  range.add(DAY);
  return range;
}

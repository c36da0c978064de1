import type { Estimate } from "../core/estimate.ts";
import type { Layout } from "./layout.ts";
import { metresBetween } from "./walks.ts";

/** The straight line to the end's nearest stop, at the speed of the quickest ride or change that there is. */
export function estimateOn(layout: Layout): Estimate {
  const { feed, places } = layout;
  let [aimedAt, ends]: [number, number[]] = [Number.NaN, []];
  function gap(node: number, end: number): number {
    if (end !== aimedAt) [aimedAt, ends] = [end, places.stopsOf(end)];
    const place = node % places.count;
    if (!places.isStop(place)) return 0;
    return ends.reduce((least, stop) => Math.min(least, metresBetween(feed, place, stop)), Infinity);
  }
  const rate = leastSecondsAMetre(layout);
  return { gap, rate: rate < Infinity ? rate : 0, overshoot: 1, whole: false };
}

function leastSecondsAMetre({ feed, schedule, walks }: Layout): number {
  const { firstCall, stop } = feed.patterns;
  let least = Infinity;
  function allow(seconds: number, metres: number): void {
    if (metres > 0) least = Math.min(least, seconds / metres);
  }
  for (let from = 0; from < feed.stops.id.length; from++) {
    for (let walk = walks.first[from]; walk < walks.first[from + 1]; walk++) {
      allow(walks.seconds[walk], metresBetween(feed, from, walks.to[walk]));
    }
  }
  for (const [convoy, pattern] of schedule.pattern.entries()) {
    for (let index = 0, call = firstCall[pattern]; call + 1 < firstCall[pattern + 1] && least > 0; index++, call++) {
      const metres = metresBetween(feed, stop[call], stop[call + 1]);
      for (let run = schedule.firstRun[convoy]; run < schedule.firstRun[convoy + 1]; run++) {
        allow(schedule.arrivalOf(run, index + 1) - schedule.departureOf(run, index), metres);
      }
    }
  }
  return least;
}

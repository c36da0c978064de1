import { departureFor } from "../core/places.ts";
import { earliestArrival } from "./network.ts";
import type { Timetable } from "./timetable.ts";

/** For each time of departure, the seconds from then to the earliest arrival, or Infinity. */
export function journeyTimes(
  timetable: Timetable,
  start: number,
  end: number,
  departures: readonly number[],
): number[] {
  const from = departureFor(timetable, start, [end]);
  return departures.map((depart) => {
    const outcome = earliestArrival(timetable.layout, from, end, depart);
    return outcome.status === "found" ? outcome.cost : Infinity;
  });
}

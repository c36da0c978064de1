import type { Leg } from "../../core/legs.ts";
import { tripCountOn } from "../../timetable/calendar.ts";
import { secondsOf } from "../../timetable/clock.ts";
import type { TimetableColumns } from "../../timetable/feed.ts";
import { Timetable } from "../../timetable/timetable.ts";
import { type Traits, UNITS } from "../traits.ts";
import { arrivalAt, itineraryOf, timedRow } from "./itinerary.ts";

export function timetableTraits(columns: TimetableColumns): Traits {
  const { feed, date, depart, closedStops, closedLines } = columns;
  const hasClosures = closedStops.includes(1) || closedLines.includes(1);
  let compiled: Timetable | undefined;
  const compile = (): Timetable => (compiled ??= new Timetable(columns));
  return {
    compile,
    numbering: `${feed.stops.id.length} stops`,
    cleared: () =>
      hasClosures
        ? { ...columns, closedStops: closedStops.map(() => 0), closedLines: closedLines.map(() => 0) }
        : columns,
    endpointForm: "a stop's id, its name or lat,lon",
    readEndpoint({ role, text, pair }, map) {
      if (!pair || compile().layout.places.find(text) !== undefined) return { node: map.nodeOf(text, role) };
      const node = map.nodeOf(pair.join(), role);
      return { node, note: `The ${role} is ${map.nameOf(node)} (${map.placeOf(node)}), the stop nearest to ${text}.` };
    },
    unit: UNITS.time,
    coordinatesOf(node) {
      const stop = node < feed.stops.id.length ? node : compile().layout.places.partsOf(node)[0];
      return [feed.stops.longitude[stop], feed.stops.latitude[stop]];
    },
    whyUnreachable() {
      if (tripCountOn(feed, date) === 0) return `no trip runs on ${date}`;
      return `no journey arrives within 24 hours${hasClosures ? " without the closed stops and lines" : ""}`;
    },
    clock: {
      arrivalAt: (node, cost) => timedRow(cost < Infinity ? arrivalAt(depart + cost) : "-", compile().nameOf(node)),
      costsAlong: (legs) => Float64Array.of(0, ...timesAlong(legs).map((time) => time - depart)),
      itineraryOf: (legs) => itineraryOf(legs, date, depart),
    },
  };
}

/** When each stop after the first is reached. */
function timesAlong(legs: readonly Leg[]): number[] {
  return legs.flatMap(({ stops }) => stops.slice(1).map(({ time }) => secondsOf(time)));
}

import type { Leg, Ride, Walk } from "../core/legs.ts";
import { itemsIn } from "./buckets.ts";
import { clockOf } from "./clock.ts";
import { Forbid, NONE } from "./feed.ts";
import type { Layout } from "./layout.ts";
import { metresBetween, secondsToChange } from "./walks.ts";

/** A run, with the indexes of the calls at which it is boarded and left. */
export interface Stretch {
  readonly run: number;
  readonly on: number;
  readonly off: number;
}

/** What one does along a path of `Steps`' nodes: the legs, every stop passed, and the clock at the end. */
export function travel(
  layout: Layout,
  path: Int32Array,
  depart: number,
): { legs: Leg[]; stops: number[]; arrival: number } {
  const { places, schedule, walks } = layout;
  const legs: Leg[] = [];
  const stops: number[] = [];
  let now = depart;
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [path[step - 1] % places.count, path[step] % places.count];
    if (!places.isStop(from) || !places.isStop(to)) continue;
    if (stops.length === 0) stops.push(from);
    if (path[step] >= places.count) {
      if (from !== to) {
        legs.push(walkOf(layout, from, to, now));
        stops.push(to);
      }
      now += secondsToChange(walks, from, to);
    } else if (from !== to) {
      const stretch = quickestStretch(layout, from, to, now) as Stretch;
      legs.push(rideOf(layout, stretch));
      stops.push(...stopsOn(layout, stretch).subarray(1));
      now = schedule.arrivalOf(stretch.run, stretch.off);
    }
  }
  return { legs, stops, arrival: now };
}

/** Of those that arrive first, the one that leaves last. */
export function quickestStretch(
  { feed, schedule, closedLines }: Layout,
  from: number,
  to: number,
  now: number,
): Stretch | null {
  const { line, firstCall, stop, forbids } = feed.patterns;
  let [best, earliest, latest]: [Stretch | null, number, number] = [null, Infinity, -Infinity];
  for (const slot of itemsIn(schedule.boardings, from)) {
    const convoy = schedule.convoy[slot];
    const pattern = schedule.pattern[convoy];
    const on = slot - schedule.firstSlot[convoy];
    let call = firstCall[pattern] + on + 1;
    while (call < firstCall[pattern + 1] && (stop[call] !== to || forbids[call] & Forbid.alighting)) call++;
    if (call === firstCall[pattern + 1] || closedLines[line[pattern]]) continue;
    const run = schedule.nextRun(convoy, on, now);
    if (run === schedule.firstRun[convoy + 1]) continue;
    const off = call - firstCall[pattern];
    const [arrival, departure] = [schedule.arrivalOf(run, off), schedule.departureOf(run, on)];
    if (arrival > earliest || (arrival === earliest && departure <= latest)) continue;
    [best, earliest, latest] = [{ run, on, off }, arrival, departure];
  }
  return best;
}

function stopsOn({ feed: { patterns, trips }, schedule }: Layout, { run, on, off }: Stretch): Int32Array {
  const first = patterns.firstCall[trips.pattern[schedule.trip[run]]];
  return patterns.stop.subarray(first + on, first + off + 1);
}

export function rideOf(layout: Layout, stretch: Stretch): Ride {
  const { feed, places, schedule } = layout;
  const { trips, patterns, lines, headsigns } = feed;
  const { run, on } = stretch;
  const trip = schedule.trip[run];
  const pattern = trips.pattern[trip];
  const line = patterns.line[pattern];
  const stops: Ride["stops"] = [];
  for (const stop of stopsOn(layout, stretch)) {
    const time = stops.length === 0 ? schedule.departureOf(run, on) : schedule.arrivalOf(run, on + stops.length);
    stops.push({ id: places.idOf(stop), name: places.nameOf(stop), time: clockOf(time) });
  }
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const headsign = headsigns[patterns.headsign[patterns.firstCall[pattern] + on] || trips.headsign[trip]];
  return {
    kind: "ride",
    from: first.id,
    to: last.id,
    depart: first.time,
    arrive: last.time,
    line: lines.name[line],
    headsign: headsign || places.nameOf(patterns.stop[patterns.firstCall[pattern + 1] - 1]),
    colour: lines.colour[line] === NONE ? null : `#${lines.colour[line].toString(16).padStart(6, "0")}`,
    routeId: lines.id[line],
    tripId: trips.id[trip],
    stops,
  };
}

function walkOf({ feed, places, walks }: Layout, from: number, to: number, now: number): Walk {
  const [depart, arrive] = [clockOf(now), clockOf(now + secondsToChange(walks, from, to))];
  const stops = [
    { id: places.idOf(from), name: places.nameOf(from), time: depart },
    { id: places.idOf(to), name: places.nameOf(to), time: arrive },
  ];
  const metres = Math.round(metresBetween(feed, from, to));
  return { kind: "walk", from: stops[0].id, to: stops[1].id, depart, arrive, metres, stops };
}

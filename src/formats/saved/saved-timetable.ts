import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { checkDate, dayOf } from "../../timetable/calendar.ts";
import { DAY } from "../../timetable/clock.ts";
import { type Feed, NONE, type TimetableColumns, Transfer } from "../../timetable/feed.ts";
import { placesIn } from "../../timetable/layout.ts";
import * as limits from "../../timetable/limits.ts";
import { callCountOf } from "../../timetable/schedule.ts";
import { Column, degreesUpTo, FLAG, Names, type Rule, readColumn, wholeFrom } from "./column.ts";

const SavedTimetable = v.strictObject({
  kind: v.literal("timetable"),
  date: v.string(),
  depart: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(DAY - 1)),
  walk: v.pipe(v.number(), v.minValue(0), v.maxValue(limits.MAX_WALK_METRES)),
  stops: v.strictObject({ id: Names, name: Names, ...columns("latitude", "longitude", "station", "closed") }),
  lines: v.strictObject({ id: Names, name: Names, longName: Names, ...columns("colour", "closed") }),
  patterns: v.strictObject(columns("line", "firstCall", "stop", "forbids", "headsign")),
  timings: v.strictObject(columns("arrival", "departure")),
  trips: v.strictObject({ id: Names, ...columns("pattern", "timing", "start", "service", "headsign") }),
  services: v.strictObject(columns("weekdays", "firstDay", "lastDay")),
  exceptions: v.strictObject(columns("service", "day", "runs")),
  transfers: v.strictObject(columns("from", "to", "seconds")),
  headsigns: Names,
});
type SavedTimetable = v.InferOutput<typeof SavedTimetable>;
type Table = Exclude<keyof Feed, "headsigns">;

const DAY_NUMBER = wholeFrom(dayOf("0000-01-01"), dayOf("9999-12-31"));
const SECONDS = wholeFrom(-limits.MAX_SECONDS, limits.MAX_SECONDS);

function columns<Name extends string>(...names: Name[]): Record<Name, typeof Column> {
  return Object.fromEntries(names.map((name) => [name, Column])) as Record<Name, typeof Column>;
}

/** `parse` throws unless the map of the scene file fits the schema. */
export function readSavedTimetable(parse: (schema: typeof SavedTimetable) => SavedTimetable): TimetableColumns {
  const saved = parse(SavedTimetable);
  const { date, depart, walk, stops, lines, patterns, timings, trips, headsigns } = saved;

  /** Reads columns that must be as long as `model`. */
  function readerOf<Name extends Table>(table: Name, model: keyof SavedTimetable[Name] & string, most: number) {
    const fields = saved[table] as unknown as Record<string, Column>;
    const { length } = fields[model];
    if (length > most) {
      throw new InputError(`map.${table}.${model} is longer than the limit of ${most.toLocaleString("en-GB")}.`);
    }
    return (field: keyof SavedTimetable[Name] & string, rule: Rule, count = length): ArrayLike<number> =>
      readColumn(`map.${table}.${field}`, fields[field], count, rule);
  }
  const ofStop = readerOf("stops", "id", limits.MAX_STOPS);
  const ofLine = readerOf("lines", "id", limits.MAX_LINES);
  const ofPattern = readerOf("patterns", "line", limits.MAX_TRIPS);
  const ofCall = readerOf("patterns", "stop", limits.MAX_STOP_TIMES);
  const ofTiming = readerOf("timings", "arrival", limits.MAX_STOP_TIMES);
  const ofTrip = readerOf("trips", "id", limits.MAX_TRIPS);
  const ofService = readerOf("services", "weekdays", 2 * limits.MAX_RULES);
  const ofException = readerOf("exceptions", "service", limits.MAX_RULES);
  const ofTransfer = readerOf("transfers", "from", limits.MAX_RULES);
  const [aStop, aService, aHeadsign] = [stops.id, saved.services.weekdays, headsigns].map(indexInto);
  const feed: Feed = {
    stops: {
      id: stops.id,
      name: stops.name,
      latitude: new Float64Array(ofStop("latitude", degreesUpTo(90))),
      longitude: new Float64Array(ofStop("longitude", degreesUpTo(180))),
      station: new Int32Array(ofStop("station", wholeFrom(NONE, stops.id.length - 1))),
    },
    lines: {
      id: lines.id,
      name: lines.name,
      longName: lines.longName,
      colour: new Int32Array(ofLine("colour", wholeFrom(NONE, 0xffffff))),
    },
    patterns: {
      line: new Int32Array(ofPattern("line", indexInto(lines.id))),
      firstCall: new Int32Array(ofPattern("firstCall", wholeFrom(0, patterns.stop.length), patterns.line.length + 1)),
      stop: new Int32Array(ofCall("stop", aStop)),
      forbids: new Uint8Array(ofCall("forbids", wholeFrom(0, 3))),
      headsign: new Int32Array(ofCall("headsign", aHeadsign)),
    },
    timings: {
      arrival: new Int32Array(ofTiming("arrival", SECONDS)),
      departure: new Int32Array(ofTiming("departure", SECONDS)),
    },
    trips: {
      id: trips.id,
      pattern: new Int32Array(ofTrip("pattern", indexInto(patterns.line))),
      timing: new Int32Array(ofTrip("timing", indexInto(timings.arrival))),
      start: new Int32Array(ofTrip("start", wholeFrom(0, limits.MAX_SECONDS))),
      service: new Int32Array(ofTrip("service", aService)),
      headsign: new Int32Array(ofTrip("headsign", aHeadsign)),
    },
    services: {
      weekdays: new Uint8Array(ofService("weekdays", wholeFrom(0, 127))),
      firstDay: new Int32Array(ofService("firstDay", DAY_NUMBER)),
      lastDay: new Int32Array(ofService("lastDay", DAY_NUMBER)),
    },
    exceptions: {
      service: new Int32Array(ofException("service", aService)),
      day: new Int32Array(ofException("day", DAY_NUMBER)),
      runs: new Uint8Array(ofException("runs", FLAG)),
    },
    transfers: {
      from: new Int32Array(ofTransfer("from", aStop)),
      to: new Int32Array(ofTransfer("to", aStop)),
      seconds: new Int32Array(ofTransfer("seconds", wholeFrom(Transfer.forbidden, limits.MAX_SECONDS))),
    },
    headsigns,
  };
  checkStopsAndLines(feed);
  checkTrips(feed);
  checkDate(feed, date);
  const [closedStops, closedLines] = [ofStop("closed", FLAG), ofLine("closed", FLAG)].map(
    (flags) => new Uint8Array(flags),
  );
  return { kind: "timetable", feed, date, depart, walk, closedStops, closedLines };
}

export function stopNamed({ feed }: TimetableColumns, place: unknown): number {
  return placesIn(feed).find(place as string) ?? NONE;
}

function indexInto({ length }: { readonly length: number }): Rule {
  return wholeFrom(0, length - 1);
}

function demand(holds: boolean, field: string, what: string): void {
  if (!holds) throw new InputError(`map.${field} must ${what}. Save the scene again from its feed.`);
}

function checkStopsAndLines({ stops, lines, patterns }: Feed): void {
  demand(new Set(stops.id).size === stops.id.length, "stops.id", "be distinct");
  demand(stops.name.length === stops.id.length, "stops.name", "be as long as map.stops.id");
  demand(lines.name.length === lines.id.length, "lines.name", "be as long as map.lines.id");
  demand(lines.longName.length === lines.id.length, "lines.longName", "be as long as map.lines.id");
  const stations = new Set(stops.station);
  const isNested = stops.station.some((station, stop) => station !== NONE && stations.has(stop));
  demand(!isNested, "stops.station", "put no station in a station");
  demand(!patterns.stop.some((stop) => stations.has(stop)), "patterns.stop", "hold no station");
}

/** A search relies on time never running backward. */
function checkTrips(feed: Feed): void {
  const { patterns, trips } = feed;
  const { arrival, departure } = feed.timings;
  const counts = patterns.line.map((_, pattern) => callCountOf(feed, pattern));
  const areSound = counts.every((count) => count >= 2 && count <= limits.MAX_CALLS_A_TRIP);
  demand(areSound, "patterns.firstCall", "give each pattern from 2 to 1,000 calls");
  const callsInOrder = new Int32Array(arrival.length);
  for (let at = arrival.length - 1; at >= 0; at--) {
    if (arrival[at] <= departure[at])
      callsInOrder[at] = departure[at] <= arrival[at + 1] ? callsInOrder[at + 1] + 1 : 1;
  }
  const areTimed = trips.timing.every((timing, trip) => callsInOrder[timing] >= counts[trips.pattern[trip]]);
  demand(areTimed, "timings", "give each trip a time for each call, none earlier than the one before");
}

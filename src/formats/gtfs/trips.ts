import { type Buckets, bucketsOf } from "../../timetable/buckets.ts";
import { secondsOf } from "../../timetable/clock.ts";
import { type Feed, NONE } from "../../timetable/feed.ts";
import { MAX_LINES, MAX_RULES, MAX_TRIPS } from "../../timetable/limits.ts";
import { type Fault, type Reading, Rows, Texts, wholeIn } from "./reading.ts";
import type { TableName } from "./table-names.ts";

const COLOUR = /^#?([\da-f]{6})$/i;

export function readLines(reading: Reading): { lines: Feed["lines"]; ids: Texts } {
  const [ids, texts] = [new Texts(reading), new Texts(reading)];
  const rows = new Rows(["name", "longName", "colour"]);
  const columns = {
    required: ["route_id"],
    optional: ["route_short_name", "route_long_name", "route_color"],
    mostRows: MAX_LINES,
  };
  reading.tables.read("routes.txt", columns, ([id, shortName, longName, colour], line) => {
    if (ids.addNew(id) === NONE) return reading.count("repeated-id", "routes.txt", line);
    const digits = COLOUR.exec(colour)?.[1];
    rows.push(texts.add(shortName || longName || id), texts.add(longName), digits ? Number.parseInt(digits, 16) : NONE);
  });
  const { name, longName, colour } = rows.finish();
  const textOf = texts.all();
  const [names, longNames] = [name, longName].map((column) => Array.from(column, (text) => textOf[text]));
  return { lines: { id: ids.all(), name: names, longName: longNames, colour }, ids };
}

/** The rows of trips.txt, while their calls are gathered. */
export class TripList {
  readonly ids: Texts;
  readonly headsigns: Texts;
  /** By trip. `row` is its line in the file. */
  readonly columns: Record<"line" | "service" | "headsign" | "row", Int32Array>;
  private readonly dropped = new Set<number>();

  constructor(
    private readonly reading: Reading,
    lineIds: Texts,
    serviceIds: Texts,
  ) {
    this.ids = new Texts(reading);
    this.headsigns = new Texts(reading);
    this.headsigns.add("");
    const rows = new Rows(["line", "service", "headsign", "row"]);
    const columns = {
      required: ["trip_id", "route_id", "service_id"],
      optional: ["trip_headsign"],
      mostRows: MAX_TRIPS,
    };
    reading.tables.read("trips.txt", columns, ([id, routeId, serviceId, headsign], row) => {
      const trip = this.ids.addNew(id);
      if (trip === NONE) return reading.count("repeated-id", "trips.txt", row);
      const [line, service] = [lineIds.find(routeId), serviceIds.find(serviceId)];
      rows.push(line, service, this.headsigns.add(headsign), row);
      if (line === NONE) this.drop(trip, "unknown-route", "trips.txt", row);
      if (service === NONE) this.drop(trip, "unknown-service", "trips.txt", row);
    });
    this.columns = rows.finish();
  }

  /** Counts a trip only for its first fault. */
  drop(trip: number, fault: Fault, table: TableName, line: number): void {
    if (!this.dropped.has(trip)) this.reading.count(fault, table, line);
    this.dropped.add(trip);
  }

  isDropped(trip: number): boolean {
    return this.dropped.has(trip);
  }
}

/** The windows of time in which trips repeat. */
export interface Frequencies extends Record<"start" | "end" | "headway", Int32Array> {
  readonly byTrip: Buckets;
}

export function readFrequencies(reading: Reading, trips: TripList): Frequencies {
  const rows = new Rows(["trip", "start", "end", "headway"]);
  const columns = { required: ["trip_id", "start_time", "end_time", "headway_secs"], mostRows: MAX_RULES };
  reading.tables.read("frequencies.txt", columns, ([id, startTime, endTime, headwaySeconds], line) => {
    const trip = trips.ids.find(id);
    const [start, end, headway] = [secondsOf(startTime), secondsOf(endTime), wholeIn(headwaySeconds)];
    if (trip === NONE) reading.count("unknown-trip", "frequencies.txt", line);
    else if (end < start) trips.drop(trip, "backward-times", "frequencies.txt", line);
    else if (start <= end && headway > 0) rows.push(trip, start, end, headway);
    else trips.drop(trip, "unreadable-frequency", "frequencies.txt", line);
  });
  const { trip, ...windows } = rows.finish();
  return { ...windows, byTrip: bucketsOf(trip, trips.ids.size) };
}

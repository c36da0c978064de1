/** A GTFS feed as plain columns, for all its dates. Times are whole seconds, and days count from 1970-01-01. */
export interface Feed {
  readonly stops: Stops;
  readonly lines: Lines;
  readonly patterns: Patterns;
  readonly timings: Timings;
  readonly trips: Trips;
  readonly services: Services;
  readonly exceptions: Exceptions;
  readonly transfers: Transfers;
  /** Distinct, and the first is "". */
  readonly headsigns: readonly string[];
}

/** A timetable as it is edited and saved, never changed in place. `Timetable` is compiled from it. */
export interface TimetableColumns {
  readonly kind: "timetable";
  readonly feed: Feed;
  /** YYYY-MM-DD, among those that the feed covers. */
  readonly date: string;
  /** When a journey begins, in seconds from the date's midnight, unless a query says otherwise. */
  readonly depart: number;
  /** How many metres apart two stops may be for a walk between them. */
  readonly walk: number;
  /** 1 for a stop at which nobody boards, alights or walks, and for a station whose stops are all so. */
  readonly closedStops: Uint8Array;
  /** 1 for a line that does not run. */
  readonly closedLines: Uint8Array;
}

/** No station, no colour, no run. */
export const NONE = -1;

/** Stops, and the stations that hold them. A stop is its index here, which is also its node. */
interface Stops {
  /** Distinct. */
  readonly id: readonly string[];
  readonly name: readonly string[];
  readonly latitude: Float64Array;
  readonly longitude: Float64Array;
  /** The station that it belongs to, or NONE. A station belongs to none, and no trip calls at it. */
  readonly station: Int32Array;
}

/** What GTFS calls routes. */
interface Lines {
  readonly id: readonly string[];
  /** The short name, or else the long one, or else the id. */
  readonly name: readonly string[];
  readonly longName: readonly string[];
  /** 0xRRGGBB, or NONE. */
  readonly colour: Int32Array;
}

/** The bits of `Patterns.forbids`. */
export const Forbid = { boarding: 1, alighting: 2 } as const;

/** The calls that trips share. Those of pattern p are from `firstCall[p]` up to `firstCall[p + 1]`, two or more. */
interface Patterns {
  readonly line: Int32Array;
  readonly firstCall: Int32Array;
  /** By call. */
  readonly stop: Int32Array;
  readonly forbids: Uint8Array;
  /** Shown at this call in place of the trip's, unless it is 0. */
  readonly headsign: Int32Array;
}

/** The times that trips share, counted from a trip's start. */
interface Timings {
  readonly arrival: Int32Array;
  readonly departure: Int32Array;
}

/** A trip reaches its call i at `start + timings.arrival[timing + i]`. One that repeats has a row for each start. */
interface Trips {
  readonly id: readonly string[];
  readonly pattern: Int32Array;
  readonly timing: Int32Array;
  /** When it leaves its first stop, from the midnight that begins its day of service. */
  readonly start: Int32Array;
  readonly service: Int32Array;
  readonly headsign: Int32Array;
}

/** A service that has only exceptions has no weekdays. */
interface Services {
  /** Bit 0 is Monday. */
  readonly weekdays: Uint8Array;
  readonly firstDay: Int32Array;
  readonly lastDay: Int32Array;
}

interface Exceptions {
  readonly service: Int32Array;
  readonly day: Int32Array;
  /** 1 where the service is added, and 0 where it is removed. */
  readonly runs: Uint8Array;
}

/** What `Transfers.seconds` holds where a row gives no time. */
export const Transfer = { walked: -1, forbidden: -2 } as const;

/** The rules for changing, between stops or stations. */
interface Transfers {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly seconds: Int32Array;
}

const DEFAULT_DEPART = 8 * 3600;
const DEFAULT_WALK = 400;

export function timetableOf(feed: Feed, date: string): TimetableColumns {
  const [closedStops, closedLines] = [feed.stops, feed.lines].map(({ id }) => new Uint8Array(id.length));
  return { kind: "timetable", feed, date, depart: DEFAULT_DEPART, walk: DEFAULT_WALK, closedStops, closedLines };
}

import { InputError, type Note, noteOf } from "../../core/errors.ts";
import { loadKind } from "../../scene/kinds.ts";
import { itemsIn } from "../../timetable/buckets.ts";
import { datesCovered, normalDate, today, tripCountOn } from "../../timetable/calendar.ts";
import { type Feed, type TimetableColumns, timetableOf } from "../../timetable/feed.ts";
import { layoutOf } from "../../timetable/layout.ts";
import { MAX_TRIPS } from "../../timetable/limits.ts";
import { type Contents, type InputFile, inFile, type ReaderOptions, type TakeCompanion } from "../format.ts";
import { extensionOf, stemOf } from "../io/file-names.ts";
import type { NamedFiles } from "../io/named-files.ts";
import { timetable } from "./kind.ts";
import { Reading, Rows } from "./reading.ts";
import { readServices } from "./services.ts";
import { SharedCalls } from "./shared-calls.ts";
import { Call, readStopTimes } from "./stop-times.ts";
import { readStops, readTransfers } from "./stops.ts";
import { FeedTables, tooMany } from "./tables.ts";
import { readFrequencies, readLines, TripList } from "./trips.ts";
import { asEntry, type Entry, entriesOf } from "./zip.ts";

/** Reads a feed from its zip, or from its tables as files of their own. */
export async function readGtfs(
  file: InputFile,
  options: ReaderOptions,
  _: TakeCompanion,
  named: NamedFiles,
): Promise<Contents> {
  await loadKind("timetable");
  const isZip = file.bytes[0] === 0x50 && file.bytes[1] === 0x4b;
  const isTable = ({ name }: InputFile): boolean => extensionOf(name) === ".txt";
  const entries = isZip ? entriesOf(file.bytes) : [file, ...named.takeAll(isTable)].map(asEntry);
  const folder = file.name.split(/[\\/]/).at(-2);
  const { world, notes } = inFile(isZip ? file.name : folder || "The tables", () => readWorld(entries, options));
  return { scene: { world, name: isZip ? stemOf(file.name) : folder || "Timetable" }, notes };
}

function readWorld(entries: Iterable<Entry>, options: ReaderOptions): { world: TimetableColumns; notes: Note[] } {
  const reading = new Reading(new FeedTables(entries, options.onProgress));
  const feed = readFeed(reading);
  const notes = reading.notes();
  if (feed.trips.id.length === 0) {
    const why = notes.length > 0 ? `: ${notes.map(({ message }) => message).join("; ")}` : "";
    throw new InputError(`The feed has no trip that can be ridden${why}. Check trips.txt and stop_times.txt.`, {
      code: "no-trips",
    });
  }
  const chosen = options.date === undefined ? defaultDate(feed) : { date: options.date, notes: [] };
  const world = timetable.adjusted(timetableOf(feed, chosen.date), options);
  // Too many walks are refused while the feed is opened, and not at its first search.
  layoutOf(world);
  return { world, notes: [...chosen.notes, ...notes] };
}

function defaultDate(feed: Feed): { date: string; notes: Note[] } {
  const { first, last } = datesCovered(feed);
  const isToday = tripCountOn(feed, today()) > 0;
  const date = isToday ? today() : normalDate(feed);
  const why = isToday ? "today" : "a normal day of the feed, as no trip runs today";
  const text = `the date is ${why} (it covers ${first} to ${last})`;
  return { date, notes: [noteOf(text, { code: "default-date", facts: { date, first, last, isToday } })] };
}

function readFeed(reading: Reading): Feed {
  const stops = readStops(reading);
  const { lines, ids: lineIds } = readLines(reading);
  const { ids: serviceIds, ...calendars } = readServices(reading);
  const list = new TripList(reading, lineIds, serviceIds);
  const frequencies = readFrequencies(reading, list);
  const shared = new SharedCalls();
  const rows = new Rows(["trip", "pattern", "timing", "start"]);
  for (const [trip, calls] of readStopTimes(reading, list, stops)) {
    const [pattern, timing] = [shared.patternOf(list.columns.line[trip], calls), shared.timingOf(calls)];
    const windows = itemsIn(frequencies.byTrip, trip);
    if (windows.length === 0) rows.push(trip, pattern, timing, calls[Call.departure]);
    for (const window of windows) {
      const { start, end, headway } = frequencies;
      for (let time = start[window]; time < end[window] && rows.size <= MAX_TRIPS; time += headway[window]) {
        rows.push(trip, pattern, timing, time);
      }
    }
    if (rows.size > MAX_TRIPS) throw tooMany("frequencies.txt", "trips", MAX_TRIPS);
  }
  const { trip, ...trips } = rows.finish();
  const ids = list.ids.all();
  return {
    stops: stops.stops,
    lines,
    ...shared.finish(),
    trips: {
      id: Array.from(trip, (listed) => ids[listed]),
      ...trips,
      service: trip.map((listed) => list.columns.service[listed]),
      headsign: trip.map((listed) => list.columns.headsign[listed]),
    },
    ...calendars,
    transfers: readTransfers(reading, stops.ids),
    headsigns: list.headsigns.all(),
  };
}

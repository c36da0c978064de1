import type { TimetableColumns } from "../../timetable/feed.ts";
import { writeColumn } from "./column.ts";

/** The feed's own columns, under their own names. It is apart from the reader, which loads only when it is needed. */
export function writeTimetable({ feed, date, depart, walk, closedStops, closedLines }: TimetableColumns): object {
  const { stops, lines, patterns, timings, trips, services, exceptions, transfers, headsigns } = feed;
  const tables = {
    stops: { ...stops, closed: closedStops },
    lines: { ...lines, closed: closedLines },
    ...{ patterns, timings, trips, services, exceptions, transfers },
  };
  const written = mapValues(tables, (table) =>
    mapValues(table, (column) => (Array.isArray(column) ? column : writeColumn(column))),
  );
  return { kind: "timetable", date, depart, walk, ...written, headsigns };
}

function mapValues(record: object, convert: (value: never) => unknown): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value as never)]));
}

import { baseNameOf } from "../io/file-names.ts";

/** The files of a feed that are read. */
const TABLES = [
  "stops.txt",
  "routes.txt",
  "calendar.txt",
  "calendar_dates.txt",
  "trips.txt",
  "stop_times.txt",
  "frequencies.txt",
  "transfers.txt",
] as const;
export type TableName = (typeof TABLES)[number];

/** Which table a file is, by its name. A Mac adds a hidden namesake of each, which begins with "._". */
export function tableNamed(path: string): TableName | undefined {
  const name = baseNameOf(path).toLowerCase();
  return TABLES.find((table) => table === name);
}

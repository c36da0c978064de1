import type { Format } from "../catalogue.ts";

/** A zip, or a first line with two columns that only a feed has together. */
const SIGNATURE =
  /^PK\p{Cc}{2}|^(?=.*\b(stop|route|trip|service|agency)_id\b).*\b(stop_(lat|sequence)|route_type|agency_timezone|exception_type|monday|headway_secs|trip_id.*service_id|service_id.*trip_id)\b/u;

export const GTFS: Format = {
  id: "gtfs",
  name: "GTFS feed",
  extensions: [".zip"],
  kind: "timetable",
  signature: SIGNATURE,
  reader: async () => (await import("./gtfs.ts")).readGtfs,
};

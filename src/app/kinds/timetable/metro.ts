import { strToU8 } from "fflate";
import { readFiles } from "../../../formats/read.ts";
import { clockOf, secondsOf } from "../../../timetable/clock.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";

/** Kilometres east and north of the Docks. */
const STOPS = {
  Docks: [0, 0],
  Bridge: [1.6, 0],
  Mill: [3.2, 1.6],
  Tower: [5, 1.6],
  Zoo: [6.8, 1.6],
  Castle: [8.4, 0],
  Airport: [10, 0],
  Heath: [1.6, 2.2],
  Baths: [1.6, -1.5],
  Market: [5, -1.5],
  Gardens: [6.8, -3.3],
  Quay: [6.5, 0],
  College: [3.2, -3.3],
};

/** Each runs both ways all day. `calls` gives the minutes from its first stop, which one train leaves `at` that time. */
const LINES = [
  {
    name: "1",
    colour: "E8553E",
    every: 5,
    at: "8:00",
    calls: { Docks: 0, Bridge: 2, Mill: 6, Tower: 9, Zoo: 12, Castle: 16, Airport: 19 },
  },
  {
    name: "2",
    colour: "A964E8",
    every: 5,
    at: "8:01",
    calls: { Heath: 0, Bridge: 4, Baths: 6, Market: 10, Gardens: 14 },
  },
  { name: "3", colour: "E8A317", every: 20, at: "8:07", calls: { Castle: 0, Quay: 3, Market: 6, College: 10 } },
];
const SECONDS_TO_CHANGE = 120;
const KILOMETRES_A_DEGREE = 111.2;

/** Three lines, of which one runs so seldom that missing it costs twenty minutes. */
export async function metro(): Promise<TimetableColumns> {
  const trips = LINES.flatMap(({ name, every, at, calls }) => {
    const out = Object.entries(calls);
    const back = out.map(([stop, minute]) => [stop, out[out.length - 1][1] - minute] as const).reverse();
    const first = 5 * 3600 + (secondsOf(at) % (60 * every));
    return [out, back].map((calls, way) => ({ id: `${name}-${way}`, name, every, first, calls }));
  });
  const tables = {
    stops: [
      "stop_id,stop_name,stop_lon,stop_lat",
      ...Object.entries(STOPS).map(([name, at]) => [
        name,
        name,
        ...at.map((km) => (km / KILOMETRES_A_DEGREE).toFixed(5)),
      ]),
    ],
    routes: ["route_id,route_short_name,route_color", ...LINES.map(({ name, colour }) => [name, name, colour])],
    calendar: [
      "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date",
      "daily,1,1,1,1,1,1,1,20250101,20251231",
    ],
    trips: ["route_id,service_id,trip_id", ...trips.map(({ id, name }) => [name, "daily", id])],
    stop_times: [
      "trip_id,stop_id,stop_sequence,arrival_time,departure_time",
      ...trips.flatMap(({ id, calls }) =>
        calls.map(([stop, minute]) => [id, stop, minute, clockOf(60 * minute), clockOf(60 * minute)]),
      ),
    ],
    frequencies: [
      "trip_id,start_time,end_time,headway_secs",
      ...trips.map(({ id, first, every }) => [id, clockOf(first), "24:00:00", 60 * every]),
    ],
    transfers: [
      "from_stop_id,to_stop_id,transfer_type,min_transfer_time",
      ...["Bridge", "Market", "Castle"].map((stop) => [stop, stop, 2, SECONDS_TO_CHANGE]),
    ],
  };
  const files = Object.entries(tables).map(([name, rows]) => ({
    name: `${name}.txt`,
    bytes: strToU8(rows.join("\n")),
  }));
  return (await readFiles(files, { date: "2025-06-04" })).scene.world as TimetableColumns;
}

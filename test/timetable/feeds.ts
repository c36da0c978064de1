import { strToU8, zipSync } from "fflate";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { readTimetable } from "../../src/index.ts";

export const WEDNESDAY = "2025-01-08";
const CALENDAR = "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date";

const mapValues = (record, convert) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);

export const zipOf = (tables, options = {}) => zipSync(mapValues(tables, bytesOf), options);
export const filesOf = (tables) => Object.entries(tables).map(([name, content]) => ({ name, bytes: bytesOf(content) }));
export const open = (tables, options = {}) => readTimetable(filesOf(tables), { date: WEDNESDAY, ...options });

/**
 * A feed of trips such as `red: "A 8:00, B 8:10"`, each on the line named before any digit. They run on weekdays in
 * 2025, and the stops, called "Stop A" and so on, lie 0.1 degrees apart on the equator.
 */
export function feedOf(trips, more = {}) {
  const calls = Object.entries(trips).flatMap(([trip, text]) =>
    text.split(", ").map((call, index) => [trip, index + 1, ...call.split(" ")]),
  );
  const stops = [...new Set(calls.map((call) => call[2]))].sort();
  const lineOf = (trip) => trip.replace(/\d+$/, "");
  const table = (header, rows) => `${[header, ...rows].join("\n")}\n`;
  return {
    "stops.txt": table(
      "stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station",
      stops.map((stop, index) => `${stop},Stop ${stop},0,${index / 10},,`),
    ),
    "routes.txt": table(
      "route_id,route_short_name,route_type,route_color",
      [...new Set(Object.keys(trips).map(lineOf))].map((line) => `${line},${line},3,EE352E`),
    ),
    "trips.txt": table(
      "route_id,service_id,trip_id",
      Object.keys(trips).map((trip) => `${lineOf(trip)},week,${trip}`),
    ),
    "stop_times.txt": table(
      "trip_id,stop_sequence,stop_id,arrival_time,departure_time",
      calls.map(([trip, sequence, stop, time]) =>
        [trip, sequence, stop, ...Array(2).fill(time ? `${time}:00` : "")].join(),
      ),
    ),
    "calendar.txt": table(CALENDAR, ["week,1,1,1,1,1,0,0,20250101,20251231"]),
    ...more,
  };
}

export const TOWN = feedOf({ red1: "A 8:05, B 8:15, C 8:25", red2: "A 8:25, B 8:35, C 8:45", blue1: "B 8:20, D 8:30" });

export const clock = (seconds) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");

/** A small feed with all that the rules speak of. Times are in round minutes, so that journeys often tie. */
export function randomFeed(seed) {
  const random = seededRandom(seed);
  const upTo = (most) => randomInteger(random, 0, most);
  const some = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const rarely = (value, otherwise = "") => (upTo(7) === 0 ? value : otherwise);
  const stopCount = 6 + upTo(14);
  const place = () => `${51.5 + upTo(25) / 1000},${-0.02 + upTo(40) / 1000}`;
  const anyPlace = () => (upTo(2) === 0 ? `S${upTo(2)}` : `s${upTo(stopCount - 1)}`);
  const [trips, calls, frequencies] = [[], [], []];
  const lineCount = 3 + upTo(7);
  for (let line = 0; line < lineCount; line++) {
    const stops = some(2 + upTo(5), () => `s${upTo(stopCount - 1)},${rarely(1, upTo(1) * 2)},${rarely(1)}`);
    for (let count = 1 + upTo(6); count > 0; count--) {
      const trip = `t${trips.length}`;
      trips.push(`r${line},${["all", "all", "all", "week", "extra"][upTo(4)]},${trip},${rarely(`To ${trip}`)}`);
      let time = 300 * upTo(18) + 3600 * [8, 8, 8, 23, 24][upTo(4)];
      if (upTo(9) === 0) frequencies.push(`${trip},${clock(time + 60)},${clock(time + 3660)},${600 * (1 + upTo(2))}`);
      for (const [index, stop] of stops.entries()) {
        const arrival = time;
        time += rarely(120, 0);
        const isBlank = index > 0 && index < stops.length - 1 && upTo(5) === 0;
        calls.splice(
          upTo(calls.length),
          0,
          `${trip},${10 * index},${stop},${isBlank ? "," : [arrival, time].map(clock)}`,
        );
        time += 60 * upTo(3) ** 2;
      }
    }
  }
  const pairs = new Set(
    some(upTo(8), () => rarely("S0,S0", `${anyPlace()},${anyPlace()}`)).concat(
      some(3, (stop) => `s${stop * 2},s${stop * 2}`),
    ),
  );
  const tables = {
    "stops.txt": [
      "stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station",
      ...some(stopCount, (stop) => `s${stop},Name ${upTo(stopCount)},${place()},0,${stop < 5 ? `S${stop % 3}` : ""}`),
      ...some(3, (station) => `S${station},Name ${upTo(stopCount)},${place()},1,`),
    ],
    "routes.txt": ["route_id,route_short_name,route_type", ...some(lineCount, (line) => `r${line},${line},3`)],
    "trips.txt": ["route_id,service_id,trip_id,trip_headsign", ...trips],
    "stop_times.txt": ["trip_id,stop_sequence,stop_id,pickup_type,drop_off_type,arrival_time,departure_time", ...calls],
    "calendar.txt": [CALENDAR, "all,1,1,1,1,1,1,1,20250101,20250131", "week,1,1,1,1,1,0,0,20250101,20250131"],
    "calendar_dates.txt": [
      "service_id,date,exception_type",
      `extra,2025010${7 + upTo(2)},1`,
      `week,2025010${6 + upTo(3)},2`,
    ],
    "frequencies.txt": ["trip_id,start_time,end_time,headway_secs", ...frequencies],
    "transfers.txt": [
      "from_stop_id,to_stop_id,transfer_type,min_transfer_time,from_route_id",
      ...[...pairs].map((pair) => `${pair},${["", 1, 2, 2, 2, 3][upTo(5)]},${60 * upTo(6)},${rarely("r0")}`),
    ],
  };
  return mapValues(tables, (lines) => lines.join("\n"));
}

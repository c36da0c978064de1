// npm run bench -- timetables [--data DIR], where DIR/timetables holds nyc_subway_gtfs.zip.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Zip, ZipDeflate } from "fflate";
import { Query, Router, Time } from "minotor";
import { GtfsParser } from "minotor/parser";
import { randomInteger, seededRandom } from "../src/core/random.ts";
import type { Timetable } from "../src/index.ts";
import { clockOf } from "../src/timetable/clock.ts";
import { HEAP_MEGABYTES, measure } from "./fresh-reading.ts";
import { atLeast, atMost, bytesInUse, printTable, race } from "./measure.ts";

// The code as it is published: tsx wraps functions in a way that slows them.
const library: typeof import("../src/index.ts") = await import(new URL("../dist/lib/index.js", import.meta.url).href);

const DATE = "2025-01-08";
const JOURNEYS = 2000;
const TARGET = 5;
const STOPS_A_TRIP = 25;
const TRIPS_A_LINE = 100;

/** The quickest of five turns each. */
async function readInTurn<Ours, Peer>(ours: () => Promise<Ours>, peer: () => Promise<Peer>) {
  const ms = { ours: Infinity, peer: Infinity };
  async function timed<Result>(name: keyof typeof ms, read: () => Promise<Result>): Promise<Result> {
    // Neither is to pay for collecting what the other left.
    bytesInUse();
    const began = performance.now();
    const result = await read();
    ms[name] = Math.min(ms[name], performance.now() - began);
    return result;
  }
  for (let round = 1; ; round++) {
    const read = { ours: await timed("ours", ours), peer: await timed("peer", peer) };
    if (round === 5) return { ...read, ms };
  }
}

/** Between two stations in the daytime. minotor reads an id such as 101 as a number, so it is given a platform. */
function seededJourneys({ stops }: Timetable) {
  const random = seededRandom(1);
  const platforms = stops.filter(({ station }) => station !== undefined);
  const any = () => platforms[randomInteger(random, 0, platforms.length - 1)];
  return Array.from({ length: JOURNEYS }, () => ({
    from: any(),
    to: any(),
    time: 60 * randomInteger(random, 360, 1200),
  }));
}

async function benchBesideMinotor(path: string): Promise<void> {
  // minotor warns twice for each stop time of this feed, and printing is no part of reading.
  for (const level of ["warn", "info"] as const) console[level] = () => {};
  const { ours, peer, ms } = await readInTurn(
    () => library.readTimetable([{ name: path, bytes: readFileSync(path) }], { date: DATE, walk: 0 }),
    () => new GtfsParser(path).parse(new Date(`${DATE}T12:00`)),
  );
  const journeys = seededJourneys(ours.timetable);
  const asked = journeys.map(
    ({ from, to, time }) => [`${from.station}`, `${to.station}`, { depart: clockOf(time) }] as const,
  );
  const queries = journeys.map(({ from, to, time }) =>
    new Query.Builder().from(from.id).to(to.id).departureTime(Time.fromSeconds(time)).build(),
  );
  const router = new Router(peer.timetable, peer.stopsIndex);
  const by = (finder: ReturnType<typeof finderOf>) => ({
    run: () =>
      asked
        .map(([from, to, when]) => finder.findPath(from, to, when))
        .map((found) => ("cost" in found ? found.cost : Infinity)),
  });
  const finderOf = (queue: "auto" | "binary") => library.createFinder(ours.timetable, { queue });
  const { kernel, plain, minotor } = race(
    {
      kernel: by(finderOf("auto")),
      plain: by(finderOf("binary")),
      minotor: {
        run: () =>
          queries
            .map((query) => router.route(query).bestRoute())
            .map((route, at) => (route?.legs.length ? route.arrivalTime().toSeconds() - journeys[at].time : Infinity)),
      },
    },
    5,
  );
  const row = (work: string, own: number, other: number) => ({
    work,
    "ms, ours": own,
    "ms, minotor": other,
    "times faster": other / own,
    target: atLeast(other / own, TARGET),
  });
  printTable("The New York subway, beside minotor", [
    row("a journey with its legs", kernel.ms / JOURNEYS, minotor.ms / JOURNEYS),
    row("reading the feed", ms.ours, ms.peer),
  ]);
  const countOf = (sign: number): number =>
    kernel.result.filter((cost, at) => Math.sign(minotor.result[at] - cost) === sign).length;
  printTable("Those journeys", [
    {
      "minotor arrives with us": countOf(0),
      later: countOf(1),
      sooner: countOf(-1),
      "ms, offering every ride": plain.ms / JOURNEYS,
    },
  ]);
}

/** Lines that wander over a square of stops, where each trip has times of its own. */
function* generatedTables(stopTimes: number): Generator<[name: string, rows: Iterable<string>]> {
  const random = seededRandom(1);
  const tripCount = stopTimes / STOPS_A_TRIP;
  const lineCount = tripCount / TRIPS_A_LINE;
  const side = Math.ceil(Math.sqrt(10 * lineCount));
  function* rows(header: string, count: number, rowAt: (at: number) => string): Generator<string> {
    yield header;
    for (let at = 0; at < count; at++) yield rowAt(at);
  }
  const stopAt = (stop: number): string =>
    `s${stop},Stop ${stop},${50 + (stop % side) / 400},${Math.floor(stop / side) / 250}`;
  const tripId = (trip: number): string => `2025-WINTER-Weekday-${trip}`;
  let stops: number[] = [];
  function callsOf(trip: number): string {
    let stop = randomInteger(random, 0, side * side - 1);
    const onward = (): number => (stop = (stop + (random() < 0.5 ? 1 : side)) % (side * side));
    if (trip % TRIPS_A_LINE === 0) stops = Array.from({ length: STOPS_A_TRIP }, onward);
    let time = 5 * 3600 + 600 * (trip % TRIPS_A_LINE);
    const callAt = (at: number, index: number): string => {
      time += randomInteger(random, 60, 120);
      return `${tripId(trip)},${clockOf(time)},${clockOf(time)},s${at},${index}`;
    };
    return stops.map(callAt).join("\n");
  }
  yield ["stops.txt", rows("stop_id,stop_name,stop_lat,stop_lon", side * side, stopAt)];
  yield ["routes.txt", rows("route_id,route_type", lineCount, (line) => `r${line},3`)];
  yield ["calendar_dates.txt", rows("service_id,date,exception_type", 1, () => "all,20250108,1")];
  yield [
    "trips.txt",
    rows("trip_id,route_id,service_id", tripCount, (trip) => `${tripId(trip)},r${Math.floor(trip / TRIPS_A_LINE)},all`),
  ];
  yield ["stop_times.txt", rows("trip_id,arrival_time,departure_time,stop_id,stop_sequence", tripCount, callsOf)];
}

function generatedFeed(stopTimes: number): Uint8Array {
  const parts: Uint8Array[] = [];
  const zip = new Zip((_, part) => parts.push(part));
  for (const [name, rows] of generatedTables(stopTimes)) {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    for (const row of rows) entry.push(Buffer.from(`${row}\n`));
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  return Buffer.concat(parts);
}

function benchGrowth(): void {
  const [tenth, whole] = [500_000, 5_000_000].map((stopTimes) => {
    const measurement = measure([{ name: "feed.zip", bytes: generatedFeed(stopTimes) }], 2);
    if (measurement.refusal) throw new Error(measurement.refusal);
    return measurement;
  });
  printTable(`Reading a generated feed of 5 million stop times, under a heap of ${HEAP_MEGABYTES} MB`, [
    {
      ms: whole.ms,
      "memory MB": whole.megabytes,
      "ms for a tenth": tenth.ms,
      "time ×": whole.ms / tenth.ms,
      target: atMost(whole.ms / tenth.ms, 12),
    },
  ]);
}

// ONLY=minotor or ONLY=growth runs just that.
const feed = join(process.argv[2] ?? "", "timetables", "nyc_subway_gtfs.zip");
if (process.env.ONLY !== "growth" && existsSync(feed)) await benchBesideMinotor(feed);
if (process.env.ONLY !== "minotor") benchGrowth();

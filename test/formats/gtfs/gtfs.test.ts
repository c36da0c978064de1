import { strToU8, Zip, ZipDeflate } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { findPath, readScene, readTimetable } from "../../../src/index.ts";
import { feedOf, filesOf, open, TOWN, WEDNESDAY, zipOf } from "../../timetable/feeds.ts";

const openZip = (bytes, options = { date: WEDNESDAY }) => readTimetable([{ name: "feed.zip", bytes }], options);
const each = (tables, change) => Object.fromEntries(Object.entries(tables).map(([name, text]) => change(name, text)));
const rewritten = (change) => each(TOWN, (name, text) => [name, change(text, name)]);
const edited = (name, from, to) => ({ ...TOWN, [name]: TOWN[name].replace(from, to) });
const clean = (await open(TOWN)).timetable.layout.feed;

afterEach(() => vi.useRealTimers());

test.each(
  Object.entries({
    "a byte-order mark before quoted headers": rewritten((text) => `\ufeff${text.replace(/[^,\n]+/g, '"$&"')}`),
    "spaces round values and headers": rewritten((text) => text.replace(/[^,\n]+/g, " $& ")),
    CRLF: rewritten((text) => text.replaceAll("\n", "\r\n")),
    "CR, and none at the end": rewritten((text) => text.trim().replaceAll("\n", "\r")),
    "empty rows": rewritten((text) => text.replaceAll("\n", "\n\n,,,\n")),
    "short rows and extra columns": rewritten((text) => text.replace(/,*\n/g, "\n").replace("\n", ",remark\n")),
    "a remark of two lines": rewritten((text) => text.replace(/^(?=.)/gm, '"a, ""b""\nc",')),
    "stop times in reverse": rewritten((text, name) => {
      const [header, ...rows] = text.trim().split("\n");
      return name === "stop_times.txt" ? [header, ...rows.reverse()].join("\n") : text;
    }),
    "a folder inside, a Mac's shadows and other files": {
      ...each(TOWN, (name, text) => [`gtfs/${name.toUpperCase()}`, text]),
      ...each(TOWN, (name) => [`__MACOSX/gtfs/._${name}`, "\0\u0005"]),
      "gtfs/shapes.txt": '"',
      "gtfs/transfers.txt": "",
    },
  }),
)("a zip with %s reads like a clean one", async (_, tables) => {
  expect((await openZip(zipOf(tables))).timetable.layout.feed).toEqual(clean);
});

test("a zip reads alike if it is stored, streamed or zip64", async () => {
  const parts = [];
  const stream = new Zip((_, part) => parts.push(part));
  for (const { name, bytes } of filesOf(TOWN)) {
    const entry = new ZipDeflate(name);
    stream.add(entry);
    entry.push(bytes, true);
  }
  stream.end();
  for (const bytes of [zipOf(TOWN, { level: 0 }), Buffer.concat(parts), asZip64(zipOf(TOWN))]) {
    expect((await openZip(bytes)).timetable.layout.feed).toEqual(clean);
  }
});

/** Moves each size and offset to where zip64 keeps it. `claim` replaces the unpacked sizes. */
function asZip64(plain, claim) {
  const zip = Buffer.from(plain);
  const wide = (...values) => Buffer.from(BigUint64Array.from(values, BigInt).buffer);
  const start = zip.readUInt32LE(zip.length - 6);
  const parts = [zip.subarray(0, start)];
  for (let at = start; at < zip.length - 22; ) {
    const entry = zip.subarray(at, at + 46 + zip.readUInt16LE(at + 28));
    const [size, packed, offset] = [24, 20, 42].map((field) => entry.readUInt32LE(field));
    entry.fill(255, 20, 28).fill(255, 42, 46).writeUInt16LE(28, 30);
    parts.push(entry, Buffer.of(1, 0, 24, 0), wide(claim ?? size, packed, offset));
    at += entry.length;
  }
  const body = Buffer.concat(parts);
  const end64 = [Buffer.from("PK\u0006\u0006"), wide(44), Buffer.alloc(12), wide(5, 5, body.length - start, start)];
  const locator = [Buffer.from("PK\u0006\u0007\0\0\0\0"), wide(body.length), Buffer.of(1, 0, 0, 0)];
  return Buffer.concat([body, ...end64, ...locator, zip.subarray(-22).fill(255, 8, 20)]);
}

test("a zip that is damaged, lies about its size or is past the limit is refused", async () => {
  const zip = zipOf(TOWN, { level: 0 });
  const at = Buffer.from(zip).indexOf("8:15:00");
  for (const bytes of [zip.subarray(0, -30), zip.subarray(0, 10), zip.with(at, 57), asZip64(zip, 50)]) {
    await expect(openZip(bytes)).rejects.toThrow("feed.zip: The zip is cut short or damaged");
  }
  await expect(openZip(asZip64(zip, 2 ** 33))).rejects.toThrow("larger than the limit of 1 GB");
  await expect(openZip(zipOf({ "map.csv": "1,2" }))).rejects.toThrow("It holds no GTFS feed");
  await expect(openZip(zipOf({ ...TOWN, "old/stops.txt": "" }))).rejects.toThrow("several feeds");
});

const manyCalls = Array.from({ length: 1001 }, () => "A 8:00").join(", ");
const FREQUENCIES = "trip_id,start_time,end_time,headway_secs\n";

test.each([
  [{ ...TOWN, "stop_times.txt": undefined }, "has no stop_times.txt"],
  [{ ...TOWN, "calendar.txt": undefined }, "has no calendar.txt or calendar_dates.txt"],
  [edited("stop_times.txt", "stop_sequence", "order"), "stop_times.txt, line 1: The column stop_sequence is missing"],
  [edited("stops.txt", "Stop B,0", "Stop B,95"), 'stops.txt, line 3: stop_lat is "95"'],
  [edited("stops.txt", "Stop B", '"Stop B'), "stops.txt, line 3: A quote is not closed"],
  [edited("calendar.txt", "20251231", "20250230"), 'calendar.txt, line 2: end_date is "20250230"'],
  [edited("calendar.txt", "1,1,1,1,1", "0,0,0,0,0"), "No trip runs on any date"],
  [edited("stop_times.txt", /:00/g, " am"), "no trip that can be ridden: 3 trips dropped for a time"],
  [{ ...TOWN, "frequencies.txt": `${FREQUENCIES}red1,0:00:00,999:00:00,1` }, "more trips than the limit of 1,000,000"],
  [feedOf({ red: manyCalls }), "more stops on one trip than the limit of 1,000"],
  [{ ...TOWN, "transfers.txt": "x".repeat(2_000_000) }, "more characters in a line than the limit"],
])("bad feed %# is refused with its cause", async (tables, cause) => {
  const present = Object.fromEntries(Object.entries(tables).filter(([, text]) => text !== undefined));
  await expect(openZip(zipOf(present), {})).rejects.toThrow(cause);
});

test.each([
  ["unknown-stop", edited("stop_times.txt", "red1,3,C", "red1,3,Z")],
  ["backward-times", edited("stop_times.txt", "8:25:00,8:25:00", "8:10:00,8:25:00")],
  ["backward-times", edited("stop_times.txt", "8:15:00,8:15:00", "8:15:00,8:14:00")],
  ["unreadable-time", edited("stop_times.txt", "8:25:00,8:25:00", ",")],
  ["unreadable-time", edited("stop_times.txt", "8:15:00", "8:75:00")],
  ["unknown-route", edited("trips.txt", "red,week,red1", "pink,week,red1")],
  ["unknown-service", edited("trips.txt", "week,red1", "never,red1")],
  ["unreadable-frequency", { ...TOWN, "frequencies.txt": `${FREQUENCIES}red1,8:00:00,9:00:00,0` }],
  ["unknown-trip", edited("trips.txt", "red,week,red1\n", ""), 3],
])("a fault of the kind %s drops that trip, and a note counts it", async (code, tables, count = 1) => {
  const { timetable, details } = await open(tables);
  expect(details.slice(2)).toMatchObject([{ code, facts: { count } }]);
  expect(findPath(timetable, "A", "B").legs).toMatchObject([{ tripId: "red2" }]);
});

test("a call's own headsign is shown, and a colour is six hex digits or nothing", async () => {
  const tables = edited(
    "stop_times.txt",
    "departure_time\nred1,1,A,8:05:00,8:05:00",
    "departure_time,stop_headsign\nred1,1,A,,8:05:00,<b>Zoo</b>",
  );
  const { timetable } = await open({
    ...tables,
    "routes.txt": "route_id,route_long_name,route_color\nred,Red,red;x\nblue,,00f0Ff",
  });
  expect(findPath(timetable, "A", "D").legs).toMatchObject([
    { line: "Red", headsign: "<b>Zoo</b>", colour: null },
    { line: "blue", headsign: "Stop D", colour: "#00f0ff" },
  ]);
});

test("the date is today if a trip runs today, and otherwise a normal weekday, and a note says which", async () => {
  const tables = { ...TOWN, "calendar_dates.txt": "service_id,date,exception_type\nweek,20250101,2" };
  async function readOn(today) {
    vi.useFakeTimers({ now: new Date(`${today}T23:30`), toFake: ["Date"] });
    const { timetable, details } = await open(tables, { date: undefined });
    return [timetable.date, details.find(({ code }) => code === "default-date").facts.isToday];
  }
  expect(await readOn("2025-03-04")).toEqual(["2025-03-04", true]);
  expect(await readOn("2030-03-04")).toEqual(["2025-01-02", false]);
});

test.each([
  [{ date: "2026-01-01" }, "covers 2025-01-01 to 2025-12-31, and not 2026-01-01"],
  [{ date: "2025-02-30" }, "Give a date as YYYY-MM-DD"],
  [{ walk: -1 }, "The option walk cannot be -1"],
  [{ depart: "noon" }, "The option depart cannot be"],
  [{ day: 1 }, "There is no option day"],
])("the options %j are refused", (options, cause) => expect(open(TOWN, options)).rejects.toThrow(cause));

test("each of readScene and readTimetable names the other", async () => {
  await expect(readScene([{ name: "feed.zip", bytes: zipOf(TOWN) }])).rejects.toThrow("readTimetable");
  await expect(readTimetable([{ name: "map.csv", bytes: strToU8("1,2\n3,4") }])).rejects.toThrow("readScene");
});

test("a trip that calls at a station is dropped for that, and not for an unknown stop", async () => {
  const stops = "stop_id,stop_lat,stop_lon,location_type,parent_station\nA,0,0,,\nB,0,1,,S\nS,0,1,1,";
  const { details } = await open({ ...feedOf({ red: "A 8:00, B 8:10", blue: "A 8:00, S 8:05" }), "stops.txt": stops });
  expect(details.at(-1)).toMatchObject({ code: "call-at-station", facts: { count: 1, line: 5 } });
});

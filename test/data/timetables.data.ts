import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { createFinder, readTimetable } from "../../src/index.ts";
import { clock } from "../timetable/feeds.ts";
import { scannerOf } from "../timetable/scan.ts";
import { DATA } from "./command.ts";

test.each([
  ["sample_gtfs.zip", "2008-03-08", 400],
  ["caltrain.zip", "2017-07-29", 400],
  ["cairns_gtfs.zip", "2014-07-02", 400],
  ["cairns_gtfs.zip", "2014-10-06", 0],
  ["nyc_subway_gtfs.zip", "2025-01-08", 400],
  ["nyc_subway_gtfs.zip", "2024-12-25", 0],
])("seeded journeys on %s on %s, with walks of %d m, agree with a scan of connections", async (name, date, walk) => {
  const bytes = readFileSync(join(DATA, "timetables", name));
  const { timetable, details } = await readTimetable([{ name, bytes }], { date, walk });
  expect(details.filter(({ facts }) => facts.count)).toEqual([]);
  const tables = Object.entries(unzipSync(bytes)).map(([table, text]) => [table, strFromU8(text)]);
  const { places, check } = scannerOf(Object.fromEntries(tables), date, walk);
  const finder = createFinder(timetable);
  const random = seededRandom(1);
  const anyPlace = () => places[randomInteger(random, 0, places.length - 1)][random() < 0.7 ? "stop_id" : "stop_name"];
  for (let query = 0; query < 100; query++) {
    const [from, to, depart] = [anyPlace(), anyPlace(), clock(randomInteger(random, 0, 86_399))];
    check(finder.findPath(from, to, { depart }), from, to, depart);
  }
});

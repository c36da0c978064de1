import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findPath, readScene, readTimetable } from "../../src/index.ts";
import { TOWN, WEDNESDAY, zipOf } from "../timetable/feeds.ts";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";

const FEED = {
  ...TOWN,
  "trips.txt": "route_id,service_id,trip_id,trip_headsign\nred,week,red1,\nred,week,red2,\nblue,week,blue1,to Torquay",
  "stops.txt": `${TOWN["stops.txt"]}E,Stop D,0,0.301,,\nF,Quay \u001b[31m,0,0.304,,\n`,
};
const ON_THE_DAY = `--date ${WEDNESDAY}`;

inFolderWith({
  "town.zip": zipOf(FEED),
  "board.csv": "1,2\n3,4",
  "points.txt": "A\nStop B\nD\n",
  ...Object.fromEntries(Object.entries(FEED).map(([name, text]) => [`town/${name}`, text])),
});

test.each(["town.zip", "town"])("solve %s prints an itinerary", async (feed) => {
  const { stdout, stderr } = await pathfront(`solve ${feed} --from 0,0.001 --to F --depart 8:01 ${ON_THE_DAY}`);
  expect(stderr).toContain("3 trips on Wednesday 2025-01-08");
  expect(stderr).toContain("The start is Stop A (A), the stop nearest to 0,0.001.");
  expect(stdout.split("\n").slice(1)).toEqual([
    "Wednesday 2025-01-08, from 08:01 to 08:35:22: 34 min 22 s, 1 change",
    "            wait 4 min",
    "08:05     Stop A (A)",
    "            ride red towards Stop C, 1 stop",
    "08:15     Stop B (B)",
    "            wait 5 min",
    "08:20     Stop B (B)",
    "            ride blue towards Torquay, 1 stop",
    "08:30     Stop D (D)",
    "            walk 111 m",
    "08:31:21  Stop D (E)",
    "            walk 334 m",
    "08:35:22  Quay \\u001b[31m (F)",
    "",
  ]);
});

test("a route is exported with the time at which each stop is reached", async () => {
  const route = JSON.parse((await pathfront(`solve town.zip --from A --to C --format json ${ON_THE_DAY}`)).stdout);
  expect(route).toMatchObject({
    cost: 1500,
    path: ["A", "B", "C"],
    distances: [0, 900, 1500],
    legs: [{ tripId: "red1" }],
  });
  const { features } = JSON.parse(
    (await pathfront(`solve town.zip --from A --to B --format geojson ${ON_THE_DAY}`)).stdout,
  );
  expect(features[0].geometry.coordinates.flat()).toEqual([0, 0, 0.1, 0]);
});

test("reach, table and matrix count from the time of departure", async () => {
  const flags = `--depart 08:05 ${ON_THE_DAY}`;
  expect(await jsonOf(`reach town.zip --from A --budget 1500 ${flags}`)).toEqual(
    Object.entries({ A: 0, B: 600, C: 1200, D: 1500 }).map(([node, distance]) => ({ node, distance })),
  );
  expect((await pathfront(`reach town.zip --from A --budget 600 ${flags}`)).stdout).toMatch(/^B +600 +08:15 +Stop B$/m);
  expect((await jsonOf(`table town.zip --from A ${flags}`)).map(Object.values)).toEqual([
    ["A", 0, null, []],
    ["B", 600, "A", ["B"]],
    ["C", 1200, "A", ["C"]],
    ["D", 1500, "B", ["B"]],
    ["E", 1581, "D", ["B"]],
    ["F", 1822, "E", ["B"]],
  ]);
  expect((await jsonOf(`matrix town.zip --points points.txt ${flags}`))[1]).toEqual([null, 0, 1500]);
});

test("a scene file and a link keep the feed, its date, the departure and the endpoints", async () => {
  const flags = ["--from", "A", "--to", "Stop D", "--depart", "08:02", "--walk", "0", "--date", "2025-01-10"];
  await pathfront(["convert", "town.zip", "town.json", ...flags]);
  const { stdout: link } = await pathfront(["convert", "town.zip", "-", "--format", "link", ...flags]);
  for (const source of ["town.json", link.trim()]) {
    expect((await jsonOf(`solve ${source}`)).cost).toBe(28 * 60);
    expect(await pathfront(`solve ${source} --date 2025-01-11`)).toMatchObject({
      status: 1,
      stdout: "No route: no trip runs on 2025-01-11.\n",
    });
  }
  const files = [{ name: "town.json", bytes: readFileSync("town.json") }];
  const { timetable, start, end, options } = await readTimetable(files);
  expect([timetable.date, end, findPath(timetable, start, end, options).cost]).toEqual(["2025-01-10", "Stop D", 1680]);
  await expect(readScene(files)).rejects.toThrow("readTimetable");
});

test.each([
  [(map) => map.timings.arrival.fill(-5, 1, 2), "map.timings must give each trip a time"],
  [(map) => map.trips.timing.fill(3, 0, 1), "map.timings must give each trip a time"],
  [(map) => map.patterns.stop.fill(6), "map.patterns.stop.0 is 6"],
  [(map) => map.patterns.firstCall.reverse(), "map.patterns.firstCall must"],
  [(map) => map.stops.station.fill(5), "put no station in a station"],
  [(map) => map.stops.id.fill("A"), "map.stops.id must be distinct"],
  [(map) => map.lines.name.pop(), "map.lines.name must be as long"],
  [(map) => delete map.trips.start, "map.trips.start is missing"],
  [(map) => Object.assign(map, { date: "1999-01-01" }), "covers 2025-01-01 to 2025-12-31"],
])("damaged scene %# is refused with its field", async (damage, cause) => {
  const scene = JSON.parse((await pathfront("convert town.zip -")).stdout);
  damage(scene.map);
  writeFileSync("damaged.json", JSON.stringify(scene));
  expect(await pathfront("solve damaged.json")).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test.each([
  ["solve town.zip --from A --to Quai", 'The nearest names are "Quay'],
  ["solve town.zip --from A --to D --algorithm ch", "cannot follow a clock"],
  ["solve town.zip --from A --to D --date 2024-12-31", "covers 2025-01-01 to 2025-12-31"],
  ["solve town.zip --from A", "Give --to with a stop's id, its name or lat,lon"],
  ["solve town/stops.txt", "has no routes.txt, trips.txt"],
  ["solve board.csv --depart 08:00", "is no timetable. Leave out --depart"],
  ["convert town.zip town.dot", "This map is a timetable"],
  ["convert town town/stops.txt --format scene", "would destroy the input"],
])("%s is refused", async (args, cause) => {
  expect(await pathfront(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../src/algorithms/catalogue.ts";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { readFiles } from "../../src/formats/read.ts";
import { createField, createFinder, findAllPairs, findDistances, findMatrix, findPath } from "../../src/index.ts";
import { recordRun } from "../../src/queries/record.ts";
import { mapOf } from "../../src/scene/scene.ts";
import { journeyTimes } from "../../src/timetable/profile.ts";
import { clock, feedOf, filesOf, open, randomFeed, TOWN, WEDNESDAY } from "./feeds.ts";
import { scannerOf } from "./scan.ts";

const ridesOf = ({ legs }) => legs.map((leg) => leg.tripId ?? "walk");
const worldOf = async (tables) => (await readFiles(filesOf(tables), { date: WEDNESDAY })).scene.world;

test("a journey gives its cost from the time of departure, its stops and its legs", async () => {
  const { timetable } = await open(TOWN);
  const result = findPath(timetable, "A", "Stop D", { depart: "08:01" });
  expect(result).toMatchObject({ status: "found", cost: 29 * 60, path: ["A", "B", "D"], guaranteed: true });
  expect(result.legs[0]).toEqual({
    kind: "ride",
    from: "A",
    to: "B",
    depart: "08:05:00",
    arrive: "08:15:00",
    line: "red",
    headsign: "Stop C",
    colour: "#ee352e",
    routeId: "red",
    tripId: "red1",
    stops: [
      { id: "A", name: "Stop A", time: "08:05:00" },
      { id: "B", name: "Stop B", time: "08:15:00" },
    ],
  });
});

test("a finder leaves at 08:00, or when it was told to, or when the query says", async () => {
  const { timetable } = await open(TOWN);
  expect(createFinder(timetable).findCost("A", "C")).toBe(25 * 60);
  const finder = createFinder(timetable, { depart: "8:05:01" });
  expect(finder.findPath("A", "C", { depart: "08:05" }).cost).toBe(20 * 60);
  expect(finder.findCost("A", "C", { depart: "08:25" })).toBe(20 * 60);
  expect(finder.findPath("A", "C").cost).toBe(40 * 60 - 1);
  for (const depart of ["8", "24:00", "08:60", 480, null]) {
    expect(() => finder.findPath("A", "C", { depart })).toThrow("The option depart cannot be");
  }
  expect(() => finder.findPath("A", "C", { departure: "09:00" })).toThrow("There is no option departure");
});

test("a later, direct arrival on the way is taken where it makes the same last train", async () => {
  const trips = { a: "A 8:00, B 8:05", b: "B 8:06, C 8:10", slow: "A 8:01, C 8:25", last: "C 8:30, D 8:40" };
  const { timetable } = await open(feedOf(trips));
  expect(ridesOf(findPath(timetable, "A", "C"))).toEqual(["a", "b"]);
  expect(ridesOf(findPath(timetable, "A", "D"))).toEqual(["slow", "last"]);
});

test("a journey may take 24 hours and no more", async () => {
  const { timetable } = await open(feedOf({ red: "A 7:50, B 8:00" }));
  expect(findPath(timetable, "A", "B")).toMatchObject({ cost: 86_400, legs: [{ arrive: "32:00:00" }] });
  expect(findPath(timetable, "A", "B", { depart: "07:59:59" }).status).toBe("unreachable");
});

describe.each([0, 400, 900])("with walks of %d m", (walk) => {
  test("seeded journeys agree with a scan of connections, by every way of asking", async () => {
    for (let seed = walk; seed < walk + 25; seed++) {
      const tables = randomFeed(seed);
      const { timetable } = await open(tables, { walk });
      const scanner = scannerOf(tables, WEDNESDAY, walk);
      const random = seededRandom(seed);
      const any = (list) => list[randomInteger(random, 0, list.length - 1)];
      const anyPlace = () => any(scanner.places)[any(["stop_id", "stop_id", "stop_name"])];
      const finders = [{}, { queue: "buckets" }, { algorithm: "astar" }].map((options) =>
        createFinder(timetable, options),
      );
      for (let query = 0; query < 12; query++) {
        const [from, to, depart] = [anyPlace(), anyPlace(), clock(any([0, 8, 8, 8, 23]) * 3600 + any([0, 600, 1799]))];
        for (const finder of finders) scanner.check(finder.findPath(from, to, { depart }), from, to, depart);
        if (query > 1) continue;
        scanner.check(createFinder(timetable, { depart }).start(from, to).advance(Infinity), from, to, depart);
        const ids = scanner.places.map((place) => place.stop_id);
        const costs = ids.map((id) => finders[0].findCost(from, id, { depart }));
        const distances = findDistances(timetable, from, { depart });
        expect(ids.map(distances.distanceTo)).toEqual(costs);
        expect(distances.reached.toSorted()).toEqual(ids.filter((_, at) => costs[at] < Infinity).sort());
        expect(findMatrix(timetable, [from], ids, { depart })).toEqual([costs]);
        expect(findPath(timetable, from, ids.slice(3, 6), { depart }).cost ?? Infinity).toBe(
          Math.min(...costs.slice(3, 6)),
        );
      }
    }
  });
});

test("a recording and a profile are of the same journey", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const timetable = mapOf(await worldOf(randomFeed(seed)));
    const { outcome, legs } = recordRun(timetable, 0, 5, {});
    expect(legs).toEqual(findPath(timetable, "s0", "s5").legs);
    expect(journeyTimes(timetable, 0, 5, [8 * 3600])).toEqual([outcome.cost ?? Infinity]);
  }
});

test("a closed line does not run, and vehicles pass through a closed stop", async () => {
  const world = await worldOf(
    feedOf({ red: "A 8:05, B 8:15, C 8:25", blue: "B 8:20, D 8:30", green: "C 8:30, D 8:50" }),
  );
  const withoutB = mapOf({ ...world, closedStops: Uint8Array.of(0, 1, 0, 0) });
  expect(findPath(withoutB, "A", "D").path).toEqual(["A", "B", "C", "D"]);
  expect(() => findPath(withoutB, "A", "B")).toThrow('The end, "Stop B", is closed');
  expect(ridesOf(findPath(mapOf({ ...world, closedLines: Uint8Array.of(0, 1, 0) }), "A", "D"))).toEqual([
    "red",
    "green",
  ]);
});

test("stops across the date line are within a walk", async () => {
  const stops = "stop_id,stop_name,stop_lat,stop_lon\nA,West,0,179.999\nB,East,0,-179.999\nC,Far,0,-179";
  const { timetable } = await open(feedOf({ red: "B 9:00, C 9:30" }, { "stops.txt": stops }));
  expect(findPath(timetable, "A", "C").legs[0]).toMatchObject({ kind: "walk", metres: 222, arrive: "08:02:41" });
});

test("an endpoint is an id, or else a name, or else the stop nearest to lat,lon", async () => {
  const stops =
    'stop_id,stop_name,stop_lat,stop_lon\nA,B,0,0\nB,Zürich HB,0,1\n__proto__,"1,2",0,2\nD,Unserved,0,1.001';
  const { timetable } = await open(feedOf({ red: "A 8:00, B 8:10, __proto__ 8:20" }, { "stops.txt": stops }), {
    walk: 0,
  });
  const endOf = (place) => findPath(timetable, "A", place).path.at(-1);
  expect(["B", "Zu\u0308rich HB", "1,2", "0.001, 1.001"].map(endOf)).toEqual(["B", "B", "__proto__", "B"]);
  expect(() => endOf("zurich")).toThrow('no stop "zurich". The nearest names are "Zürich HB"');
  expect(() => endOf("1,0")).toThrow("did you mean 0,1?");
  expect(() => endOf("0,1.5")).toThrow("55.6 km from the nearest stop");
  expect(() => endOf({ x: 1, y: 0 })).toThrow("is not a stop");
});

test("what cannot follow a clock refuses by name", async () => {
  const { timetable } = await open(TOWN);
  for (const [algorithm, { name }] of Object.entries(ALGORITHMS)) {
    if (algorithm === "dijkstra" || algorithm === "astar") continue;
    expect(() => findPath(timetable, "A", "D", { algorithm })).toThrow(`${name} cannot follow a clock`);
  }
  expect(() => createFinder(timetable, { heuristic: "landmarks" })).toThrow("landmarks estimate cannot follow a clock");
  expect(() => findPath(timetable, "A", "D", { stepCost: () => 1 })).toThrow("stepCost cannot follow a clock");
  expect(() => createField(timetable, "D")).toThrow("A field cannot follow a clock");
  expect(findAllPairs(timetable).distance("A", "D")).toBe(1800);
  expect(findPath(timetable, "A", "D", { algorithm: "astar", heuristic: () => 0 }).legs).toHaveLength(2);
});

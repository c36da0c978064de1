import { expect, test } from "vitest";
import { ALGORITHMS } from "../../src/algorithms/catalogue.ts";
import { Event } from "../../src/algorithms/trace.ts";
import { pageOf } from "../../src/app/controls/page.ts";
import { exportGroups } from "../../src/app/features/export/exports.ts";
import { refusalToWork } from "../../src/app/features/games/exercise.ts";
import { coloursOf, legibleOn } from "../../src/app/kinds/timetable/colours.ts";
import { isIdle, runsOn } from "../../src/app/kinds/timetable/edits.ts";
import { profile } from "../../src/app/kinds/timetable/jobs.ts";
import { stagesOf } from "../../src/app/kinds/timetable/journey.ts";
import { Spread } from "../../src/app/kinds/timetable/spread.ts";
import { stationsOf } from "../../src/app/kinds/timetable/stations.ts";
import { stationsCalled } from "../../src/app/kinds/timetable/stop-finder.tsx";
import { timelineOf } from "../../src/app/kinds/timetable/timeline.ts";
import { tracksOf } from "../../src/app/kinds/timetable/tracks.ts";
import { NEVER } from "../../src/app/search/recording.ts";
import { refusalFor, solve } from "../../src/app/search/solve.ts";
import { Formatter } from "../../src/app/state/formatter.ts";
import { sentenceAt } from "../../src/app/state/narration/sentence.ts";
import { changesTo } from "../../src/app/state/search.ts";
import { SURFACES } from "../../src/app/view/palette.ts";
import { readFiles } from "../../src/formats/read.ts";
import { mapOf } from "../../src/scene/scene.ts";
import { feedOf, filesOf, randomFeed, WEDNESDAY } from "../timetable/feeds.ts";
import { play } from "./harness.ts";

/** From A to D: by red and blue in 30 minutes, or by the later red and green in 50. */
const TOWN = feedOf({
  red1: "A 8:05, B 8:15, C 8:25",
  red2: "A 8:25, B 8:35, C 8:45",
  blue1: "B 8:20, D 8:30",
  green1: "C 8:46, D 8:50",
});
const [A, B, D] = [0, 1, 3];

async function sceneOf(tables, rest = {}) {
  return { ...(await readFiles(filesOf(tables), { date: WEDNESDAY })).scene, ...rest };
}

async function solvedTown(tables = TOWN) {
  const app = play(await sceneOf(tables));
  app.click(A);
  app.click(D);
  app.space();
  await app.answer();
  const outcome = async () => {
    await app.answer();
    return app.status().replace(/ · \d+ settled/, "");
  };
  return { ...app, outcome, playback: app.sandbox.search.playback };
}

test("two clicks and space find a journey, and a later departure solves again as one undo step", async () => {
  const { sandbox, playback, outcome } = await solvedTown();
  playback.finish();
  expect(await outcome()).toBe("Arrive 08:30 · 30 min · 1 change");
  const drag = {};
  for (const minute of [3, 6]) sandbox.editWorld({ ...sandbox.scene.world, depart: 8 * 3600 + 60 * minute }, drag);
  expect(await outcome()).toBe("Arrive 08:50 · 44 min · 1 change");
  sandbox.travel("undo");
  expect(await outcome()).toBe("Arrive 08:30 · 30 min · 1 change");
});

test("the playhead is a clock that runs evenly, and steps go by events", async () => {
  const { playback } = await solvedTown();
  const times = [];
  while (playback.playing.value && playback.time.value < 1800) {
    playback.advance(0.02);
    times.push(playback.time.value);
  }
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  // Nothing happens from 08:00 to 08:15, and yet the clock passes each of those minutes.
  expect(new Set(times.map((time) => Math.floor(time / 60))).size).toBe(31);
  playback.seek(playback.timeline.value.headAt(600));
  expect(playback.timeline.value.label(playback.time.value + 0.001)).toBe("08:10");
  playback.seek(playback.step.value + 1);
  expect(playback.time.value).toBe(900);
});

test("a step is told as a wait and a ride", async () => {
  const { sandbox } = await solvedTown();
  const [recording] = sandbox.search.recordings.value;
  const format = new Formatter(sandbox.scene.world);
  const told = [...recording.trace.kind.keys()].map(
    (at) => sentenceAt(format, recording, { events: at + 1, traced: 0 }).text,
  );
  expect(told).toContain("At 08:00, wait 5 min at Stop A for the red, and arrive at Stop C at 08:25.");
  expect(told).toContain("At 08:15, wait 5 min at Stop B for the blue, and arrive at Stop D at 08:30.");
  expect(told.at(-1)).toBe("At 08:30 the search arrives at Stop D.");
});

test("closing a stop or a line reroutes, Undo opens it, and an endpoint stays open", async () => {
  const { sandbox, playback, click, outcome } = await solvedTown();
  playback.finish();
  sandbox.chooseTool("wall");
  click(B);
  expect(await outcome()).toBe("Arrive 08:50 · 50 min · 1 change");
  sandbox.travel("undo");
  expect(await outcome()).toBe("Arrive 08:30 · 30 min · 1 change");
  click(A);
  expect(sandbox.notices.reply.text).toBe("Stop A is the start. Move the start to close it.");
  const [a, b] = [A, B].map(sandbox.kind.centreOf);
  const onRed = [(a.x + b.x) / 2, a.y];
  click(onRed);
  expect(await outcome()).toMatch(/^No route: .* without the closed stops and lines/);
  click(onRed);
  expect(await outcome()).toBe("Arrive 08:30 · 30 min · 1 change");
});

test("a click on a lane of several lines closes the one that is ridden there, or else all, and names them", async () => {
  const trips = {
    x: "A 8:00, B 8:10, C 8:20, D 8:30",
    y: "A 8:10, B 8:20, C 8:30, D 8:40, E 8:50",
    z: "D 9:00, E 9:10",
  };
  const { sandbox, playback, click, outcome } = await solvedTown(feedOf(trips));
  playback.finish();
  sandbox.chooseTool("wall");
  const clickAfter = async (stop) => {
    const [a, b] = [stop, stop + 1].map(sandbox.kind.centreOf);
    click([(a.x + b.x) / 2, a.y]);
    return [await outcome(), sandbox.notices.reply.text.split(".")[0]];
  };
  expect(await clickAfter(D)).toEqual([expect.stringContaining("Arrive 08:30"), "Closed lines y, z"]);
  expect(await clickAfter(D)).toEqual([expect.stringContaining("Arrive 08:30"), "Opened lines y, z"]);
  expect(await clickAfter(A)).toEqual([expect.stringContaining("Arrive 08:40"), "Closed line x"]);
  expect(await clickAfter(A)).toEqual([expect.stringContaining("No route"), "Closed line y"]);
  expect(await clickAfter(A)).toEqual([expect.stringContaining("Arrive 08:30"), "Opened lines x, y"]);
});

test("a lane is idle on a date when none of its lines has a trip, and closed when all that have one are", async () => {
  const { world } = await sceneOf({
    ...feedOf({ red: "A 8:00, B 8:10", owl: "A 2:00, B 2:10, C 2:20" }),
    "trips.txt": "route_id,service_id,trip_id\nred,week,red\nowl,party,owl",
    "calendar_dates.txt": "service_id,date,exception_type\nparty,20250111,1",
  });
  const idleOn = (date) => tracksOf(world.feed).lanes.map((lane) => isIdle({ ...world, date }, lane));
  expect([WEDNESDAY, "2025-01-11", "2025-01-12"].map(idleOn)).toEqual([
    [false, true],
    [false, false],
    [true, true],
  ]);
  const [shared] = tracksOf(world.feed).lanes;
  const runsWithoutRed = (date) => runsOn({ ...world, date, closedLines: Uint8Array.of(1, 0) }, shared);
  expect([WEDNESDAY, "2025-01-11"].map(runsWithoutRed)).toEqual([false, true]);
});

test("what cannot follow a clock refuses, and every export that is offered is made", async () => {
  const { sandbox, playback } = await solvedTown();
  playback.finish();
  for (const [id, { name }] of Object.entries(ALGORITHMS)) {
    if (id === "dijkstra" || id === "astar") expect(refusalFor(sandbox.scene, id)).toBeNull();
    else expect(refusalFor(sandbox.scene, id).text).toContain(name);
  }
  expect(refusalToWork(sandbox.scene)).toContain("clock");
  const groups = exportGroups(pageOf(sandbox));
  expect(groups.filter(({ exporters }) => exporters.length === 0)).toEqual([]);
  const made = {};
  for (const { refusal, suffix, make } of groups.flatMap(({ exporters }) => exporters)) {
    if (refusal) continue;
    const file = await make(`town${suffix}`);
    made[suffix] = await (file.files?.[0].blob ?? file).text();
  }
  expect(made["-figure.svg"]).toContain("Stop D");
  expect(made["-steps.md"]).toContain("Stop D");
  expect(made["-route.csv"]).toContain("1800");
  expect(made["-distances.csv"]).toContain("1800");
});

test("the plot gives the journey's time from each departure, and follows the world's changes alone", async () => {
  const { world } = await sceneOf(TOWN);
  const minutes = [0, 5, 6].map((minute) => 8 * 3600 + 60 * minute);
  expect(await profile(world, A, D, minutes)).toEqual([1800, 1500, 2640]);
  const changes = changesTo(world, { ...world, closedLines: Uint8Array.of(0, 1, 0) });
  expect(Object.keys(changes)).toEqual(["closedLines"]);
  expect(await profile(changes, A, D, minutes)).toEqual([3000, 2700, 2640]);
});

test("stops of one name are one station only if they lie together, and are found by a rough name", async () => {
  const stops = ["A,Main St,0,0", "B,Main St,0,0.0003", "C,Église,0,0.1", "D,Main St North,0,0.2", "E,Église,0,0.3"];
  const tables = feedOf({ red: "A 8:00, C 8:10, D 8:20, E 8:30", blue: "D 9:00, B 9:20" });
  const { world } = await sceneOf({
    ...tables,
    "stops.txt": `stop_id,stop_name,stop_lat,stop_lon\n${stops.join("\n")}`,
  });
  const names = (text) => stationsCalled(world, text).map((station) => stationsOf(world.feed).nameOf(station));
  expect(names("main")).toEqual(["Main St", "Main St North"]);
  expect(names("eglise")).toEqual(["Église", "Église"]);
  expect(names("zzz")).toEqual([]);
  // The blue express is drawn along the red line, and not across it.
  expect(tracksOf(world.feed).lanes.map(({ lines }) => lines)).toEqual([[0, 1], [0, 1], [0]]);
});

test("a line keeps its own colour where that shows, and a colour that is not one is never used", async () => {
  const [dark, light] = [SURFACES.dark.background, SURFACES.light.background];
  expect([dark, light].map((ground) => legibleOn(ground, "#ee352e"))).toEqual(["#ee352e", "#ee352e"]);
  expect(legibleOn(dark, "#000000")).toBe("#666666");
  expect(legibleOn(light, "#ffffff")).toBe("#808080");
  const routes = "route_id,route_short_name,route_type,route_color\nred,r,3,red;top:0\nblue,b,3,0039A6\ngreen,g,3,";
  const { world } = await sceneOf({ ...TOWN, "routes.txt": routes });
  expect(coloursOf(world.feed)).toEqual([
    expect.stringMatching(/^#[\da-f]{6}$/),
    "#0039a6",
    expect.stringMatching(/^#[\da-f]{6}$/),
  ]);
});

test("on any feed, each station is reached by a vehicle or a walk that arrives just then, and each step is told", async () => {
  let rides = 0;
  for (let seed = 0; seed < 40; seed++) {
    const scene = await sceneOf(randomFeed(seed));
    const { world } = scene;
    const stations = stationsOf(world.feed);
    const [start, end] = [stations.place[0], stations.place.at(-1)];
    const options = { ...scene.options, algorithm: seed % 4 ? "dijkstra" : "astar" };
    const [recording] = solve({ ...scene, start, end, options, toEveryNode: seed % 2 === 1 }).recordings;
    const spread = new Spread(world, recording);
    const { kind, node, other, value } = recording.trace;
    const format = new Formatter(world);
    for (const event of kind.keys()) {
      const { text, reason } = sentenceAt(format, recording, { events: event + 1, traced: 0 });
      expect(`${text} ${reason}`).not.toMatch(/NaN|undefined|Infinity/);
      const [station, from] = [node[event], other[event]].map((at) => stations.at(at));
      if (kind[event] !== Event.settle || station < 0 || from < 0 || from === station) continue;
      if (spread.hasClock) expect(timelineOf(recording, 0).timeAt(event + 1)).toBe(value[event]);
      if (value[event] > spread.seconds[station] || station === 0) continue;
      expect(spread.reached[station]).toBeLessThan(NEVER);
      expect(
        spread.hops.some(({ to, arrives }) => to === station && Math.abs(arrives - value[event]) < 1e-6),
        `seed ${seed}, event ${event}`,
      ).toBe(true);
    }
    for (const { ride, from, to } of spread.hops.filter(({ ride }) => ride)) {
      expect([ride.lane.from, ride.lane.to].sort()).toEqual([from, to].sort());
      rides++;
    }
    for (const { course, to } of stagesOf(world.feed, recording)) {
      expect(course.at(-1)).toEqual(stations.pointOf(to));
      expect(to).toBeLessThan(mapOf(world).nodeCount);
    }
  }
  expect(rides).toBeGreaterThan(100);
});

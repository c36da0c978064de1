import { expect, test } from "vitest";
import { Event } from "../../../src/algorithms/trace.ts";
import { timeQueues } from "../../../src/app/features/lessons/jobs.ts";
import { LESSONS } from "../../../src/app/features/lessons/lessons.ts";
import { walkAlong } from "../../../src/app/features/profile/walk.ts";
import { kindOf } from "../../../src/app/kinds/catalogue.ts";
import { reachedAt } from "../../../src/app/search/recording.ts";
import { solve } from "../../../src/app/search/solve.ts";
import { formatNumber } from "../../../src/app/state/wording.ts";
import { Jobs } from "../../../src/app/worker/jobs.ts";
import { measured } from "../../../src/core/measures.ts";
import { findAllPairs } from "../../../src/queries/distances.ts";
import { findPath } from "../../../src/queries/finder.ts";
import { nextHopsOf, routingTable } from "../../../src/queries/routing-table.ts";
import { Wall } from "../../../src/scene/board/layers.ts";
import { mapOf } from "../../../src/scene/scene.ts";
import { timeOfDay } from "../../../src/timetable/clock.ts";

const jobs = new Jobs();

/** A scene, with what the engine makes of it. `one` and `other` are its two searches. */
function solved(scene) {
  const { world } = scene;
  const node = (name) => world.names.indexOf(name);
  const [one, other] = solve(scene).recordings.map((recording) => {
    const { trace } = recording;
    const eventAt = (at) => ({ at, node: trace.node[at], other: trace.other[at], value: trace.value[at] });
    const events = (wanted) => [...trace.kind.keys()].filter((at) => trace.kind[at] === wanted).map(eventAt);
    const path = [...(recording.outcome.path ?? [])];
    return {
      ...recording.outcome,
      recording,
      events,
      steps: path.length - 1,
      route: path.map((step) => world.names?.[step]),
      order: events(Event.settle).map((event) => event.node),
      known: (name, moment = Infinity) => reachedAt(recording, node(name), moment),
    };
  });
  const weight = (a, b) => world.weight.find((_, edge) => world.from[edge] === node(a) && world.to[edge] === node(b));
  return { scene, world, node, weight, one, other };
}

/** For each lesson, checks what it claims, and gives each phrase that holds a number, filled in from the engine. */
const CLAIMS = {
  "flat-ground"({ one, other, world }, after) {
    expect([one, other].map(({ recording }) => recording.algorithm)).toEqual(["dijkstra", "bfs"]);
    expect(new Set(world.ground)).toEqual(new Set([1]));
    expect(one.order).toEqual(other.order);
    expect(after.one.steps).toBe(after.other.steps);
    // Before either meets a wall: the first 49 cells make a square, or an octagon that leaves out its corners.
    const isCorner = (node) => {
      const [cell, start] = [kindOf(world).centreOf(node), kindOf(world).centreOf(after.scene.start)];
      return Math.abs(cell.x - start.x) === 3 && Math.abs(cell.y - start.y) === 3;
    };
    expect(after.other.order.slice(0, 49).filter(isCorner)).toHaveLength(4);
    expect(after.one.order.slice(0, 49).filter(isCorner)).toHaveLength(0);
    const diagonal = findPath(mapOf(after.world), { x: 0, y: 0 }, { x: 1, y: 1 }).cost;
    return [
      `every step costs ${world.ground[0]}`,
      `costs √${Math.round(diagonal ** 2)}`,
      `the same ${one.settled} cells`,
      `${after.one.steps} steps, but BFS pays ${formatNumber(after.other.cost)} and Dijkstra ${formatNumber(after.one.cost)}`,
    ];
  },
  roughness({ one, other }, after) {
    expect([after.one.steps, after.one.cost]).toEqual([other.steps, after.other.cost]);
    return [
      `in ${other.steps} steps and pays ${other.cost}`,
      `takes ${one.steps} steps but pays only ${one.cost}`,
      `roughness to ${after.world.noise.roughness}`,
      `both pay ${after.one.cost}`,
    ];
  },
  table({ one, world, weight }, after) {
    const from = (name, search = one) => world.names[search.known(name).parent];
    expect(world.names.filter((name) => from(name) !== from(name, after.one))).toEqual(["D"]);
    expect(after.one.route.join("")).toBe("ACDEF");
    return [
      `F is from ${from("F")}, E from ${from("E")}, D from ${from("D")}, B from ${from("B")}, and C from ${from("C")}`,
      `at a cost of ${one.cost}`,
      `B–D from ${weight("B", "D")} to ${after.weight("B", "D")}`,
      `D is now from ${from("D", after.one)}`,
      `F costs ${after.one.cost}`,
    ];
  },
  "settled-is-final"({ one, world }, after, { pausedAt }) {
    const paused = (name) => one.known(name, pausedAt);
    expect(one.events(Event.settle)[2].at).toBe(pausedAt);
    expect(world.names.filter((name) => paused(name)?.settled)).toEqual(["A", "B"]);
    expect(paused("F")).toBeNull();
    expect([..."CDEF"].map((name) => after.one.known(name).distance)).toEqual(Array(4).fill(paused("C").distance));
    return [
      `C waits at ${one.known("C").distance}, D at ${paused("D").distance} and E at ${paused("E").distance}`,
      `at least ${Math.min(paused("D").distance, paused("E").distance)}`,
      `D will yet fall to ${one.known("D").distance}`,
      `all fall to ${after.one.cost}`,
    ];
  },
  "negative-edge"({ one, node, weight }, after) {
    const [miss] = one.events(Event.miss);
    expect(miss).toMatchObject({ node: node("B"), other: node("C") });
    expect([after.one.route.join(""), after.one.order]).toEqual(["ACBD", []]);
    return [
      `settles B at ${one.known("B").distance}`,
      `C costs −${-weight("C", "B")}`,
      `a distance of ${miss.value}`,
      `is given ${one.known("D").distance}`,
      `fall to ${after.one.known("B").distance}`,
      `true cost of ${after.one.cost}`,
    ];
  },
  "a-star"({ one, other }, after) {
    expect([one.cost, one.recording.doubt]).toEqual([other.cost, null]);
    expect(after.one.recording.doubt).not.toBeNull();
    return [
      `both pay ${one.cost}`,
      `A* settles ${one.settled} cells and Dijkstra ${other.settled}`,
      `estimate by ${after.scene.options.weight}`,
      `just ${after.one.settled} cells`,
      `pays ${after.one.cost}`,
    ];
  },
  queues({ scene, world, one }, after) {
    const [small, large] = [scene, after.scene].map((each) => timeQueues(each));
    for (const { queue, counts, milliseconds } of small) {
      const search = solved({ ...scene, options: { ...scene.options, queue } }).one;
      expect([search.order, search.recording.counts]).toEqual([one.order, counts]);
      expect(milliseconds).toBeLessThan(Infinity);
    }
    for (const rows of [small, large]) {
      expect(rows.toSorted((a, b) => a.counts.comparisons - b.counts.comparisons)[0].queue).toBe("fibonacci");
    }
    expect([after.world.width, after.world.height]).toEqual([2 * world.width, 2 * world.height]);
    const growth = small.map(({ counts }, row) => Math.round(large[row].counts.comparisons / counts.comparisons));
    return [`grow about ${growth[0]} times over`, `each heap's about ${[...new Set(growth.slice(1))]} times`];
  },
  "all-pairs"({ one, node, world }, after) {
    const falls = one.events(Event.improve).filter((event) => event.other === node("A") && event.node === node("D"));
    const pivotOf = ({ at }) => world.names[one.events(Event.pivot).findLast((pivot) => pivot.at < at).node];
    expect(after.one.events(Event.improve)).toEqual(one.events(Event.improve));
    const pairs = findAllPairs(mapOf(world));
    const answers = world.names.flatMap((from) => world.names.filter((to) => pairs.distance(from, to) < Infinity));
    return [
      `∞, falls ${falls.map((fall) => `to ${fall.value} through ${pivotOf(fall)}`).join(", and then ")}.`,
      `costs ${after.one.cost}, through ${after.one.route[1]}`,
      `all ${answers.length} answers`,
    ];
  },
  router(before, after) {
    const { names, from, to } = before.world;
    const [whole, broken] = [before, after].map(({ world, scene }) => routingTable(mapOf(world), scene.start));
    const hops = (table, name) => Array.from(nextHopsOf(table, before.node(name)), (hop) => names[hop]).join(" or ");
    const row = (table, name) => `${table.distance[before.node(name)]}, through ${hops(table, name)}`;
    expect(names.filter((name) => row(whole, name) !== row(broken, name))).toEqual(["R5", "R6"]);
    const failed = after.world.closed.indexOf(1);
    return [
      `${names[before.scene.start]} reaches R5 at a cost of ${whole.distance[before.node("R5")]}`,
      `through either ${hops(whole, "R5")}`,
      `${names[from[failed]]}–${names[to[failed]]}`,
      `R5 now costs ${row(broken, "R5")} alone, and R6 costs ${row(broken, "R6")} alone`,
    ];
  },
  metro({ one, world }, after) {
    const [arrival, later] = [world.depart + one.cost, after.world.depart + after.one.cost];
    const { legs } = one.recording;
    expect(legs.map(({ line }) => line)).toEqual(["1", "2", "3"]);
    expect(after.one.recording.legs.map(({ line }) => line)).toEqual(["1", "3"]);
    expect(after.world.depart - world.depart).toBe(60);
    const { trips, patterns, transfers } = world.feed;
    const last = trips.pattern[trips.id.indexOf(legs[2].tripId)];
    const starts = trips.start.filter((_, trip) => trips.pattern[trip] === last);
    return [
      `charges ${[...new Set(transfers.seconds)].map((seconds) => seconds / 60)} minutes for a change`,
      `the ${legs[0].from} at ${timeOfDay(world.depart)}`,
      `the ${legs[2].to} at ${timeOfDay(arrival)}`,
      `Line ${world.feed.lines.name[patterns.line[last]]} runs only every ${(starts[1] - starts[0]) / 60} minutes`,
      `at ${timeOfDay(later)}, which is ${(later - arrival) / 60} minutes later`,
    ];
  },
  robot({ one, world }, after) {
    const metres = (cells) => `${(cells * world.robot.resolution).toFixed(1)} m`;
    const nearDoor = ({ walls, width }) => Array.from({ length: 20 }, (_, y) => walls[y * width + 27]);
    expect(nearDoor(world).filter((bits) => bits === 0)).toHaveLength(1);
    expect(nearDoor(after.world)).not.toContain(0);
    return [
      `is ${2 * world.robot.radius} m wide`,
      `door ${metres(nearDoor(world).filter((bits) => bits !== Wall.own).length)}`,
      `trip is ${metres(one.cost)}`,
      `robot ${2 * after.world.robot.radius} m wide`,
      `far one: ${metres(after.one.cost)}`,
    ];
  },
  shortcuts({ one, other }, after) {
    expect(one.cost).toBeCloseTo(other.cost, 6);
    expect(one.events(Event.unpack).length).toBeGreaterThan(10);
    expect(after.other.settled / after.one.settled).toBeLessThan(other.settled / one.settled / 3);
    const roundUp = (count) => 100 * Math.ceil(count / 100);
    return [
      `under ${roundUp(one.settled)} nodes`,
      `over ${500 * Math.floor(other.settled / 500)}`,
      `to under ${roundUp(after.other.settled)} nodes`,
    ];
  },
  "there-and-back"({ one, world }, after) {
    const { time, timeBack } = walkAlong(world, one.path);
    expect(time).toBeCloseTo(one.cost, 6);
    expect(after.one.path.filter((node) => one.path.includes(node)).length).toBeLessThan(one.steps / 2);
    const [there, retraced, back] = [one.cost, timeBack, after.one.cost].map((cost) => measured(cost, "s"));
    return [`end takes ${there}`, `would take ${retraced}`, `direction: ${back}`];
  },
};

test("the thirteen lessons keep the ids that their links hold", () => {
  expect(LESSONS.map(({ id }) => id)).toEqual(Object.keys(CLAIMS));
  expect(LESSONS).toHaveLength(13);
});

test.each(LESSONS)("$id says only what the engine does, before and after its trial", async (lesson) => {
  const scene = await lesson.scene(jobs);
  const { question, action, outcome, change } = lesson.trial;
  const phrases = CLAIMS[lesson.id](solved(scene), solved({ ...scene, ...change(scene) }), lesson);
  const words = [lesson.text, question, action, outcome].join(" ");
  for (const phrase of phrases) expect.soft(words).toContain(phrase);
  const unchecked = phrases.reduce((rest, phrase) => rest.replaceAll(phrase, ""), words);
  expect(unchecked).not.toMatch(/\d/);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../src/algorithms/catalogue.ts";
import { ALGORITHM_IDS, QUEUE_IDS } from "../../src/algorithms/options.ts";
import { createFinder, findAllPairs, findDistances, findPath, InputError } from "../../src/index.ts";
import { refusalOf } from "../../src/queries/refusal.ts";
import {
  anyCase,
  anyPick,
  boardCases,
  flat,
  graphCases,
  holds,
  picked,
  typed,
  UNIFORM_COSTS,
} from "../algorithms/cases.ts";
import { checkResult, expectClose, nameOf, trueDistances } from "../algorithms/checker.ts";

const at = (x, y) => ({ x, y });
const plainCase = fc.oneof(boardCases(), graphCases());

/** From 0 up to 1, and always the same for the same text. */
function hashOf(text) {
  let hash = 7;
  for (const character of text) hash = (Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1) >>> 3) ^ hash;
  return ((hash >>> 0) % 1000) / 1000;
}

/** Differs with the direction of travel, and closes some steps. `least` is the smallest factor on the map's cost. */
const pricing = (seed, least) => (from, to, cost) => {
  const roll = hashOf(`${seed} ${nameOf(from)} ${nameOf(to)}`);
  return roll < 0.1 ? Infinity : Math.abs(cost) * (least + Math.floor(roll * 4));
};

const repriced = (arcs, stepCost) =>
  arcs.map(([from, to, cost]) => [from, to, stepCost(from, to, cost)]).filter((arc) => arc[2] < Infinity);

describe("stepCost", () => {
  test.each(ALGORITHM_IDS.filter((id) => id !== "jps" && id !== "ch"))(
    "%s passes the checker on the priced map",
    (algorithm) => {
      const queues = fc.constantFrom("auto", "auto", "binary", "pairing");
      holds(150, anyCase, anyPick, anyPick, queues, fc.nat(), fc.nat(1), (sample, one, other, queue, seed, least) => {
        const stepCost = pricing(seed, least);
        const admissible = least === 1;
        const finder = createFinder(sample.map, { ...sample.options, algorithm, queue, stepCost, admissible });
        const ends = [picked(sample.places, one), picked(sample.places, other)];
        for (const [start, end] of [ends, ends.toReversed()]) {
          const result = finder.findPath(start, end);
          checkResult(repriced(sample.arcs, stepCost), start, end, result);
          const isExact = algorithm === "astar" ? admissible : !["bfs", "dfs", "greedy"].includes(algorithm);
          if (result.status === "found") expect(result.guaranteed).toBe(isExact);
        }
      });
    },
  );

  test("prices the tables of distances", () => {
    holds(100, anyCase, anyPick, fc.nat(), ({ map, options, arcs, places }, pick, seed) => {
      const [source, stepCost] = [picked(places, pick), pricing(seed, 0)];
      const expected = trueDistances(repriced(arcs, stepCost), [nameOf(source)]);
      const { distanceTo } = findDistances(map, source, { ...options, stepCost });
      const pairs = findAllPairs(map, { ...options, stepCost });
      for (const place of places) {
        expectClose(distanceTo(place), expected.get(nameOf(place)) ?? Infinity);
        expectClose(pairs.distance(source, place), expected.get(nameOf(place)) ?? Infinity);
      }
    });
  });

  test.each([
    ["jps", flat(3, 3, { moves: 8 })],
    ["ch", typed("A B 1")],
  ])("is refused by %s, by name", (algorithm, map) => {
    const message = new RegExp(`^${ALGORITHMS[algorithm].name} .*stepCost`);
    expect(() => createFinder(map, { algorithm, stepCost: () => 1 })).toThrow(message);
  });

  test.each(["dijkstra", "astar", "bidirectional", "floyd-warshall"])(
    "may change between the queries of %s",
    (algorithm) => {
      let toll = 0;
      const finder = createFinder(flat(3, 1), { algorithm, stepCost: (_from, _to, cost) => cost + toll });
      const before = finder.findCost(at(0, 0), at(2, 0));
      toll = 5;
      expect([before, finder.findCost(at(0, 0), at(2, 0))]).toEqual([2, 12]);
    },
  );

  test("lets A* cross open ground in a line", () => {
    const { settled, path } = findPath(flat(60, 60), at(0, 0), at(59, 23), {
      algorithm: "astar",
      moves: 8,
      stepCost: (_from, _to, cost) => cost,
    });
    expect(settled).toBe(path.length);
  });
});

describe("a function as heuristic", () => {
  test("gives the textbook's wrong answer where it overshoots, and promises nothing", () => {
    const heuristic = (place) => ({ S: 7, A: 6, G: 0 })[place];
    const result = findPath(typed("S A 1, A G 3, S G 5"), "S", "G", { algorithm: "astar", heuristic });
    expect(result).toMatchObject({ cost: 5, path: ["S", "G"], guaranteed: false });
  });

  test("makes A* reopen a node where it is admissible but not consistent", () => {
    const options = { algorithm: "astar", heuristic: (place) => (place === "A" ? 4 : 0), admissible: true };
    const result = findPath(typed("S A 1, S B 1, A C 1, B C 2, C G 3"), "S", "G", options);
    expect(result).toMatchObject({ cost: 5, path: ["S", "A", "C", "G"], guaranteed: true });
  });

  const jumpCase = boardCases({ costs: UNIFORM_COSTS, moves: [8], cuts: [false] });
  test.each([
    ["astar", plainCase],
    ["greedy", plainCase],
    ["jps", jumpCase],
  ])("%s passes the checker with any erratic estimate, and any queue", (algorithm, cases) => {
    const queues = fc.constantFrom(...QUEUE_IDS.filter((id) => id !== "buckets"));
    holds(
      300,
      cases,
      anyPick,
      anyPick,
      queues,
      fc.nat(),
      fc.boolean(),
      (sample, one, other, queue, seed, admissible) => {
        const [start, end] = [picked(sample.places, one), picked(sample.places, other)];
        const left = trueDistances(
          sample.arcs.map(([from, to, cost]) => [to, from, cost]),
          [nameOf(end)],
        );
        function heuristic(place, goal) {
          expect(goal).toEqual(end);
          const share = Math.round(hashOf(`${seed} ${nameOf(place)}`)) * (admissible ? 0.999 : 4);
          return left.has(nameOf(place)) ? share * left.get(nameOf(place)) : Infinity;
        }
        const result = findPath(sample.map, start, end, { ...sample.options, algorithm, queue, heuristic, admissible });
        checkResult(sample.arcs, start, end, result);
        if (result.status === "found") expect(result.guaranteed).toBe(admissible && algorithm !== "greedy");
      },
    );
  });

  test("is refused by an algorithm that uses no estimate", () => {
    expect(() => findPath(typed("A B 1"), "A", "B", { heuristic: () => 0 })).toThrow(
      /^Dijkstra uses no estimate.*astar/,
    );
    expect(() => createFinder(typed("A B 1"), { algorithm: "ch", heuristic: () => 0 })).toThrow(/uses no estimate/);
  });
});

describe("a bad hook", () => {
  const searches = [
    {},
    { algorithm: "astar" },
    { algorithm: "bidirectional" },
    { algorithm: "bfs" },
    { queue: "fibonacci" },
  ];

  describe.each(searches)("with %j", (options) => {
    test.each([Number.NaN, -1, "1", undefined, null, {}, 1n])("that gives %s is told which step it was", (value) => {
      const stepCost = (from, _to, cost) => (from.x === 1 ? value : cost);
      const search = () => findPath(flat(4, 1), at(0, 0), at(3, 0), { ...options, stepCost });
      expect(search).toThrow(InputError);
      expect(search).toThrow(/^stepCost gave [^[]+ for the step from 1,0 to [02],0\./);
    });

    test("passes its own exception on, and leaves the finder usable", () => {
      const fault = new RangeError("mine");
      let callsLeft = 20;
      function stepCost(_from, _to, cost) {
        if (callsLeft-- === 0) throw fault;
        return cost;
      }
      const finder = createFinder(flat(9, 9), { ...options, stepCost });
      expect(() => finder.findPath(at(0, 0), at(8, 8))).toThrow(fault);
      expect(finder.findPath(at(8, 0), at(0, 8)).cost).toBe(16);
    });
  });

  test.each([Number.NaN, -1, undefined])("as an estimate of %s is told where", (value) => {
    const options = { algorithm: "astar", heuristic: (place) => (place === "B" ? value : 0) };
    expect(() => findPath(typed("A B 1, B C 1"), "A", "C", options)).toThrow(/^heuristic gave .* from B to C\./);
  });

  test("that is no function is refused", () => {
    expect(() => createFinder(flat(2, 2), { stepCost: 3 })).toThrow(/stepCost cannot be 3. Give a function/);
    expect(() => createFinder(flat(2, 2), { heuristic: { A: 1 } })).toThrow(/heuristic cannot be {"A":1}/);
  });
});

test("a hook may ask its own finder", () => {
  let isNested = false;
  const finder = createFinder(flat(6, 6), {
    stepCost(from, to, cost) {
      if (isNested) return cost;
      isNested = true;
      const price = 2 * finder.findCost(from, to);
      isNested = false;
      return price;
    },
  });
  expect(finder.findPath(at(0, 0), at(5, 5)).cost).toBe(20);
});

describe("maxSettled", () => {
  const jumpCase = boardCases({ costs: UNIFORM_COSTS, moves: [8], cuts: [false] });
  test.each(ALGORITHM_IDS.filter((id) => ALGORITHMS[id].uses.includes("maxSettled")))(
    "stops %s just when it must",
    (algorithm) => {
      holds(80, algorithm === "jps" ? jumpCase : plainCase, anyPick, anyPick, anyPick, (sample, one, other, pick) => {
        const options = { ...sample.options, algorithm, queue: "binary" };
        fc.pre(refusalOf(sample.map, options) === null);
        const ends = [picked(sample.places, one), picked(sample.places, other)];
        const free = createFinder(sample.map, options).findPath(...ends);
        expect(createFinder(sample.map, { ...options, maxSettled: free.settled }).findPath(...ends)).toEqual(free);
        const maxSettled = pick % free.settled;
        const finder = createFinder(sample.map, { ...sample.options, algorithm, maxSettled });
        expect(finder.findPath(...ends)).toEqual({ status: "limit", settled: maxSettled });
        expect(finder.findCost(...ends)).toBeNaN();
      });
    },
  );

  test.each(["bellman-ford", "floyd-warshall"])("is refused by %s", (algorithm) => {
    const message = new RegExp(`^${ALGORITHMS[algorithm].name} .*maxSettled`);
    expect(() => createFinder(flat(2, 2), { algorithm, maxSettled: 5 })).toThrow(message);
  });

  test("bounds findDistances", () => {
    expect(findDistances(flat(9, 1), at(0, 0), { maxSettled: 4 })).toEqual({ status: "limit", settled: 4 });
    expect(findDistances(flat(9, 1), at(0, 0), { maxSettled: 4, budget: 3 }).reached).toHaveLength(4);
  });

  test.each([-1, 1.5, "3", Number.NaN])("cannot be %s", (maxSettled) => {
    expect(() => createFinder(flat(2, 2), { maxSettled })).toThrow(/maxSettled cannot be .*whole number/);
  });
});

describe("an estimate that misleads", () => {
  const side = 64;
  const stepCost = (_from, to, cost) => cost * (0.05 + ((to.x * 37 + to.y * to.y * 11 + to.x * to.y) % 20) / 100);

  test.each(QUEUE_IDS.filter((queue) => queue !== "buckets"))("reopens within bounds on the %s queue", (queue) => {
    const board = flat(side, side);
    const finder = createFinder(board, { algorithm: "astar", moves: 8, stepCost, queue });
    const [start, end] = [at(0, 0), at(side - 1, side - 1)];
    board.setCost(at(side - 2, side - 1), Infinity);
    board.setCost(at(side - 1, side - 2), Infinity);
    const walledIn = finder.findPath(start, end);
    expect(walledIn.status).toBe("unreachable");
    expect(walledIn.settled).toBeLessThan(7 * side * side);
    // The next query has its estimate back.
    expect(finder.findPath(start, at(20, 20)).settled).toBeLessThan(100);
  });

  test.each(["auto", "binary"])("is dropped, and the route is still the cheapest, on the %s queue", (queue) => {
    const end = at(side - 1, side - 1);
    const toll = (from, to, cost) => stepCost(from, to, cost) + (to.x === end.x && to.y === end.y ? 1000 : 0);
    const options = { moves: 8, stepCost: toll, queue };
    const route = findPath(flat(side, side), at(0, 0), end, { ...options, algorithm: "astar", admissible: true });
    expectClose(route.cost, findPath(flat(side, side), at(0, 0), end, options).cost);
    expect(route.settled).toBeLessThan(7 * side * side);
  });
});

test("on a negative edge, the remedy for maxSettled is one that works", () => {
  const graph = typed("A B -1");
  const options = { algorithm: "bellman-ford", maxSettled: 5 };
  expect(findPath(graph, "A", "B", { ...options, ...refusalOf(graph, options).choices[0].options }).cost).toBe(-1);
});

test.each(ALGORITHM_IDS)("findAllPairs by %s has no use for a heuristic", (algorithm) => {
  expect(findAllPairs(typed("A B 2"), { algorithm, heuristic: () => 9 }).distance("A", "B")).toBe(2);
});

test("a weight of 0 searches as an estimate of 0 does, even where the guess is Infinity", () => {
  const search = (options) =>
    findPath(flat(30, 30), at(0, 0), at(29, 17), { algorithm: "astar", moves: 8, count: true, ...options });
  expect(search({ weight: 0, heuristic: () => Infinity })).toEqual(search({ heuristic: () => 0 }));
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../src/algorithms/catalogue.ts";
import { createFinder, findAllPairs, findDistances, findPath, InputError, Space } from "../../src/index.ts";
import { anyPick, graphCases, holds, picked } from "../algorithms/cases.ts";
import { checkResult, expectClose, trueDistances } from "../algorithms/checker.ts";

const spaceOf = (arcs) =>
  Space.from({ neighbours: (state) => arcs.filter(([from]) => from === state).map(([, to, cost]) => [to, cost]) });
const counting = Space.from({
  neighbours: (n) => [
    [n + 1, 1],
    [2 * n, 1],
  ],
});

test.each(["dijkstra", "astar", "greedy", "bfs", "dfs"])(
  "%s passes the checker, to a state or to a test",
  (algorithm) => {
    const queues = fc.constantFrom("auto", "scan", "pairing", "fibonacci");
    holds(150, graphCases(undefined, 30), anyPick, anyPick, queues, ({ arcs, places }, one, other, queue) => {
      const finder = createFinder(spaceOf(arcs), { algorithm, queue });
      const [start, end] = [picked(places, one), picked(places, other)];
      checkResult(arcs, start, end, finder.findPath(start, end));
      checkResult(
        arcs,
        start,
        end,
        finder.findPath(start, (state) => state === end),
      );
    });
  },
);

test("a test for the end finds the cheapest state that passes it", () => {
  holds(150, graphCases(), anyPick, ({ arcs, places }, pick) => {
    const start = picked(places, pick);
    const isEnd = (name) => Number(name.slice(1)) % 3 === 2;
    const costs = [...trueDistances(arcs, [start])].filter(([name]) => isEnd(name)).map(([, cost]) => cost);
    expectClose(findPath(spaceOf(arcs), start, isEnd).cost ?? Infinity, Math.min(...costs));
  });
});

test("a cell with a heading and a key held is a state, and an array is one of them", () => {
  const corridor = Space.from({
    *neighbours([x, heading, hasKey]) {
      yield [[x, -heading, hasKey], 2];
      const next = x + heading;
      if (next >= 0 && (next < 4 || hasKey)) yield [[next, heading, hasKey || next === 0], 1];
    },
    key: (state) => state.join(),
  });
  const { cost, path } = findPath(corridor, [2, 1, false], ([x]) => x === 5);
  expect([cost, path.at(-1)]).toEqual([11, [5, 1, true]]);
  expect(findDistances(corridor, [2, 1, false], { budget: 1 }).reached).toEqual([
    [2, 1, false],
    [3, 1, false],
  ]);
});

test("hooks get states", () => {
  const stepCost = (from, to, cost) => (to === from + 1 ? cost : Infinity);
  const result = findPath(counting, 1, 9, { algorithm: "astar", stepCost, heuristic: (n, goal) => Math.abs(goal - n) });
  expect(result).toMatchObject({ cost: 8, settled: 9, guaranteed: false });
});

test("a number and its text are different states", () => {
  const space = Space.from({
    neighbours: (state) =>
      state === 0
        ? [
            ["1", 1],
            [1, 5],
            ["#1", 2],
            ["test", 3],
          ]
        : [],
  });
  expect([1, "1", "#1"].map((end) => findPath(space, 0, end).cost)).toEqual([5, 1, 2]);
  expect(findPath(space, 0, (state) => state === "test").cost).toBe(3);
});

test("findDistances gives what lies within a budget of an endless space", () => {
  const { reached, distanceTo, pathTo } = findDistances(counting, 3, { budget: 2 });
  expect(reached.toSorted((a, b) => a - b)).toEqual([3, 4, 5, 6, 7, 8, 12]);
  expect([distanceTo(12), distanceTo(13), distanceTo(1e9), pathTo(7), pathTo(99)]).toEqual([
    2,
    Infinity,
    Infinity,
    [3, 6, 7],
    null,
  ]);
});

describe("an endless space ends in limit", () => {
  test("at maxSettled", () => {
    expect(findPath(counting, 1, 0, { maxSettled: 500 })).toEqual({ status: "limit", settled: 500 });
  });

  test("once it has met as many states as a graph may have nodes", () => {
    const wide = Space.from({ neighbours: (n) => Array.from({ length: 1000 }, (_, i) => [1000 * n + i + 1, 1]) });
    expect(findPath(wide, 0, -1, { algorithm: "bfs" })).toEqual({ status: "limit", settled: 4000 });
  });

  test("where its states grow without end, also for findDistances", () => {
    const growing = Space.from({ neighbours: (text) => [[text + "ab".repeat(2 ** 20), 0]] });
    expect(findDistances(growing, "", { budget: 1 }).status).toBe("limit");
  });
});

test.each(["bidirectional", "jps", "bellman-ford", "floyd-warshall", "ch"])("%s refuses by name", (algorithm) => {
  expect(() => findPath(counting, 1, 2, { algorithm })).toThrow(
    new RegExp(`^${ALGORITHMS[algorithm].name} needs.* space`),
  );
});

test.each([
  [() => Space.from({ neighbors: () => [] }), /needs neighbours/],
  [() => Space.from({ neighbours: () => [], key: "id" }), /key is "id"/],
  [() => findPath(Space.from({ neighbours: () => [] }), [1], [2]), /state \[1\] is neither.*key/],
  [() => findPath(Space.from({ neighbours: () => [], key: () => ({}) }), 1, 2), /key of 1 is {}/],
  [() => findPath(Space.from({ neighbours: () => {} }), 1, 2), /neighbours of 1 are undefined/],
  [
    () => findPath(Space.from({ neighbours: () => ["cat"] }), "cot", "cat"),
    /neighbour of "cot" is "cat".*\[next, cost\]/,
  ],
  [() => findPath(Space.from({ neighbours: () => [[2, -1]] }), 1, 2), /gave -1 for the step from 1 to 2/],
  [() => findPath(Space.from({ neighbours: () => [[2, Number.NaN]] }), 1, 2), /gave NaN for the step from 1 to 2/],
  [() => findPath(counting, 1, 2, { queue: "buckets" }), /known beforehand/],
  [() => findAllPairs(counting), /whole map/],
])("mistake %# is told what to give", (call, message) => {
  expect(call).toThrow(message);
  expect(call).toThrow(InputError);
});

test("a test for the end that gives a promise is refused, and not taken for a yes", () => {
  expect(() => findPath(counting, 1, async (n) => n > 5)).toThrow(/gave a promise/);
});

test("a named estimate is refused, with what a space takes instead", () => {
  expect(() => findPath(counting, 1, 5, { algorithm: "astar", heuristic: "manhattan" })).toThrow(/takes a function/);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../src/algorithms/catalogue.ts";
import { QUEUE_IDS } from "../../src/algorithms/options.ts";
import { HEURISTIC_IDS } from "../../src/core/estimate.ts";
import { createFinder, findPath } from "../../src/index.ts";
import { refusalOf } from "../../src/queries/refusal.ts";
import { anyCase, anyPick, boardCases, graphCases, holds, picked, typed, UNIFORM_COSTS } from "./cases.ts";
import { checkResult } from "./checker.ts";

const anyQueries = fc.array(fc.tuple(anyPick, anyPick), { minLength: 3, maxLength: 3 });
const anyOptions = fc.record({
  queue: fc.constantFrom(...QUEUE_IDS, "auto", "auto"),
  heuristic: fc.constantFrom(...HEURISTIC_IDS, "auto", "auto"),
  weight: fc.constantFrom(1, 1, 1, 0, 0.7, 2.5),
  allowNegative: fc.boolean(),
});

/** One finder answers all the queries, so that whatever one leaves behind would spoil the next. */
function checkQueries({ map, options, arcs, places }, queries, chosen) {
  const finder = createFinder(map, { ...options, ...chosen });
  return queries.map((picks) => {
    const [start, end] = picks.map((pick) => picked(places, pick));
    const result = finder.findPath(start, end);
    checkResult(arcs, start, end, result);
    return result;
  });
}

const jumpCases = (size) => boardCases({ costs: UNIFORM_COSTS, moves: [8], cuts: [false], ...size });

describe("every result passes the checker", () => {
  test.each(Object.keys(ALGORITHMS))("%s, with any queue and options that it accepts", (algorithm) => {
    holds(250, algorithm === "jps" ? jumpCases() : anyCase, anyQueries, anyOptions, (sample, queries, options) => {
      fc.pre(refusalOf(sample.map, { ...sample.options, ...options, algorithm }) === null);
      checkQueries(sample, queries, { ...options, algorithm });
    });
  });

  test.each(["dijkstra", "astar", "bidirectional"])("%s promises the cheapest route by default", (algorithm) => {
    holds(700, fc.oneof(boardCases(), graphCases()), anyQueries, (sample, queries) => {
      for (const result of checkQueries(sample, queries, { algorithm })) expect(result.guaranteed).not.toBe(false);
    });
  });

  test("two-way Dijkstra on the shared loop, which the page shows, does not stop at first contact", () => {
    holds(700, fc.oneof(boardCases(), graphCases()), anyQueries, (sample, queries) => {
      checkQueries(sample, queries, { algorithm: "bidirectional", queue: "binary" });
    });
  });

  test.each([
    { maxWidth: 100, maxHeight: 5 },
    { maxWidth: 5, maxHeight: 100 },
    { maxWidth: 16, maxHeight: 16 },
  ])("jumps that span several words of bits, up to $maxWidth × $maxHeight", (size) => {
    holds(40, jumpCases(size), anyQueries, (sample, queries) => {
      for (const result of checkQueries(sample, queries, { algorithm: "jps" }))
        expect(result.guaranteed).not.toBe(false);
    });
  });
});

describe("the checker", () => {
  const arcs = [
    ["A", "B", 1],
    ["B", "C", 1],
    ["A", "C", 5],
  ];
  const honest = findPath(typed("A B 1, B C 1, A C 5"), "A", "C");

  test("passes a right answer", () => expect(() => checkResult(arcs, "A", "C", honest)).not.toThrow());

  test.each([
    ["a wrong sum", { cost: 3 }],
    ["a step that is no edge", { path: ["A", "B", "A", "C"] }],
    ["a route that stops short", { path: ["A", "B"], cost: 1 }],
    ["a broken promise", { path: ["A", "C"], cost: 5 }],
    ["giving up", { status: "unreachable" }],
    ["an invented cycle", { status: "negative-cycle", cycle: ["A", "B", "A"] }],
  ])("fails %s", (_, lie) => expect(() => checkResult(arcs, "A", "C", { ...honest, ...lie })).toThrow());
});

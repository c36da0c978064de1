import fc from "fast-check";
import { expect, test } from "vitest";
import { ALGORITHM_IDS, QUEUE_IDS } from "../../src/algorithms/options.ts";
import { createFinder, InputError } from "../../src/index.ts";
import { refusalOf } from "../../src/queries/refusal.ts";
import { anyCase, drawn, flat, holds, typed } from "./cases.ts";

test.each([
  [typed("A B 2, B C -1"), {}, /negative edge, and B to C costs -1.*bellman-ford/],
  [typed("A B -1", { directed: false }), {}, /undirected graph that is a negative cycle/],
  [typed("A B -1"), { algorithm: "ch", allowNegative: true }, /negative edge/],
  [flat(3, 3), { algorithm: "jps" }, /eight moves.*astar/],
  [flat(3, 3), { algorithm: "jps", moves: 6 }, /eight moves, and this search has six/],
  [flat(3, 3), { algorithm: "jps", moves: 8, cutCorners: true }, /cut corners.*astar/],
  [drawn(".5"), { algorithm: "jps", moves: 8 }, /uniform costs.*1 to 5.*astar/],
  [typed("A B 1"), { algorithm: "jps" }, /needs a board/],
  [drawn(".5"), { algorithm: "ch" }, /uniform costs.*1 to 5.*astar/],
  [flat(2001, 1), { algorithm: "floyd-warshall" }, /2,000 nodes.*2,001.*dijkstra/],
  [flat(3, 3), { queue: "buckets", moves: 8 }, /√2.*binary/],
  [drawn(".~"), { queue: "buckets" }, /fractions.*binary/],
  [typed("A B 1e9"), { queue: "buckets" }, /100,000.*binary/],
  [flat(3, 3), { queue: "buckets", algorithm: "astar", weight: 2 }, /estimate and weight.*binary/],
  [typed("A B 1"), { algorithm: "astar", heuristic: "octile" }, /position for every node.*auto/],
  [flat(3, 3), { algorithm: "Dijkstra" }, /algorithm cannot be "Dijkstra".*dijkstra, bfs/],
  [flat(3, 3), { algorithm: "constructor" }, /algorithm cannot be "constructor"/],
  [flat(3, 3), { queue: "heap" }, /queue cannot be "heap".*binary/],
  [flat(3, 3), { moves: 5 }, /moves cannot be 5.*4, 6, 8/],
  [flat(3, 3), { weight: -1 }, /weight cannot be -1/],
  [flat(3, 3), { weight: Number.NaN }, /weight cannot be NaN/],
  [flat(3, 3), { cutCorners: "no" }, /cutCorners cannot be "no"/],
  [flat(3, 3), "astar", /Give an object/],
  [[[1, 1]], {}, /Board.fromCosts/],
])("refusal %# names the cause and the remedy", (map, options, message) => {
  expect(() => createFinder(map, options)).toThrow(message);
  expect(() => createFinder(map, options)).toThrow(InputError);
});

test("an option that the algorithm does not use is no reason to refuse", () => {
  expect(refusalOf(typed("A B 0.5"), { algorithm: "bfs", queue: "buckets", heuristic: "octile" })).toBeNull();
});

test("the remedy that a refusal names is accepted", () => {
  const anyChoice = fc.record({ algorithm: fc.constantFrom(...ALGORITHM_IDS), queue: fc.constantFrom(...QUEUE_IDS) });
  holds(150, anyCase, anyChoice, fc.boolean(), ({ map, options }, choice, toEveryNode) => {
    const refusal = refusalOf(map, { ...options, ...choice }, { toEveryNode });
    fc.pre(refusal !== null);
    const [{ options: remedy }] = refusal.choices;
    expect(refusal.message).toContain(`(${remedy.algorithm ?? remedy.queue}).`);
    expect(refusalOf(map, { ...options, ...(remedy.queue && choice), ...remedy }, { toEveryNode })).toBeNull();
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { placesOf } from "../../src/core/places.ts";
import { findAllPairs, findDistances } from "../../src/index.ts";
import { nextHopsOf, routingTable } from "../../src/queries/routing-table.ts";
import {
  anyCase,
  anyPick,
  boardCases,
  drawn,
  flat,
  graphCases,
  holds,
  NEGATIVE_COSTS,
  picked,
  typed,
} from "./cases.ts";
import { checkCycle, costOfWalk, expectClose, isClose, nameOf, trueDistances } from "./checker.ts";

const smallCase = fc.oneof(boardCases({ maxWidth: 4, maxHeight: 4 }), graphCases(), graphCases(NEGATIVE_COSTS));

describe("findDistances", () => {
  test("agrees with the checker from any sources, within any budget", () => {
    const anyBudget = fc.constantFrom(undefined, 0, 0.3, 4, 300);
    holds(
      400,
      anyCase,
      fc.array(anyPick, { maxLength: 3 }),
      anyBudget,
      ({ map, options, arcs, places }, picks, budget) => {
        const sources = picks.map((pick) => picked(places, pick));
        const truth = trueDistances(arcs, sources.map(nameOf));
        const result = findDistances(map, sources, { ...options, budget, algorithm: "bellman-ford" });
        if (!truth) return checkCycle(arcs, sources.map(nameOf), result.cycle);
        const within = places.filter((place) => truth.get(nameOf(place)) <= (budget ?? Infinity) + 1e-12);
        expect(result.reached.map(nameOf).sort()).toEqual(within.map(nameOf).sort());
        const distances = result.reached.map(result.distanceTo);
        expect(distances).toEqual(distances.toSorted((one, other) => one - other));
        for (const place of places) {
          expectClose(result.distanceTo(place), within.includes(place) ? truth.get(nameOf(place)) : Infinity);
          const path = result.pathTo(place);
          expect(path !== null).toBe(within.includes(place));
          if (path) expectClose(costOfWalk(arcs, path), result.distanceTo(place));
        }
      },
    );
  });

  test("a budget of 0.3 covers three steps of 0.1", () => {
    expect(findDistances(drawn("~~~~~"), { x: 0, y: 0 }, { budget: 0.3 }).reached).toHaveLength(4);
  });

  test("refuses bad input", () => {
    expect(() => findDistances(drawn(".#"), { x: 1, y: 0 })).toThrow("source 1,0 is on a wall");
    expect(() => findDistances(drawn(".."), { x: 1, y: 0 }, { budget: Number.NaN })).toThrow("budget cannot be NaN");
    expect(() => findDistances(typed("A B -1"), "A")).toThrow("bellman-ford");
  });
});

describe("findAllPairs", () => {
  test.each(["bellman-ford", "floyd-warshall"])("by %s agrees with the checker", (algorithm) => {
    holds(200, smallCase, ({ map, options, arcs, places }) => {
      const result = findAllPairs(map, { ...options, algorithm });
      const names = places.map(nameOf);
      if (!trueDistances(arcs, names)) return checkCycle(arcs, names, result.cycle);
      for (const from of places) {
        const truth = trueDistances(arcs, [nameOf(from)]);
        for (const to of places) expectClose(result.distance(from, to), truth.get(nameOf(to)) ?? Infinity);
      }
    });
  });

  test("no route leaves or enters a wall", () => {
    const { distance } = findAllPairs(drawn(".#"));
    expect([distance({ x: 1, y: 0 }, { x: 0, y: 0 }), distance({ x: 0, y: 0 }, { x: 1, y: 0 })]).toEqual([
      Infinity,
      Infinity,
    ]);
  });

  test("refuses a map that is too large", () => {
    expect(() => findAllPairs(flat(65, 64))).toThrow(/4,096.*4,160.*findDistances/);
    expect(() => findAllPairs(flat(50, 50), { algorithm: "floyd-warshall" })).toThrow(/2,000.*2,500/);
  });
});

describe("routingTable", () => {
  function hopsTo(graph, end, options = {}) {
    return placesOf(graph, nextHopsOf(routingTable(graph, 0, options), graph.nodeOf(end)));
  }

  test("gives the next hops that the definition does", () => {
    holds(500, smallCase, anyPick, ({ map, options, arcs, places }, pick) => {
      const start = picked(places, pick);
      const source = nameOf(start);
      const table = structuredClone(routingTable(map, map.nodeOf(start), { ...options, algorithm: "bellman-ford" }));
      const truth = trueDistances(arcs, [source]);
      if (!truth) return checkCycle(arcs, [source], placesOf(map, table.cycle));
      const avoiding = arcs.filter(([from, to]) => from !== source && to !== source);
      const ways = arcs
        .filter(([from, to]) => from === source && to !== source)
        .map(([, hop, cost]) => ({ hop, cost, onward: trueDistances(avoiding, [hop]) }));
      for (const place of places) {
        const [node, name] = [map.nodeOf(place), nameOf(place)];
        expectClose(table.distance[node], truth.get(name) ?? Infinity);
        expect(table.parent[node] >= 0).toBe(name !== source && truth.has(name));
        const hops = ways.filter(({ cost, onward }) => isClose(cost + onward.get(name), truth.get(name)));
        const expected = [...new Set(hops.map(({ hop }) => hop))];
        expect(placesOf(map, nextHopsOf(table, node)).map(nameOf).sort()).toEqual(expected.sort());
      }
    });
  });

  test.each([
    ["equal costs", "S A 10, S B 10, A T 5, B T 5, S T 30", ["A", "B"]],
    ["0.1 + 0.2 against 0.3", "S A 0.1, A T 0.2, S T 0.3", ["A", "T"]],
    ["a zero cycle back through the source", "S A 0, A S 0, S T 1", ["T"]],
    ["loops and parallel edges", "S S 0, S A 1, S A 1, S A 9, A T 1", ["A"]],
    [
      "a difference that is small only beside the whole route",
      "S A 1, S B 1.000001, A C 1, B C 1, C T 1e6",
      ["A", "B"],
    ],
    ["a real difference", "S A 1, S B 1.000001, A T 1, B T 1", ["A"]],
  ])("%s", (_, edges, hops) => expect(hopsTo(typed(edges), "T")).toEqual(hops));

  test("is exact on negative edges, or refuses them", () => {
    const graph = typed("A B 2, A C 5, C B -4, B D 4");
    expect(() => hopsTo(graph, "D")).toThrow("bellman-ford");
    expect(() => hopsTo(graph, "D", { algorithm: "bfs" })).toThrow("bellman-ford");
    expect(hopsTo(graph, "D", { allowNegative: true })).toEqual(["C"]);
    expect(hopsTo(graph, "D", { algorithm: "floyd-warshall" })).toEqual(["C"]);
  });
});

import { describe, expect, it } from "vitest";
import { createField, createFinder, findAllPairs, findDistances, findPath } from "../../src/index.ts";
import { recordRun } from "../../src/queries/record.ts";
import { nextHopsOf, routingTable } from "../../src/queries/routing-table.ts";
import { linkOf, withClosed } from "../../src/scene/graph/edits.ts";
import { loadKind } from "../../src/scene/kinds.ts";
import { mapOf } from "../../src/scene/scene.ts";
import { lawOf } from "./law.ts";
import { randomTown, worldOf } from "./towns.ts";

await loadKind("streets");

const TOWNS = Number(process.env.PATHFRONT_TOWNS ?? 16);
const EXACT = [
  ...["dijkstra", "astar", "bidirectional", "bellman-ford", "floyd-warshall", "ch"].map((algorithm) => ({ algorithm })),
  { heuristic: "landmarks" },
  { queue: "pairing" },
];
const INEXACT = [{ algorithm: "dfs" }, { algorithm: "greedy" }, { algorithm: "astar", weight: 5 }];

/** Every third town has a closed street, which may make a new dead end. */
const towns = Array.from({ length: TOWNS }, (_, seed) => {
  const extract = randomTown(seed + 1);
  let world = worldOf(extract);
  if (seed % 3 === 0) world = withClosed(world, linkOf(world, seed % world.from.length), true);
  const { names, from, to, closed } = world;
  const isOpen = (a, b) => !closed.some((flag, edge) => flag && names[from[edge]] === a && names[to[edge]] === b);
  const law = lawOf(extract, isOpen);
  const starts = names.filter((_, node) => node % 4 === seed % 4).map((start) => [start, law.costsFrom(start)]);
  return { seed, map: mapOf(world), names, law, starts };
});

const isSame = (cost, wanted = Infinity) => cost === wanted || Math.abs(cost - wanted) < 1e-6;

/** Gathers what `check` reports as wrong, since an `expect` for each of so many pairs would be slow. */
function faultsOf(check) {
  const faults = [];
  for (const town of towns) check(town, (holds, ...facts) => holds || faults.push([town.seed, ...facts].join(" ")));
  return faults.slice(0, 3);
}

function isRight(law, result, [start, end], wanted, price) {
  if (result.status !== "found") return wanted === undefined;
  const { path, cost } = result;
  return path[0] === start && path.at(-1) === end && isSame(cost, wanted) && isSame(law.judge(path, price), wanted);
}

describe("on seeded towns, against trying every lawful walk", () => {
  it("many routes must pass a junction twice", () => {
    const paths = towns.flatMap(({ map, names, starts }) =>
      starts.flatMap(([start]) => names.map((end) => findPath(map, start, end).path ?? [])),
    );
    expect(paths.filter((path) => new Set(path).size < path.length).length).toBeGreaterThan(20);
  });

  it.each(EXACT)("%j finds the cheapest lawful route", (options) => {
    const faults = faultsOf(({ map, names, law, starts }, check) => {
      const finder = createFinder(map, options);
      for (const [start, costs] of starts) {
        for (const end of names) {
          check(isRight(law, finder.findPath(start, end), [start, end], costs.get(end)), start, end);
          check(isSame(finder.findCost(start, end), costs.get(end)), "cost", start, end);
        }
      }
    });
    expect(faults).toEqual([]);
  });

  it.each(INEXACT)("%j finds a lawful route wherever there is one", (options) => {
    const faults = faultsOf(({ map, names, law, starts }, check) => {
      const finder = createFinder(map, options);
      for (const [start, costs] of starts) {
        for (const end of names) {
          const result = finder.findPath(start, end);
          check(isRight(law, result, [start, end], costs.has(end) ? (result.cost ?? 0) : undefined), start, end);
        }
      }
    });
    expect(faults).toEqual([]);
  });

  it("bfs takes the fewest lawful steps, and stepCost the cheapest at its own prices", () => {
    const stepCost = (from, to) => 1 + ((7 * from + 13 * to) % 11) ** 3;
    const faults = faultsOf(({ map, names, law, starts }, check) => {
      for (const [start] of starts) {
        const [fewest, priced] = [() => 1, stepCost].map((price) => law.costsFrom(start, price));
        for (const end of names) {
          const { path } = findPath(map, start, end, { algorithm: "bfs" });
          check((path && law.judge(path, () => 1)) === fewest.get(end), "bfs", start, end);
          for (const algorithm of ["dijkstra", "bidirectional"]) {
            const result = findPath(map, start, end, { algorithm, stepCost });
            check(isRight(law, result, [start, end], priced.get(end), stepCost), algorithm, start, end);
          }
        }
      }
    });
    expect(faults).toEqual([]);
  });

  it("several ends, slices and recordings give the same", () => {
    const faults = faultsOf(({ map, names, law, starts }, check) => {
      const finders = ["astar", "ch"].map((algorithm) => createFinder(map, { algorithm }));
      for (const [start, costs] of starts) {
        for (let at = 0; at + 2 <= names.length; at += 3) {
          const ends = names.slice(at, at + 2);
          const cheapest = Math.min(...ends.map((end) => costs.get(end) ?? Infinity));
          const search = finders[0].start(start, ends);
          let sliced = search.advance(3);
          while (!sliced) sliced = search.advance(3);
          for (const { path } of [sliced, ...finders.map((finder) => finder.findPath(start, ends))]) {
            check(isSame(path ? law.judge(path) : Infinity, cheapest), start, ends);
          }
          const { path } = recordRun(map, map.nodeOf(start), at, { algorithm: at % 2 ? "ch" : "dijkstra" }).outcome;
          check(
            isSame(path ? law.judge(Array.from(path, (node) => names[node])) : Infinity, costs.get(names[at])),
            start,
            at,
          );
        }
      }
    });
    expect(faults).toEqual([]);
  });

  it("distances, all pairs and the routing table give the same, once for each junction", () => {
    const faults = faultsOf(({ map, names, law, starts }, check) => {
      const tables = [findAllPairs(map), findAllPairs(map, { algorithm: "floyd-warshall" })];
      for (const [start, costs] of starts) {
        const distances = findDistances(map, start);
        const table = routingTable(map, map.nodeOf(start));
        check(distances.reached.toSorted().join() === [...costs.keys()].sort().join(), "reached", start);
        check(table.distance.length === names.length, "rows", start);
        for (const [node, end] of names.entries()) {
          const path = distances.pathTo(end);
          const given = [distances.distanceTo(end), path ? law.judge(path) : Infinity, table.distance[node]];
          for (const cost of [...given, ...tables.map((pairs) => pairs.distance(start, end))]) {
            check(isSame(cost, costs.get(end)), start, end, cost);
          }
          const hops = Array.from(nextHopsOf(table, node), (hop) => names[hop]);
          check(path?.length > 1 ? hops.includes(path[1]) : hops.length === 0, "hops", start, end);
          check(names[table.parent[node]] === path?.at(-2), "parent", start, end);
        }
      }
    });
    expect(faults).toEqual([]);
  });

  it.each(["dijkstra", "ch"])("a matrix by %s gives the same", (algorithm) => {
    const faults = faultsOf(({ map, names, starts }, check) => {
      const matrix = createFinder(map, { algorithm }).findMatrix(
        starts.map(([start]) => start),
        names,
      );
      for (const [row, [start, costs]] of starts.entries()) {
        check(
          names.every((end, at) => isSame(matrix[row][at], costs.get(end))),
          start,
        );
      }
    });
    expect(faults).toEqual([]);
  });

  it("a field leads lawfully to its goal, given the places passed", () => {
    const faults = faultsOf(({ map, names, law, starts }, check) => {
      for (const goal of names.filter((_, node) => node % 5 === 0)) {
        const field = createField(map, goal);
        for (const [start, costs] of starts) {
          const walk = [start];
          for (let next = field.next(start); next !== null && walk.length < 500; ) {
            walk.push(next);
            next = field.next(next, walk.slice(0, -1));
          }
          check(isSame(field.costFrom(start), costs.get(goal)), "cost", start, goal);
          check(isSame(walk.at(-1) === goal ? law.judge(walk) : Infinity, costs.get(goal)), start, goal);
        }
      }
    });
    expect(faults).toEqual([]);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALGORITHM_IDS } from "../../src/algorithms/options.ts";
import { Board, createFinder, findPath, Graph, InputError, Space } from "../../src/index.ts";
import { boardCases, drawn, flat, graphCases, NEGATIVE_COSTS, typed } from "../algorithms/cases.ts";
import { checkCycle, costOfWalk, expectClose, nameOf, trueDistances } from "../algorithms/checker.ts";

const at = (x, y) => ({ x, y });
const SETTINGS = [...ALGORITHM_IDS.map((algorithm) => ({ algorithm })), { algorithm: "astar", heuristic: "landmarks" }];
const picks = fc.array(fc.nat(), { minLength: 2, maxLength: 6 });
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 13, numRuns });

/** Null where the algorithm refuses the map. */
function finderFor(map, options) {
  try {
    return createFinder(map, options);
  } catch (error) {
    if (error.code === "refused") return null;
    throw error;
  }
}

/** A ring of walls two cells out from 100,100. */
function walledRoom() {
  const board = flat(200, 200);
  for (let along = 98; along <= 102; along++) {
    for (const side of [98, 102]) for (const cell of [at(along, side), at(side, along)]) board.setCost(cell, Infinity);
  }
  return board;
}

function finish(search, slice) {
  for (let slices = 1; ; slices++) {
    const result = search.advance(slice);
    if (result) return { result, slices };
  }
}

/** The whole query, and the same in slices where the algorithm has them. */
function resultsOf(finder, { algorithm }, start, end) {
  const whole = finder.findPath(start, end);
  if (algorithm === "bellman-ford" || algorithm === "floyd-warshall") return [whole];
  const { result, slices } = finish(finder.start(start, end), 3);
  expect(result.settled).toBeLessThanOrEqual(3 * slices);
  return [whole, result];
}

describe("several ends", () => {
  test.each([
    ["boards", boardCases()],
    ["graphs", graphCases()],
    ["graphs with negative edges", graphCases(NEGATIVE_COSTS)],
  ])("on %s, every algorithm gives the cheapest, whole or in slices", (_, cases) =>
    holds(80, cases, picks, ({ map, options, arcs, places }, chosen) => {
      const [start, ...ends] = chosen.map((pick) => places[pick % places.length]);
      const distances = trueDistances(arcs, [nameOf(start)]);
      for (const setting of SETTINGS) {
        const finder = finderFor(map, { ...options, ...setting });
        for (const result of finder ? resultsOf(finder, setting, start, ends) : []) {
          if (result.status === "negative-cycle") checkCycle(arcs, [nameOf(start)], result.cycle);
          if (!distances) continue;
          const least = Math.min(...ends.map((end) => distances.get(nameOf(end)) ?? Infinity));
          expect(result.status).toBe(least < Infinity ? "found" : "unreachable");
          if (result.guaranteed !== false) expectClose(finder.findCost(start, ends), least);
          if (result.status !== "found") continue;
          expect(result.path[0]).toEqual(start);
          expect(ends).toContainEqual(result.path.at(-1));
          expectClose(result.cost, costOfWalk(arcs, result.path));
          if (result.guaranteed) expectClose(result.cost, least);
        }
      }
    }),
  );

  test.each(["astar", "jps"])("%s still aims", (algorithm) => {
    const result = findPath(flat(99, 99, { moves: 8 }), at(50, 50), [at(0, 0), at(90, 50), at(0, 98)], { algorithm });
    expect([result.cost, result.settled]).toEqual([40, 41]);
  });

  test("hundreds of ends are as exact", () => {
    const ends = Array.from({ length: 300 }, (_, y) => at(9, y));
    expect(findPath(flat(10, 300), at(0, 150), ends, { algorithm: "astar" }).cost).toBe(9);
  });

  test("a finder aims at a zone of hundreds by its rim, and by a portal into it", () => {
    const board = flat(200, 200);
    const zone = Array.from({ length: 900 }, (_, cell) => at(150 + (cell % 30), 150 + Math.floor(cell / 30)));
    const finder = createFinder(board, { algorithm: "astar" });
    const { cost, settled } = finder.findPath(at(0, 160), zone);
    expect([cost, settled]).toEqual([150, 151]);
    expect(finder.findPath(at(165, 165), zone)).toMatchObject({ status: "found", cost: 0 });
    board.link(at(1, 160), at(165, 165), 2);
    expect(finder.findCost(at(0, 160), zone)).toBe(3);
  });

  test("an empty list cannot be reached, and an end on a wall is a mistake", () => {
    for (const options of [{}, { closest: true }, { maxSettled: 5 }, { closest: true, maxSettled: 5 }]) {
      const finder = createFinder(flat(3, 3), options);
      for (const result of resultsOf(finder, {}, at(0, 0), [])) {
        expect(result).toEqual({ status: "unreachable", settled: 0 });
      }
      expect(finder.findCost(at(0, 0), [])).toBe(Infinity);
    }
    expect(() => findPath(drawn("..#"), at(0, 0), [at(1, 0), at(2, 0)])).toThrow("The end 2,0 is on a wall");
  });

  test("a pair of numbers is one bad point on a board, and two names in a graph", () => {
    expect(() => findPath(flat(3, 3), at(0, 0), [1, 2])).toThrow("[1,2] is not a point");
    const graph = Graph.fromEdges([["0", "2", 5]], { nodes: ["1"] });
    expect(findPath(graph, 0, [1, 2]).cost).toBe(5);
  });

  test("one limit covers all the ends", () => {
    const chain = Graph.fromEdges(Array.from({ length: 50 }, (_, node) => [`${node}`, `${node + 1}`, 1]));
    for (const algorithm of ["ch", "bidirectional", "bfs"]) {
      expect(findPath(chain, "0", ["40", "50"], { algorithm, maxSettled: 9 })).toEqual({ status: "limit", settled: 9 });
    }
  });

  test("on a space an array is one state", () => {
    const pairs = Space.from({ neighbours: ([a, b]) => [[[b, a + b], 1]], key: String });
    expect(findPath(pairs, [0, 1], [2, 3]).cost).toBe(3);
    expect(finish(createFinder(pairs).start([0, 1], [2, 3]), 1).result.cost).toBe(3);
    expect(
      finish(
        createFinder(pairs).start([0, 1], ([a]) => a > 4),
        1,
      ).result.path.at(-1),
    ).toEqual([5, 8]);
  });
});

describe("closest", () => {
  test("every algorithm ends on the nearest cell that can be reached, the cheapest among equals", () =>
    holds(150, boardCases(), picks, ({ map, options, arcs, places }, [first, ...others]) => {
      const start = places[first % places.length];
      const ends = others.slice(0, 1 + (first % 3)).map((pick) => at(pick % map.width, (pick >> 8) % map.height));
      const hexagons = options.moves === 6;
      const centre = ({ x, y }) => (hexagons ? at(x + (y % 2) / 2, (y * Math.sqrt(3)) / 2) : at(x, y));
      const apart = (a, b) => Math.hypot(centre(a).x - centre(b).x, centre(a).y - centre(b).y);
      const gapOf = (place) => Math.min(...ends.map((end) => apart(place, end)));
      const distances = trueDistances(arcs, [nameOf(start)]);
      const reached = places.filter((place) => distances.has(nameOf(place)));
      const gap = Math.min(...reached.map(gapOf));
      const nearest = reached.filter((place) => gapOf(place) < gap + 1e-9);
      for (const setting of SETTINGS) {
        const asked = { ...options, ...setting, closest: true };
        const finder = finderFor(map, asked);
        for (const result of finder
          ? [findPath(map, start, ends, asked), ...resultsOf(finder, setting, start, ends)]
          : []) {
          expect(result.status).toBe(gap === 0 ? "found" : "partial");
          expect(nearest).toContainEqual(result.path.at(-1));
          expectClose(result.cost, costOfWalk(arcs, result.path));
          if (["bfs", "dfs", "greedy"].includes(setting.algorithm)) continue;
          expectClose(result.cost, Math.min(...nearest.map((place) => distances.get(nameOf(place)))));
          expectClose(finder.findCost(start, ends), result.cost);
        }
      }
    }));

  test("an end on a wall takes no flood", () => {
    const board = flat(200, 200);
    board.setCost(at(5, 0), Infinity);
    const result = findPath(board, at(0, 0), at(5, 0), { closest: true, algorithm: "astar" });
    expect(result).toEqual({ status: "partial", cost: 4, path: [0, 1, 2, 3, 4].map((x) => at(x, 0)), settled: 5 });
  });

  test("nor, for a finder, does an end in a small room", () => {
    const board = walledRoom();
    const { status, path, settled } = createFinder(board, { closest: true, algorithm: "astar" }).findPath(
      at(90, 100),
      at(100, 100),
    );
    expect([status, path.at(-1), settled]).toEqual(["partial", at(97, 100), 8]);
  });

  test("an end that is walled off with half the map is come as near", () => {
    const board = flat(120, 120);
    for (let y = 0; y < 120; y++) board.setCost(at(60, y), Infinity);
    for (const setting of [
      { algorithm: "astar" },
      { algorithm: "astar", heuristic: "landmarks" },
      { algorithm: "ch" },
    ]) {
      for (const { status, cost } of resultsOf(
        createFinder(board, { ...setting, closest: true }),
        {},
        at(0, 0),
        at(99, 30),
      )) {
        expect([status, cost]).toEqual(["partial", 89]);
      }
    }
  });

  test("a large unit stops where it has room", () => {
    const board = drawn("....#. ......");
    expect(findPath(board, at(0, 0), at(5, 1), { closest: true, size: 2 }).path.at(-1)).toEqual(at(2, 0));
  });

  test("at maxSettled the nearest cell is not known, so there is no route", () => {
    const board = drawn(".......#.");
    expect(findPath(board, at(0, 0), at(8, 0), { closest: true, maxSettled: 3 })).toEqual({
      status: "limit",
      settled: 3,
    });
    expect(findPath(board, at(0, 0), at(8, 0), { closest: true, maxSettled: 7 }).cost).toBe(6);
  });

  test("it needs a board, and an end on it", () => {
    expect(() => findPath(typed("A B 1"), "A", "B", { closest: true })).toThrow("closest needs a board");
    expect(() => findPath(flat(2, 2), at(0, 0), at(2, 0), { closest: true })).toThrow("off the board");
    expect(() => findPath(flat(2, 2), at(0, 0), at(1, 0), { closest: 1 })).toThrow("closest cannot be 1");
  });
});

describe("slices", () => {
  test("a slice settles just so many, and searches and queries can take turns", () => {
    const finder = createFinder(flat(100, 1));
    const [east, west] = [finder.start(at(0, 0), at(29, 0)), finder.start(at(99, 0), at(60, 0))];
    for (let turn = 0; turn < 2; turn++) {
      expect([east.advance(10), west.advance(10), east.advance(0)]).toEqual([undefined, undefined, undefined]);
      expect(finder.findCost(at(5, 0), at(95, 0))).toBe(90);
    }
    expect([east.advance(9), east.advance(1).cost, west.advance(Infinity).cost]).toEqual([undefined, 29, 39]);
    expect(east.advance(0).cost).toBe(29);
  });

  test("an edit starts the search again", () => {
    const board = drawn("..... .....");
    const search = createFinder(board, { algorithm: "astar" }).start(at(0, 0), at(4, 0));
    search.advance(3);
    board.setCost(at(1, 0), Infinity);
    search.advance(3);
    board.link(at(0, 1), at(3, 0), 0.5);
    expect(finish(search, 1).result.cost).toBe(2.5);
  });

  test("among edits of every kind, a search agrees with a fresh one", () =>
    holds(60, fc.array(fc.tuple(fc.nat(143), fc.nat(143), fc.nat(4)), { minLength: 20 }), fc.nat(3), (edits, kind) => {
      const board = flat(12, 12, { moves: 8 });
      const options = { size: 1 + (kind & 1), closest: kind > 1, smooth: true };
      const finder = createFinder(board, { ...options, algorithm: "astar" });
      const [start, end] = [at(0, 0), at(10, 10)];
      const cellOf = (cell) => at(cell % 12, Math.floor(cell / 12));
      const isKept = ({ x, y }) => (x < 2 && y < 2) || (x > 9 && y > 9);
      for (const [cell, other, edit] of edits) {
        const search = finder.start(start, end);
        search.advance(1);
        if (edit === 0) board.link(cellOf(cell), cellOf(other), 1);
        else if (!isKept(cellOf(cell))) board.setCost(cellOf(cell), edit === 1 ? 0.5 + (other % 3) : Infinity);
        const [{ result }, fresh] = [finish(search, 7), findPath(board, start, end, options)];
        expect(result.status).toBe(fresh.status);
        expectClose(result.cost, fresh.cost);
      }
    }));

  test("an endpoint that becomes a wall cannot be reached", () => {
    const board = flat(9, 1);
    const start = (options, ends) => createFinder(board, options).start(at(4, 0), ends);
    const searches = [start({}, at(6, 0)), start({}, [at(6, 0), at(0, 0)]), start({ closest: true }, at(6, 0))];
    const buried = start({ closest: true }, at(4, 0));
    board.setCost(at(6, 0), Infinity);
    const outcomes = searches.map((search) => search.advance(99)).map(({ status, cost }) => [status, cost]);
    expect(outcomes).toEqual([
      ["unreachable", undefined],
      ["found", 4],
      ["partial", 1],
    ]);
    board.setCost(at(4, 0), Infinity);
    expect(buried.advance(99).status).toBe("unreachable");
  });

  test("an end that is walled off costs one flood, not one each time", () => {
    const finder = createFinder(walledRoom());
    const [first, second] = [0, 1].map((y) => finish(finder.start(at(0, y), at(100, 100)), 500));
    expect([first.result.status, first.slices]).toEqual(["unreachable", 80]);
    expect(second).toEqual({ result: { status: "unreachable", settled: 0 }, slices: 1 });
  });

  test("maxSettled, counts and smoothing hold across slices", () => {
    const limited = createFinder(flat(50, 1), { maxSettled: 7 }).start(at(0, 0), at(49, 0));
    expect(finish(limited, 3)).toEqual({ result: { status: "limit", settled: 7 }, slices: 3 });
    const finder = createFinder(drawn("..3. .#.. ...."), { count: true, queue: "pairing", smooth: true });
    expect(finish(finder.start(at(0, 0), at(3, 2)), 2).result).toEqual(finder.findPath(at(0, 0), at(3, 2)));
  });

  test("a hook that throws once spoils nothing", () => {
    let calls = 0;
    const stepCost = (_from, _to, cost) => (++calls === 3 ? -1 : cost);
    const search = createFinder(flat(5, 1), { stepCost }).start(at(0, 0), at(4, 0));
    expect(() => search.advance(9)).toThrow("stepCost gave -1");
    expect(search.advance(9).cost).toBe(4);
  });

  test("searches under way hold memory for what they reach, not for the board", () => {
    const finder = createFinder(Board.fromCosts(1024, 1024, new Uint8Array(2 ** 20).fill(1)), { algorithm: "astar" });
    const before = process.memoryUsage().arrayBuffers;
    const searches = Array.from({ length: 100 }, (_, y) => finder.start(at(0, y), at(999, y)));
    for (const search of searches) search.advance(20);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(2 ** 22);
    expect(searches[99].advance(1000).cost).toBe(999);
  });

  test("mistakes are named at once", () => {
    const start = (algorithm, end) => createFinder(flat(3, 1), { algorithm }).start(at(0, 0), end);
    expect(() => start("bellman-ford", at(1, 0))).toThrow(/Bellman–Ford .* slices/);
    expect(() => start("astar", at(7, 0))).toThrow("off the board");
    for (const count of [-1, Number.NaN, "5", undefined]) {
      expect(() => start("astar", at(1, 0)).advance(count)).toThrow(InputError);
    }
  });
});

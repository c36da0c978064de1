import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WATER } from "../../src/board/board.ts";
import { noiseField } from "../../src/board/noise.ts";
import { STAGGERS } from "../../src/board/topology.ts";
import { costAlong } from "../../src/core/edges.ts";
import { seededRandom } from "../../src/core/random.ts";
import { Board, createFinder, findPath, Graph, Space } from "../../src/index.ts";
import { recordRun } from "../../src/queries/record.ts";
import { anyPick, boardCases, drawn, flat, graphCases, holds, picked, typed, UNIFORM_COSTS } from "./cases.ts";
import { checkResult, expectClose, nameOf } from "./checker.ts";

const CH = { algorithm: "ch" };
const LANDMARKS = { heuristic: "landmarks" };
const anyQueries = fc.array(fc.tuple(anyPick, anyPick), { minLength: 6, maxLength: 6 });
const anyPortals = fc.array(fc.tuple(anyPick, anyPick, fc.constantFrom(0, 0, 0.3, 1, 4, 900)), { maxLength: 5 });

function checkQueries({ map, options, arcs, places }, queries, chosen) {
  const finder = createFinder(map, { ...options, ...chosen });
  for (const picks of queries) {
    const [start, end] = picks.map((pick) => picked(places, pick));
    const result = finder.findPath(start, end);
    checkResult(arcs, start, end, result);
    expect(result.guaranteed).not.toBe(false);
    expect(new Set(result.path?.map(nameOf)).size).toBe(result.path?.length ?? 0);
    expect(finder.findCost(start, end)).toBe(result.cost ?? Infinity);
  }
}

function withPortals(sample, portals) {
  const { width, height } = sample.map;
  const costs = Array.from({ length: width * height }, (_, cell) => sample.map.costAt(sample.map.placeOf(cell)));
  const map = Board.fromCosts(width, height, costs);
  const arcs = new Map();
  for (const [from, to, cost] of portals) {
    const ends = [from, to].map((pick) => picked(sample.places, pick));
    map.link(...ends, cost);
    arcs.set(ends.map(nameOf).join(" "), [...ends.map(nameOf), cost]);
  }
  return { ...sample, map, arcs: [...sample.arcs, ...arcs.values()] };
}

/** Boxes of wall and of water on open ground. */
function cluttered(side, seed, moves, stagger?) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const walls = new Uint8Array(side * side);
  for (let box = 0; box < 2 * side; box++) {
    const [left, top, width, height] = [below(side), below(side), 1 + below(7) * below(2), 1 + below(7) * below(2)];
    for (let y = top; y < Math.min(side, top + height); y++) {
      walls.fill(box % 3 ? 1 : WATER, y * side + left, y * side + Math.min(side, left + width));
    }
  }
  return new Board(side, side, new Uint8Array(side * side).fill(3), walls, moves, stagger);
}

function expectAsDijkstra(board, rules, chosen, count) {
  const network = board.networkFor(rules);
  const open = Array.from({ length: board.nodeCount }, (_, cell) => cell).filter((cell) => network.places.isOpen(cell));
  const [finder, plain] = [createFinder(board, { ...rules, ...chosen }), createFinder(board, rules)];
  const random = seededRandom(5);
  const settled = { prepared: 0, plain: 0 };
  for (let query = 0; query < count; query++) {
    const ends = [0, 1].map(() => board.placeOf(open[Math.floor(random() * open.length)]));
    const [result, expected] = [finder.findPath(...ends), plain.findPath(...ends)];
    expectClose(result.cost ?? Infinity, expected.cost ?? Infinity);
    if (result.status !== "found") continue;
    expect([result.path[0], result.path.at(-1)]).toEqual(ends);
    expectClose(
      costAlong(
        network,
        Int32Array.from(result.path, (point) => board.nodeOf(point)),
      ),
      result.cost,
    );
    settled.prepared += result.settled;
    settled.plain += expected.settled;
  }
  return settled;
}

describe.each([
  ["ch", CH, () => boardCases({ costs: UNIFORM_COSTS, maxWidth: 12, maxHeight: 12 })],
  ["landmarks", LANDMARKS, boardCases],
])("%s on a board", (_, chosen, cases) => {
  test("passes the checker", () =>
    holds(250, cases(), anyQueries, (sample, queries) => checkQueries(sample, queries, chosen)));

  test("takes portals", () => {
    holds(200, cases(), anyPortals, anyQueries, (sample, portals, queries) =>
      checkQueries(withPortals(sample, portals), queries, chosen),
    );
  });

  test.each([
    [{ moves: 4 }],
    [{ moves: 4, size: 2 }],
    [{ moves: 8 }],
    [{ moves: 8, cutCorners: true }],
    ...STAGGERS.map((stagger) => [{ moves: 6 }, stagger]),
  ])("agrees with Dijkstra among walls and water, and settles far less: %o %s", (rules, stagger) => {
    const settled = expectAsDijkstra(cluttered(41, 7, rules.moves, stagger), rules, chosen, 150);
    expect(settled.prepared).toBeLessThan(settled.plain / 3);
  });

  test("is prepared again after an edit, and tells how far it has come", () => {
    const board = drawn("..... .###. .....");
    const heard = [];
    const finder = createFinder(board, { ...chosen, onProgress: (fraction) => heard.push(fraction) });
    const ends = [
      { x: 2, y: 0 },
      { x: 2, y: 2 },
    ];
    expect([finder.findCost(...ends), heard[0], heard.at(-1)]).toEqual([6, 0, 1]);
    expect(heard).toEqual(heard.toSorted((one, other) => one - other));
    board.setCost({ x: 2, y: 1 }, 1);
    expect(finder.findCost(...ends)).toBe(2);
    board.link(...ends, 0.5);
    expect(finder.findCost(...ends)).toBe(0.5);
  });

  test("is not prepared for one query, which costs the same", () => {
    const onProgress = () => expect.unreachable();
    const result = findPath(drawn("... .#. ..."), { x: 1, y: 0 }, { x: 1, y: 2 }, { ...chosen, onProgress });
    expect(result).toMatchObject({ cost: 4, guaranteed: true });
  });

  test("serves several ends, closest and slices", () => {
    const finder = createFinder(drawn(".#..# .#.#. ...#."), { ...chosen, closest: true });
    const [start, near, far, cutOff] = [
      [0, 0],
      [2, 1],
      [3, 0],
      [4, 1],
    ].map(([x, y]) => ({ x, y }));
    expect(finder.findPath(start, [far, near])).toMatchObject({ status: "found", cost: 5 });
    expect(finder.findPath(start, cutOff)).toMatchObject({ status: "partial", cost: 7 });
    expect(finder.start(start, far).advance(100)).toMatchObject({ status: "found", cost: 7 });
  });

  test("gives up at maxSettled", () => {
    const finder = createFinder(drawn(".#... .#.#. ...#."), { ...chosen, maxSettled: 1 });
    expect(finder.findPath({ x: 0, y: 0 }, { x: 4, y: 2 })).toEqual({ status: "limit", settled: 1 });
  });

  test("takes a board that is all wall", () => {
    expect(() => createFinder(drawn("## ##"), chosen).findPath({ x: 0, y: 0 }, { x: 1, y: 1 })).toThrow(/on a wall/);
  });
});

describe("ch on a board", () => {
  test("crosses open ground with no search", () => {
    const result = createFinder(flat(300, 200), { ...CH, moves: 8 }).findPath({ x: 299, y: 0 }, { x: 0, y: 199 });
    expect([result.settled, result.path.length, result.cost]).toEqual([2, 300, 100 + 199 * Math.SQRT2]);
  });

  test("refuses once an edit has made the costs uneven, and serves again when they are not", () => {
    const board = flat(3, 1);
    const finder = createFinder(board, CH);
    const ends = [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ];
    board.setCost(ends[1], 5);
    expect(() => finder.findPath(...ends)).toThrow(/needs uniform costs.*1 to 5.*astar/);
    expect(() => findPath(board, ...ends, CH)).toThrow(/needs uniform costs.*1 to 5.*astar/);
    board.setCost(ends[1], 1);
    expect(finder.findCost(...ends)).toBe(2);
  });

  test("leaves a board of too many corners to A*, and records nothing in its name", () => {
    const side = 1000;
    const pillars = new Float64Array(side * side).map((_, cell) =>
      cell % 3 === 1 && Math.floor(cell / side) % 3 === 1 ? Infinity : 1,
    );
    const board = Board.fromCosts(side, side, pillars);
    const result = createFinder(board, CH).findPath({ x: 0, y: 0 }, { x: 999, y: 999 });
    expect(result).toMatchObject({ cost: 1998, guaranteed: true });
    expect(() => recordRun(board, 0, 5, CH)).toThrow(/too many corners/);
  });
});

describe("landmarks", () => {
  test("pass the checker on graphs, with the kernel and on the shared loop", () => {
    holds(400, graphCases(), anyQueries, fc.constantFrom("auto", "binary"), (sample, queries, queue) => {
      checkQueries(sample, queries, { ...LANDMARKS, queue });
    });
  });

  test("are exact where costs differ by many orders of size", () => {
    const costs = [fc.constantFrom(0, 1e-7, 0.1, 0.3, 1, 1e12), fc.constantFrom(1, 1e300), fc.constantFrom(1e15, 3e15)];
    holds(300, graphCases(costs), anyQueries, (sample, queries) => checkQueries(sample, queries, LANDMARKS));
  });

  test("aim well in each of two parts of a graph that has no positions, and one huge cost", () => {
    const chain = (name) => Array.from({ length: 400 }, (_, at) => [`${name}${at}`, `${name}${at + 1}`, 0.7]);
    const graph = Graph.fromEdges([...chain("a"), ...chain("b"), ["a400", "far", 1e15]], { directed: false });
    const finder = createFinder(graph, LANDMARKS);
    for (const name of "ab") expect(finder.findPath(`${name}200`, `${name}300`).settled).toBe(101);
  });

  test.each([4, 8])("cross open ground in a line with %i moves", (moves) => {
    const finder = createFinder(Board.fromCosts(60, 60, new Array(3600).fill(0.3)), { ...LANDMARKS, moves });
    const { settled, path } = finder.findPath({ x: 3, y: 10 }, { x: 55, y: 31 });
    expect(settled).toBe(path.length);
  });

  test("settle a tenth of what plain A* does on rough ground", () => {
    const board = Board.fromCosts(
      96,
      96,
      Array.from(noiseField(96, 96, 16, 1), (height) => 1 + 200 * height ** 2),
    );
    const settled = expectAsDijkstra(board, { algorithm: "astar", moves: 8 }, LANDMARKS, 40);
    expect(settled.prepared).toBeLessThan(settled.plain / 10);
  });

  test.each([
    [flat(3, 3), { stepCost: () => 1 }, /^The landmarks estimate .*stepCost/],
    [typed("A B -1"), { allowNegative: true }, /^The landmarks estimate cannot take a negative edge, and A to B/],
    [typed("A B -1"), { algorithm: "greedy" }, /^The landmarks estimate cannot take a negative edge/],
    [Space.from({ neighbours: () => [] }), {}, /^The landmarks estimate needs the whole map/],
    [flat(3, 3), { queue: "buckets" }, /whole keys/],
  ])("refusal %# names the cause", (map, options, message) => {
    expect(() => createFinder(map, { ...LANDMARKS, ...options })).toThrow(message);
  });
});

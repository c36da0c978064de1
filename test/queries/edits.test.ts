import { describe, expect, test } from "vitest";
import { createField, createFinder, findDistances, InputError } from "../../src/index.ts";
import { flat } from "../algorithms/cases.ts";
import { checkResult, expectClose, nameOf, trueDistances } from "../algorithms/checker.ts";
import { diceFor, EditedBoard, RUNS } from "./edited-board.ts";
import { checkField } from "./field-checker.ts";

const uphill = (from, to, cost) => ((from.x + 3 * to.y) % 11 === 0 ? Infinity : cost + (to.y < from.y ? 2 : 0));

const SEARCHES = [
  ...["dijkstra", "astar", "bidirectional", "bfs", "dfs", "greedy", "jps", "bellman-ford"].map((algorithm) => ({
    algorithm,
  })),
  ...["scan", "binary", "pairing", "fibonacci", "buckets"].map((queue) => ({ queue })),
  { algorithm: "astar", queue: "buckets" },
  { algorithm: "astar", heuristic: "euclidean" },
  { algorithm: "astar", heuristic: () => 0, admissible: true },
  { algorithm: "bidirectional", queue: "binary" },
  { algorithm: "ch" },
  { algorithm: "astar", heuristic: "landmarks" },
];
const RULES = [{ moves: 4 }, { moves: 6 }, { moves: 8 }, { moves: 8, cutCorners: true }];
/** What edits may write. The first is the ground that the board begins as. */
const PALETTES = {
  "walls alone": [1],
  "even ground with a rare other cost": [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 3],
  "whole costs": [5, 1, 2, 9, 255],
  "whole costs and fractions": [3, 3, 3, 1, 0.5, 7.25, 300],
  "costs far apart": [1, 1, 2, 0.001, 50_000],
};

function editAtRandom(model, dice, palette, withPortals) {
  const roll = dice.below(20);
  const point = dice.pointOn(model);
  if (roll < 5) model.setCost(point, Infinity);
  else if (!withPortals || roll < 16) model.setCost(point, dice.oneOf(palette));
  else if (roll < 18) model.link(point, dice.pointOn(model), dice.oneOf([0, 1, 0.3, 4, 40]));
  else if (model.portals.size > 0) {
    const { from, to } = dice.oneOf([...model.portals.values()]);
    model.unlink(from, to);
  }
}

/** A finder may refuse the board as it now is, but only if a new one would too. */
function checkFinder(model, arcs, finder, options, start, end) {
  try {
    checkResult(arcs, start, end, finder.findPath(start, end));
  } catch (error) {
    if (error.code !== "refused") throw error;
    expect(() => createFinder(model.board, options)).toThrow(error.message);
  }
}

function findersOn(board, rules) {
  return SEARCHES.flatMap((search) => {
    const options = { ...search, ...rules };
    try {
      return [[createFinder(board, options), options]];
    } catch (error) {
      if (error instanceof InputError && error.code === "refused") return [];
      throw error;
    }
  });
}

describe.each(Object.entries(PALETTES))("through edits to %s", (name, palette) => {
  test("fields, finders and distances agree with the checker", { timeout: 60_000 * RUNS }, () => {
    for (let run = 0; run < 12 * RUNS; run++) {
      const dice = diceFor(run + 100 * name.length);
      const [width, height] = [3 + dice.below(5), 3 + dice.below(4)];
      const model = new EditedBoard(width, height, new Array(width * height).fill(palette[0]));
      const size = dice.oneOf([1, 1, 1, 2, 3]);
      const rules = { ...RULES[run % 4], size, stepCost: dice.oneOf([undefined, undefined, undefined, uphill]) };
      const withPortals = dice.below(3) === 0;
      const goals = Array.from({ length: 1 + dice.below(3) }, () => dice.pointOn(model));
      const field = createField(model.board, goals, { ...rules, stepCostRadius: 0 });
      const finders = findersOn(model.board, rules);
      for (let round = 0; round < 20; round++) {
        // Once in a while, more edits than the log holds.
        const count = dice.below(40) === 0 ? 4000 : dice.oneOf([1, 1, 1, 2, 6]);
        for (let edit = 0; edit < count; edit++) editAtRandom(model, dice, palette, withPortals);
        const arcs = model.arcs(rules);
        const isOpen = (point) => model.costAt(point, size) < Infinity;
        checkField(arcs, model.points, goals.filter(isOpen), field);
        const open = model.points.filter(isOpen);
        if (open.length === 0) continue;
        for (const [finder, options] of finders) {
          if (dice.below(3) > 0) checkFinder(model, arcs, finder, options, dice.oneOf(open), dice.oneOf(open));
        }
        const [source, place] = [dice.oneOf(open), dice.oneOf(open)];
        const truth = trueDistances(arcs, [nameOf(source)]).get(nameOf(place)) ?? Infinity;
        expectClose(findDistances(model.board, source, rules).distanceTo(place), truth);
      }
    }
  });
});

/** Rooms of five cells a side, whose doors the edits open and shut. */
function roomsModel(width, height, ground) {
  const isWall = (cell) => (cell % width) % 6 === 5 || Math.floor(cell / width) % 6 === 5;
  return new EditedBoard(
    width,
    height,
    Array.from({ length: width * height }, (_, cell) => (isWall(cell) ? Infinity : ground)),
  );
}

/** Opens a patch as large as the unit, so that a door is wide enough for it. */
function openAtRandom(model, dice, size, ground) {
  const { x, y } = dice.pointOn({ width: model.width - size + 1, height: model.height - size + 1 });
  for (let at = 0; at < size * size; at++) model.setCost({ x: x + (at % size), y: y + Math.floor(at / size) }, ground);
}

test.each([
  [{}, 1],
  [{}, 1.5],
  [{ algorithm: "astar", moves: 8, cutCorners: true }, 1],
  [{ algorithm: "jps", moves: 8 }, 1],
  [{ algorithm: "bidirectional", moves: 6 }, 1],
  [{ algorithm: "astar", size: 2 }, 1],
  [{ stepCost: uphill }, 1],
])("on a larger board of rooms, a finder with %o says what a fresh search does", (options, ground) => {
  for (let run = 0; run < RUNS; run++) {
    const dice = diceFor(run);
    const model = roomsModel(70, 17, ground);
    const finder = createFinder(model.board, options);
    const statuses = new Set();
    for (let round = 0; round < 500; round++) {
      for (let edit = 0; edit < 3; edit++) {
        if (dice.below(4) === 0) model.setCost(dice.pointOn(model), Infinity);
        else openAtRandom(model, dice, options.size ?? 1, ground);
      }
      if (options.algorithm !== "jps" && round > 300 && dice.below(20) === 0) {
        model.link(dice.pointOn(model), dice.pointOn(model), 1);
      }
      const [start, end] = [dice.pointOn(model), dice.pointOn(model)];
      if (model.costAt(start, options.size) + model.costAt(end, options.size) === Infinity) continue;
      const { status, cost = Infinity } = finder.findPath(start, end);
      statuses.add(status);
      expectClose(cost, findDistances(model.board, start, options).distanceTo(end));
    }
    expect(statuses.size).toBe(2);
  }
});

describe("an end that is walled off", () => {
  const [START, END] = [
    { x: 2, y: 2 },
    { x: 100, y: 100 },
  ];

  function ring(board, { x, y }, radius) {
    for (let along = -radius; along <= radius; along++) {
      for (const side of [-radius, radius]) {
        board.setCost({ x: x + along, y: y + side }, Infinity);
        board.setCost({ x: x + side, y: y + along }, Infinity);
      }
    }
  }

  test.each([1, 15])("floods the map only once, through edits and a door, in a room of radius %i", (radius) => {
    const board = flat(200, 200);
    const door = { x: END.x - radius, y: END.y };
    ring(board, END, radius);
    const finder = createFinder(board);
    expect(finder.findPath(START, END).settled).toBeGreaterThan(30_000);
    for (let round = 0; round < 20; round++) {
      board.setCost({ x: 10 + round, y: 10 }, Infinity);
      expect(finder.findPath(START, END)).toEqual({ status: "unreachable", settled: 0 });
      board.setCost(door, 1);
      expect(finder.findPath(START, END).status).toBe("found");
      board.setCost(door, Infinity);
      expect(finder.findPath(START, END).settled).toBeLessThan(2000);
    }
  });

  test("is told in a few cells once any other has been", () => {
    const board = flat(200, 200);
    const finder = createFinder(board, { algorithm: "astar", moves: 8 });
    const settled = [20, 40, 60, 80].map((x) => {
      ring(board, { x, y: 50 }, 2);
      return finder.findPath(START, { x, y: 50 }).settled;
    });
    expect(Math.max(...settled.slice(1))).toBeLessThan(30);
  });

  test("stays so with a portal out, and not with one in", () => {
    const board = flat(200, 200);
    ring(board, END, 3);
    const finder = createFinder(board);
    finder.findPath(START, END);
    board.link(END, START, 1);
    expect(finder.findPath(START, END)).toEqual({ status: "unreachable", settled: 0 });
    expect(finder.findCost(END, START)).toBe(1);
    board.link(START, END, 5);
    expect(finder.findCost(START, END)).toBe(5);
  });

  test("stays known behind a wall across the board, as walls come and go on both sides", () => {
    const board = flat(200, 200);
    for (let y = 0; y < 200; y++)
      for (const x of [20, 80, 150]) if (x === 80 || y % 2) board.setCost({ x, y }, Infinity);
    const finder = createFinder(board);
    finder.findPath(START, END);
    for (let y = 1; y < 40; y += 2) {
      for (const x of [20, 150]) board.setCost({ x, y }, 1);
      expect(finder.findPath(START, END)).toEqual({ status: "unreachable", settled: 0 });
    }
  });
});

test.each([
  {},
  { algorithm: "astar", moves: 8 },
  { algorithm: "astar", size: 2 },
  { algorithm: "astar", stepCost: (_from, _to, cost) => cost },
  { algorithm: "bidirectional" },
  { algorithm: "bfs" },
  { algorithm: "greedy" },
  { queue: "binary" },
])("with %o, edits that change the range of costs take no new memory", (options) => {
  const board = flat(1024, 1024);
  const finder = createFinder(board, options);
  const editAndAsk = () => {
    for (const cost of [0.5, 1, 900, Infinity, 1]) {
      for (const x of [500, 501]) for (const y of [500, 501]) board.setCost({ x, y }, cost);
      finder.findPath({ x: 10, y: 10 }, { x: 13, y: 10 });
      findDistances(board, { x: 10, y: 10 }, { budget: 3 });
    }
  };
  editAndAsk();
  expect(largestArrayMadeBy(editAndAsk)).toBeLessThan(10_000);
});

/** The length of the longest typed array that is made while `work` runs. */
function largestArrayMadeBy(work) {
  let largest = 0;
  const kinds = { Uint8Array, Uint16Array, Int32Array, Float64Array };
  const construct = (kind, args) => {
    const made = new kind(...args);
    largest = Math.max(largest, made.length);
    return made;
  };
  for (const [name, kind] of Object.entries(kinds)) globalThis[name] = new Proxy(kind, { construct });
  try {
    work();
  } finally {
    Object.assign(globalThis, kinds);
  }
  return largest;
}

test("distances stay as they were found, through later edits and searches", () => {
  const board = flat(64, 64);
  const near = findDistances(board, { x: 0, y: 0 }, { budget: 2 });
  const all = findDistances(board, { x: 0, y: 0 });
  board.setCost({ x: 1, y: 0 }, 9);
  findDistances(board, { x: 2, y: 0 }, { budget: 2 });
  for (const distances of [near, all]) {
    expect(distances.distanceTo({ x: 2, y: 0 })).toBe(2);
    expect(distances.pathTo({ x: 2, y: 0 }).map(nameOf)).toEqual(["0,0", "1,0", "2,0"]);
  }
  expect([near.reached.length, near.distanceTo({ x: 3, y: 0 }), near.pathTo({ x: 3, y: 0 })]).toEqual([
    6,
    Infinity,
    null,
  ]);
});

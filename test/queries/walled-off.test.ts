// What a finder remembers of walls, with `closest`, slices and preparation.
import { expect, test } from "vitest";
import { createFinder } from "../../src/index.ts";
import { flat } from "../algorithms/cases.ts";
import { expectClose, nameOf, trueDistances } from "../algorithms/checker.ts";
import { diceFor, EditedBoard, RUNS } from "./edited-board.ts";

const at = (x, y) => ({ x, y });

function partedAt(column) {
  const board = flat(200, 200);
  for (let y = 0; y < 200; y++) board.setCost(at(column, y), Infinity);
  return board;
}

function sliced(finder, start, end) {
  for (const search = finder.start(start, end); ; ) {
    const result = search.advance(100);
    if (result) return result;
  }
}

const WAYS = { whole: (finder, start, end) => finder.findPath(start, end), sliced };

test.each([
  ["astar", "whole", 60],
  ["astar", "whole", 140],
  ["astar", "sliced", 60],
  ["astar", "sliced", 140],
  ["ch", "whole", 140],
])("closest by %s, %s, floods only once behind a wall at column %i", (algorithm, way, column) => {
  const board = partedAt(column);
  const finder = createFinder(board, { algorithm, closest: true });
  const ask = (y) => WAYS[way](finder, at(0, y), at(190, y));
  expect(ask(0).settled).toBeGreaterThan(10_000);
  board.setCost(at(20, 20), Infinity);
  const { status, cost, settled } = ask(100);
  expect([status, cost]).toEqual(["partial", column - 1]);
  expect(settled).toBeLessThan(200);
  board.setCost(at(column, 100), 1);
  expect(ask(100)).toMatchObject({ status: "found", cost: 190 });
});

test.each([
  ["sliced", {}],
  ["whole", { heuristic: "landmarks" }],
])("a %s search with %j learns of a wall between two large parts", (way, options) => {
  const finder = createFinder(partedAt(100), options);
  const [first, second] = [0, 50].map((y) => WAYS[way](finder, at(0, y), at(190, y)));
  expect([first.status, first.settled]).toEqual(["unreachable", 20_000]);
  expect(second).toEqual({ status: "unreachable", settled: 0 });
});

test.each([1, 2])("closest stays exact at size %i, as doors and portals come and go", (size) => {
  const dice = diceFor(size);
  const isWall = (cell) => cell % 36 === 12 || cell % 36 === 26 || Math.floor(cell / 36) === 20;
  const costs = Array.from({ length: 36 * 36 }, (_, cell) => (isWall(cell) ? Infinity : 1 + dice.below(3)));
  const model = new EditedBoard(36, 36, costs);
  const finder = createFinder(model.board, { algorithm: "astar", closest: true, size });
  for (let round = 0; round < 40 * RUNS; round++) {
    const [start, end, cell] = [0, 1, 2].map(() => dice.pointOn(model));
    if (round % 8 === 3) model.link(cell, dice.pointOn(model), 2);
    else if (round % 8 === 7) for (const { from, to } of [...model.portals.values()]) model.unlink(from, to);
    else model.setCost(round % 2 ? at(12, cell.y) : cell, dice.oneOf([Infinity, Infinity, Infinity, 1]));
    if (model.costAt(start, size) === Infinity) continue;
    const distances = trueDistances(model.arcs({ size }), [nameOf(start)]);
    const rankOf = (point) => 1e6 * ((point.x - end.x) ** 2 + (point.y - end.y) ** 2) + distances.get(nameOf(point));
    const best = Math.min(...model.points.filter((point) => distances.has(nameOf(point))).map(rankOf));
    const { cost, path } = dice.oneOf(Object.values(WAYS))(finder, start, end);
    expect(rankOf(path.at(-1))).toBe(best);
    expectClose(cost, distances.get(nameOf(path.at(-1))));
  }
});

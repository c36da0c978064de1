import { describe, expect, test } from "vitest";
import { ALGORITHM_IDS } from "../../src/algorithms/options.ts";
import { Board, WATER } from "../../src/board/board.ts";
import { createField, createFinder, findAllPairs, findDistances, findPath } from "../../src/index.ts";
import { drawn, flat } from "../algorithms/cases.ts";
import { expectClose } from "../algorithms/checker.ts";
import { diceFor } from "../queries/edited-board.ts";

const at = (x, y = 0) => ({ x, y });

describe("a portal", () => {
  test.each(ALGORITHM_IDS)("is taken one way by %s, or refused by name", (algorithm) => {
    const board = drawn("..#..");
    board.link(at(1), at(3), 2.5);
    const ask = (from, to) =>
      createFinder(board, { algorithm, moves: algorithm === "jps" ? 8 : 4 }).findPath(at(from), at(to));
    if (algorithm === "jps") return expect(() => ask(0, 4)).toThrow("cannot take portals");
    expect(ask(0, 4)).toMatchObject({ cost: 4.5, path: [0, 1, 3, 4].map((x) => at(x)) });
    expect(ask(4, 0).status).toBe("unreachable");
  });

  test("is shut while either cell is a wall, is priced anew by link, and goes with unlink", () => {
    const board = drawn(".#.#");
    const finder = createFinder(board);
    board.link(at(0), at(3), 7);
    expect(finder.findCost(at(0), at(2))).toBe(Infinity);
    board.setCost(at(3), 100);
    expect(finder.findCost(at(0), at(2))).toBe(8);
    board.link(at(0), at(3), 9);
    expect(finder.findCost(at(0), at(2))).toBe(10);
    board.unlink(at(3), at(0));
    board.unlink(at(0), at(3));
    expect(finder.findCost(at(0), at(2))).toBe(Infinity);
    expect(findPath(board, at(2), at(3), { algorithm: "astar", queue: "buckets" }).cost).toBe(100);
  });

  test.each([-1, Infinity, Number.NaN, "2", undefined])("cannot cost %s", (cost) => {
    expect(() => flat(2, 1).link(at(0), at(1), cost)).toThrow("A portal cannot cost");
  });

  test("leaves A* its aim, also where the way is backward", () => {
    const board = flat(200, 200);
    board.link(at(10, 100), at(180, 20), 1);
    board.link(at(190, 190), at(0, 0), 0);
    const { cost, settled, guaranteed } = findPath(board, at(50, 100), at(199, 20), { algorithm: "astar" });
    expect([cost, guaranteed]).toEqual([60, true]);
    expect(settled).toBeLessThan(100);
  });

  test("leaves A* most of its aim among thousands that each save little", () => {
    const board = flat(200, 200);
    for (let y = 0; y < 200; y++) for (let x = 0; x < 200; x += 10) board.link(at(x, y), at(x + 5, y), 4.75);
    const { cost, settled } = findPath(board, at(0, 100), at(199, 100), { algorithm: "astar" });
    expect(cost).toBe(194);
    expect(settled).toBeLessThan(2000);
  });

  test.each([4, 6, 8])("leaves A* exact among hundreds, with %i moves", (moves) => {
    const dice = diceFor(moves);
    const board = flat(60, 60, { moves });
    for (let portal = 0; portal < 300; portal++) board.link(dice.pointOn(board), dice.pointOn(board), dice.below(9));
    const finder = createFinder(board, { algorithm: "astar" });
    const start = dice.pointOn(board);
    const truth = findDistances(board, start);
    for (const end of Array.from({ length: 30 }, () => dice.pointOn(board))) {
      expectClose(finder.findCost(start, end), truth.distanceTo(end));
    }
  });
});

describe("a unit of size 2", () => {
  const board = drawn(`
    ..#..
    .....
    ..#..
    ..9..
    .....`);

  test("passes only where it fits, and pays for the dearest cell under it", () => {
    expect(findPath(board, at(0), at(3), { size: 2 }).cost).toBe(3 + 9 + 9 + 1 + 3);
    expect(findPath(board, at(0), at(3)).cost).toBe(5);
    const pairs = findAllPairs(board, { size: 2 });
    expect([pairs.distance(at(0), at(3)), pairs.distance(at(1), at(1))]).toEqual([25, Infinity]);
  });

  test("cannot start or end where it has no room", () => {
    expect(() => findPath(board, at(1), at(0), { size: 2 })).toThrow("The start 1,0 has no room for a unit of size 2");
    expect(() => findPath(board, at(0), at(4), { size: 2 })).toThrow("The end 4,0 has no room");
  });

  test("keeps wholly to water or to land, as a shore is drained", () => {
    const walls = Uint8Array.of(WATER, WATER, WATER, 0, 0, WATER, WATER, WATER, 0, 0);
    const lake = new Board(5, 2, new Uint8Array(10).fill(1), walls, 4);
    const field = createField(lake, [at(0), at(3)], { size: 2 });
    const costs = () => [0, 1, 2, 3].map((x) => field.costFrom(at(x)));
    expect(costs()).toEqual([0, 1, Infinity, 0]);
    expect(findPath(lake, at(0), at(1), { size: 2 }).cost).toBe(1);
    for (const y of [0, 1]) lake.setCost(at(2, y), 1);
    expect(costs()).toEqual([0, Infinity, 1, 0]);
  });
});

test.each([
  [4, "No such unit fits on a 9 × 3 board"],
  [0, "Give a whole number, 1 or more"],
  [1.5, "Give a whole number, 1 or more"],
])("a size of %s is refused", (size, message) => {
  expect(() => findPath(flat(9, 3), at(0), at(1), { size })).toThrow(message);
  expect(() => createField(flat(9, 3), at(0), { size })).toThrow(message);
});

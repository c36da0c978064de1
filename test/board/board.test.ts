import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, findDistances } from "../../src/index.ts";
import { holds } from "../algorithms/cases.ts";

test("a board keeps its own exact copy of the costs, row by row", () => {
  const costs = [1, 255, 256, 0.1, Infinity, 2 ** 32 + 1];
  const board = Board.fromCosts(3, 2, costs);
  const expected = costs.splice(0);
  expect(expected.map((_, cell) => board.costAt({ x: cell % 3, y: Math.floor(cell / 3) }))).toEqual(expected);
});

test.each([
  [2, 1, [1, Number.NaN], /cost at 1,0 is NaN/],
  [1, 2, [1, 0], /cost at 0,1 is 0.*Infinity for a wall/],
  [1, 1, [-1], /is -1/],
  [1, 1, ["1"], /the text "1"/],
  [2, 2, [1, 1, 1], /needs 4 costs.*got 3/],
  [2, 2, undefined, /needs 4 costs/],
  [0, 1, [], /cannot be 0 × 1/],
  [4097, 1, [], /limit of 4096/],
])("%i × %i of %j is refused", (width, height, costs, message) => {
  expect(() => Board.fromCosts(width, height, costs)).toThrow(message);
});

test("a refused edit changes nothing", () => {
  const board = Board.fromCosts(1, 1, [Infinity]);
  expect(() => board.setCost({ x: 0, y: 0 }, 0)).toThrow("above 0");
  expect(board.costAt({ x: 0, y: 0 })).toBe(Infinity);
});

test("the range of costs follows every edit", () => {
  holds(200, fc.array(fc.tuple(fc.nat(3), fc.constantFrom(0.5, 1, 2, 300, Infinity))), (edits) => {
    const costs = [1, 1, 2, Infinity];
    const board = Board.fromCosts(4, 1, costs);
    for (const [x, cost] of edits) {
      costs[x] = cost;
      board.setCost({ x, y: 0 }, cost);
      const open = costs.filter(Number.isFinite);
      const { cheapest, dearest, whole } = board.costRange();
      expect([cheapest, dearest, whole]).toEqual([Math.min(...open), Math.max(...open), open.every(Number.isInteger)]);
    }
  });
});

test.each([
  [
    () =>
      Board.fromCosts(2, 2, [
        [1, 1],
        [1, 1],
      ]),
    /list of rows.*rows\.flat\(\)/,
  ],
  [() => Board.fromCosts(1, 2, [Uint8Array.of(1), Uint8Array.of(1)]), /list of rows/],
  [
    () =>
      Board.fromCosts([
        [1, 1],
        [1, 1],
      ]),
    /cannot be \[\[1,1\],\[1,1\]\].*fromCosts\(width, height, costs\)/,
  ],
  [() => Board.fromCosts(1, 1, [{ cost: 1 }]), /cost at 0,0 is {"cost":1}/],
  [() => Board.fromCosts(1, 1, { cost: 1 }), /needs 1 costs.*{"cost":1}/],
  [() => new Board(), /Board\.fromCosts/],
])("mistake %# is told what to pass", (call, message) => expect(call).toThrow(message));

test("a hexagon in an odd row touches the cells above and below it and to their right", () => {
  const board = Board.fromCosts(4, 4, new Uint8Array(16).fill(1), { moves: 6 });
  const around = (cell) =>
    findDistances(board, cell, { budget: 1 })
      .reached.slice(1)
      .map(({ x, y }) => `${x},${y}`)
      .sort();
  expect(around({ x: 1, y: 1 })).toEqual(["0,1", "1,0", "1,2", "2,0", "2,1", "2,2"]);
  expect(around({ x: 1, y: 2 })).toEqual(["0,1", "0,2", "0,3", "1,1", "1,3", "2,2"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../../src/index.ts";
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

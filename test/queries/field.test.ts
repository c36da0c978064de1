import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, createField, Space } from "../../src/index.ts";
import { NodeField } from "../../src/queries/field.ts";
import { anyPick, boardCases, drawn, flat, graphCases, holds, picked, typed } from "../algorithms/cases.ts";
import { checkField } from "./field-checker.ts";

const at = (x, y = 0) => ({ x, y });

test("gives the cost of walking to the goals, which is not that of walking from them", () => {
  const field = createField(Board.fromCosts(5, 1, [1, 1, 1, 1, 9]), [at(0), at(4)]);
  expect([0, 1, 2, 3, 4].map((x) => field.costFrom(at(x)))).toEqual([0, 1, 2, 3, 0]);
  expect([field.next(at(3)), field.next(at(4))]).toEqual([at(2), null]);
});

test("agrees with the checker on any board or graph, edges that cost nothing included", () => {
  holds(300, fc.oneof(boardCases(), graphCases()), fc.array(anyPick, { maxLength: 3 }), (known, picks) => {
    const goals = picks.map((pick) => picked(known.places, pick));
    checkField(known.arcs, known.places, goals, createField(known.map, goals, known.options));
  });
});

test("a goal counts only while it is open", () => {
  const board = drawn("...#");
  const field = createField(board, [at(0), at(3)]);
  expect([field.costFrom(at(2)), field.costFrom(at(3))]).toEqual([2, Infinity]);
  board.setCost(at(0), Infinity);
  expect([field.costFrom(at(2)), field.next(at(2))]).toEqual([Infinity, null]);
  board.setCost(at(3), 4);
  expect([field.costFrom(at(2)), field.next(at(2))]).toEqual([4, at(3)]);
});

test("a unit that is walled in, or on a wall, has no route", () => {
  const field = createField(drawn(".#."), at(0));
  for (const x of [1, 2]) expect([field.costFrom(at(x)), field.next(at(x))]).toEqual([Infinity, null]);
});

test("later changes to the goals and options that it was given change nothing", () => {
  const [board, goals, options] = [flat(3, 3), [at(0)], { moves: 4 }];
  const field = createField(board, goals, options);
  goals.push(at(2, 2));
  options.moves = 8;
  board.setCost(at(2, 0), 5);
  expect(field.costFrom(at(2, 2))).toBe(4);
});

test.each([
  [() => createField(flat(2, 2), at(2)), /off the board/],
  [() => createField(flat(2, 2), at(0)).next(at(0.5)), /not a cell/],
  [() => createField(flat(2, 2), at(0), { budget: 1 }), /no option budget/],
  [() => createField(flat(2, 2), at(0), { stepCostRadius: -1 }), /stepCostRadius cannot be -1/],
  [() => createField(flat(2, 2), at(0), { stepCost: () => -1 }), /stepCost gave -1/],
  [() => createField(typed("A B -1"), "B"), /negative edge, and A to B costs -1/],
  [() => createField(Space.from({ neighbours: () => [] }), 0), /whole map/],
  [() => createField(null, at(0)), /neither a Board/],
  [() => createField(Board.fromCosts(3, 1, [1e308, 1e308, 1]), at(0)), /more than a number can hold/],
])("bad input is named: %#", (create, message) => {
  expect(create).toThrow(message);
});

test("a hook's error passes through, and the next question starts afresh", () => {
  const board = flat(6, 6);
  let callsLeft = Infinity;
  const stepCost = (_from, _to, cost) => {
    if (callsLeft-- === 0) throw new Error("Out of order");
    return cost;
  };
  const field = createField(board, at(0), { stepCost, stepCostRadius: 0 });
  board.setCost(at(1), Infinity);
  callsLeft = 30;
  expect(() => field.costFrom(at(2))).toThrow("Out of order");
  expect(field.costFrom(at(2))).toBe(4);
});

test.each([undefined, 2])("follows a hook that reads the board, with a radius of %s", (stepCostRadius) => {
  const board = flat(30, 30);
  const tower = at(20, 2);
  const isUnderFire = ({ x, y }) =>
    board.costAt(tower) === Infinity && Math.max(Math.abs(x - 20), Math.abs(y - 2)) <= 2;
  const options = { stepCost: (_from, to, cost) => (isUnderFire(to) ? cost + 50 : cost), stepCostRadius };
  board.link(at(0, 29), at(22), 1);
  const field = createField(board, at(29), options);
  for (const cost of [Infinity, 1]) {
    board.setCost(tower, cost);
    const fresh = createField(board, at(29), options);
    for (const place of [at(0), at(17), at(0, 29)]) expect(field.costFrom(place)).toBe(fresh.costFrom(place));
  }
});

test("repairs only the routes that an edit changed, and builds afresh where those are most", () => {
  const board = flat(200, 200);
  for (let y = 1; y < 200; y++) board.setCost(at(5, y), Infinity);
  const field = new NodeField(board, [at(0)]);
  board.setCost(at(199, 199), Infinity);
  expect(field.update()).toEqual([200 * 200 - 1]);
  expect(field.update()).toEqual([]);
  for (const cost of [Infinity, 1]) {
    board.setCost(at(5), cost);
    expect(field.update()).toBeNull();
    expect(field.costFrom[199]).toBe(cost * 199);
  }
});

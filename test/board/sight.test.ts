import fc from "fast-check";
import { expect, test } from "vitest";
import { WATER } from "../../src/board/board.ts";
import { STAGGERS } from "../../src/board/topology.ts";
import { Board, findDistances, findPath } from "../../src/index.ts";
import { boardCases, drawn, flat, typed } from "../algorithms/cases.ts";

const at = (x, y) => ({ x, y });
const RISE = Math.sqrt(3) / 2;

/** Judges a line by clipping it to each cell's outline in turn. Infinity if it touches a wall. */
function lineCost(board, from, to) {
  const [parity, lines] = board.moves === 6 ? board.stagger.split("-") : [];
  const shift = (line) => ((line % 2) / 2) * (parity === "odd" ? 1 : -1);
  const centre = ({ x, y }) =>
    !lines ? [x, y] : lines === "rows" ? [x + shift(y), y * RISE] : [x * RISE, y + shift(x)];
  const turns = (!lines ? [0, 90] : lines === "rows" ? [0, 60, 120] : [30, 90, 150]).map(
    (turn) => (turn * Math.PI) / 180,
  );
  const [a, b] = [centre(from), centre(to)];
  const pieces = [];
  for (let cell = 0; cell < board.width * board.height; cell++) {
    const place = at(cell % board.width, Math.floor(cell / board.width));
    let [enters, leaves] = [0, 1];
    for (const turn of turns) {
      const off = ([x, y]) => (x - centre(place)[0]) * Math.cos(turn) + (y - centre(place)[1]) * Math.sin(turn);
      const crossings = [-0.5 - 1e-11, 0.5 + 1e-11].map((side) => (side - off(a)) / (off(b) - off(a)));
      [enters, leaves] = [Math.max(enters, Math.min(...crossings)), Math.min(leaves, Math.max(...crossings))];
    }
    if (enters <= leaves) pieces.push({ enters, leaves, cost: board.costAt(place) });
  }
  if (pieces.some(({ cost }) => cost === Infinity)) return Infinity;
  const cuts = pieces.flatMap(({ enters, leaves }) => [enters, leaves]).sort((one, other) => one - other);
  const dearestOver = (t, u) => Math.max(0, ...pieces.filter((p) => p.enters <= t && u <= p.leaves).map((p) => p.cost));
  const share = cuts.slice(1).reduce((sum, cut, i) => sum + (cut - cuts[i]) * dearestOver(cuts[i], cut), 0);
  return share * Math.hypot(b[0] - a[0], b[1] - a[1]);
}

const costAlong = (board, points) => points.slice(1).reduce((sum, to, i) => sum + lineCost(board, points[i], to), 0);

const boards = fc
  .tuple(boardCases({ cuts: [false] }), fc.constantFrom(...STAGGERS), fc.nat())
  .map(([{ map, options, places }, stagger, pick]) => ({
    board: new Board(map.width, map.height, map.terrain, map.walls, options.moves, stagger),
    start: places[pick % places.length],
    places,
  }));

test("a cell sees another unless the line touches a wall, among squares and hexagons", () =>
  fc.assert(
    fc.property(boards, ({ board, start, places }) => {
      const truth = places.map((place) => lineCost(board, start, place) < Infinity);
      expect(places.map((place) => board.canSee(start, place))).toEqual(truth);
      expect(places.map((place) => board.canSee(place, start))).toEqual(truth);
    }),
    { seed: 13, numRuns: 300 },
  ));

test("a corner counts, a wall sees nothing, and water is a wall to land", () => {
  const board = drawn(".#.. ....");
  expect([board.canSee(at(0, 0), at(1, 1)), board.canSee(at(0, 1), at(3, 1))]).toEqual([false, true]);
  expect([board.canSee(at(1, 0), at(1, 0)), board.canSee(at(0, 0), at(0, 0))]).toEqual([false, true]);
  expect(() => board.canSee(at(0, 0), at(4, 0))).toThrow("off the board");
  const lake = new Board(4, 1, Uint8Array.of(1, 1, 1, 1), Uint8Array.of(0, WATER, WATER, 0), 4);
  expect([lake.canSee(at(0, 0), at(3, 0)), lake.canSee(at(1, 0), at(2, 0))]).toEqual([false, true]);
});

test("waypoints are a part of the path, never dearer, and none can be left out", () =>
  fc.assert(
    fc.property(boards, fc.nat(), fc.constantFrom("astar", "dfs"), ({ board, start, places }, pick, algorithm) => {
      const end = places[pick % places.length];
      const { path, waypoints } = findPath(board, start, end, { algorithm, smooth: true, closest: true });
      expect(path.filter((place) => waypoints.some(({ x, y }) => x === place.x && y === place.y))).toEqual(waypoints);
      expect([waypoints[0], waypoints.at(-1)]).toEqual([start, path.at(-1)]);
      expect(costAlong(board, waypoints)).toBeLessThanOrEqual(costAlong(board, path) * (1 + 1e-6));
      for (let i = 2; i < waypoints.length; i++) {
        const bent = costAlong(board, waypoints.slice(i - 2, i + 1));
        expect(lineCost(board, waypoints[i - 2], waypoints[i])).toBeGreaterThan(bent * (1 - 1e-6));
      }
    }),
    { seed: 13, numRuns: 400 },
  ));

test.each([4, 6, 8])("with %i moves, open ground is crossed in one line", (moves) => {
  for (const end of [at(29, 11), at(0, 20), at(15, 10)]) {
    expect(findPath(flat(30, 30, { moves }), at(0, 0), end, { smooth: true }).waypoints).toEqual([at(0, 0), end]);
  }
});

test("a line keeps out of a swamp that the route went round", () => {
  const board = drawn(".999. .....");
  const { waypoints } = findPath(board, at(0, 0), at(4, 0), { smooth: true });
  expect(board.canSee(at(0, 0), at(4, 0))).toBe(true);
  expect(waypoints.map(({ y }) => y)).toEqual([0, 1, 1, 0]);
});

test("both ends of a portal are waypoints", () => {
  const board = flat(20, 1);
  board.link(at(3, 0), at(15, 0), 1);
  const { waypoints } = findPath(board, at(0, 0), at(19, 0), { smooth: true });
  expect(waypoints.map(({ x }) => x)).toEqual([0, 3, 15, 19]);
});

test("a large unit's lines leave room for all of it", () => {
  const board = drawn("...... ...#.. ...... ......");
  const bare = drawn("..##.# ..##.# .....# ######");
  const { waypoints } = findPath(board, at(0, 0), at(4, 0), { smooth: true, size: 2 });
  expect(waypoints).toEqual(findPath(bare, at(0, 0), at(4, 0), { smooth: true }).waypoints);
  expect(waypoints.length).toBeGreaterThan(2);
});

test("a winding corridor of 100,000 cells keeps just its corners", () => {
  const [width, height] = [1000, 199];
  const isOpen = (x, y) => y % 2 === 0 || x === (y % 4 === 1 ? width - 1 : 0);
  const costs = Array.from({ length: width * height }, (_, cell) =>
    isOpen(cell % width, Math.floor(cell / width)) ? 1 : Infinity,
  );
  const { waypoints } = findPath(Board.fromCosts(width, height, costs), at(0, 0), at(0, 198), { smooth: true });
  expect(waypoints).toHaveLength(200);
});

test("what cannot be smoothed is refused by name, and a table takes no notice", () => {
  const smooth = (options) => () => findPath(flat(3, 3), at(0, 0), at(2, 2), { smooth: true, ...options });
  expect(smooth({ stepCost: () => 1 })).toThrow(/smooth .* stepCost/);
  expect(smooth({ moves: 8, cutCorners: true })).toThrow("cannot cut corners");
  expect(() => findPath(typed("A B 1"), "A", "B", { smooth: true })).toThrow("smooth needs a board");
  expect(findDistances(typed("A B 1"), "A", { smooth: true }).distanceTo("B")).toBe(1);
});

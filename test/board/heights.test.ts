import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { noiseField } from "../../src/board/noise.ts";
import { boardFromHeights, createField, createFinder, findDistances, findPath } from "../../src/index.ts";
import { recordRun } from "../../src/queries/record.ts";

const at = (x, y) => ({ x, y });
const tobler = (run, rise) => (run / 1000 / (6 * Math.exp(-3.5 * Math.abs(rise / run + 0.05)))) * 3600;

/** Bellman–Ford over the rules as they are written, with none of the engine. */
function cheapest({ width, height, heights, factors, cellSize, cost, maxSlope, moves, size, portals }, from, to) {
  const factorAt = (x, y) => {
    let most = 0;
    for (let part = 0; part < size * size; part++) {
      const [column, row] = [x + (part % size), y + Math.floor(part / size)];
      const isOff = column < 0 || row < 0 || column >= width || row >= height;
      if (isOff || Number.isNaN(heights[row * width + column])) return Infinity;
      most = Math.max(most, factors[row * width + column]);
    }
    return most;
  };
  const isOpen = (cell) => factorAt(cell % width, Math.floor(cell / width)) < Infinity;
  if (!isOpen(from) || !isOpen(to)) return null;
  const arcs = [...portals.values()].filter(([a, b]) => isOpen(a) && isOpen(b));
  for (let cell = 0; cell < heights.length; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    for (const [dx, dy] of [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [a, b]))) {
      if (!(dx || dy) || (dx && dy && moves === 4)) continue;
      if (factorAt(x, y) + factorAt(x + dx, y) + factorAt(x, y + dy) + factorAt(x + dx, y + dy) === Infinity) continue;
      const next = cell + dy * width + dx;
      const [run, rise] = [Math.hypot(dx * cellSize[0], dy * cellSize[1]), heights[next] - heights[cell]];
      if (Math.abs(rise) * 100 > maxSlope * run + 1e-7) continue;
      arcs.push([cell, next, factorAt(x + dx, y + dy) * (cost === "time" ? tobler(run, rise) : Math.hypot(run, rise))]);
    }
  }
  const best = heights.map((_, cell) => (cell === from ? 0 : Infinity));
  for (const _ of heights) for (const [a, b, price] of arcs) best[b] = Math.min(best[b], best[a] + price);
  return best[to];
}

const CELL = fc.nat(29);
const METRES = fc.oneof(
  fc.integer({ min: -3, max: 9 }),
  fc.integer({ min: 0, max: 900 }).map((n) => n / 77),
);
const CASES = fc.record({
  heights: fc.array(fc.oneof({ weight: 12, arbitrary: METRES }, { weight: 1, arbitrary: fc.constant(Number.NaN) }), {
    minLength: 30,
    maxLength: 30,
  }),
  cellSize: fc.constantFrom([10, 10], [30, 41], [67, 9], [1, 1]),
  cost: fc.constantFrom("time", "distance"),
  maxSlope: fc.constantFrom(Infinity, Infinity, 0, 20, 60),
  moves: fc.constantFrom(4, 8),
  size: fc.constantFrom(1, 1, 2),
  ends: fc.tuple(CELL, CELL),
  edits: fc.array(fc.tuple(fc.constantFrom("height", "height", "cost", "portal"), CELL, CELL), { maxLength: 4 }),
});

const SEARCHES = [
  {},
  { queue: "binary" },
  { algorithm: "astar" },
  { algorithm: "astar", heuristic: "euclidean" },
  { algorithm: "astar", heuristic: "landmarks" },
  { algorithm: "astar", stepCost: (_from, _to, cost) => cost, admissible: true },
  { algorithm: "bidirectional" },
  { algorithm: "bellman-ford" },
  { algorithm: "floyd-warshall" },
];

test("every exact search and a field agree with the rules, through edits", () => {
  const expectCost = (got, due) =>
    due === 0 || due === Infinity ? expect(got).toBe(due) : expect(got / due).toBeCloseTo(1, 9);
  const property = fc.property(CASES, ({ heights: given, size, ends, edits, ...options }) => {
    const model = {
      ...options,
      width: 6,
      height: 5,
      size,
      heights: [...given],
      factors: given.map(() => 1),
      portals: new Map(),
    };
    const board = boardFromHeights(6, 5, given, options);
    const place = (cell) => at(cell % 6, Math.floor(cell / 6));
    const [from, to] = ends.map(place);
    const finders = SEARCHES.map((search) => createFinder(board, { ...search, size }));
    const field = createField(board, to, { size });
    for (const [edit, cell, other] of [[], ...edits]) {
      if (edit === "height") {
        model.heights[cell] = other / 3;
        board.setHeight(place(cell), other / 3);
      } else if (edit === "portal") {
        model.portals.set(`${cell} ${other}`, [cell, other, 2]);
        board.link(place(cell), place(other), 2);
      } else if (edit && !Number.isNaN(model.heights[cell])) {
        model.factors[cell] = [0.5, 3, Infinity][other % 3];
        board.setCost(place(cell), model.factors[cell]);
      }
      const due = cheapest(model, ...ends);
      if (due === null) continue;
      for (const finder of finders) expectCost(finder.findPath(from, to).cost ?? Infinity, due);
      expectCost(field.costFrom(from), due);
      expectCost(findDistances(board, from, { size }).distanceTo(to), due);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 250 });
});

test.each(["dijkstra", "astar"])(
  "the kernel of %s agrees with the plain loop, from gentle ground to cliffs",
  (algorithm) => {
    const field = noiseField(40, 30, 9, 3);
    for (const span of [4, 60, 700, 9000]) {
      for (const round of [Math.round, Number]) {
        const board = boardFromHeights(
          40,
          30,
          field.map((share) => round(span * share)),
          { cellSize: [10, 14] },
        );
        const [kernel, plain] = [createFinder(board, { algorithm }), createFinder(board, { queue: "binary" })];
        for (let trip = 1; trip < 9; trip++) {
          const ends = [at((7 * trip) % 40, (11 * trip) % 30), at((23 * trip) % 40, (4 * trip) % 30)];
          expect(kernel.findPath(...ends).cost / plain.findPath(...ends).cost).toBeCloseTo(1, 10);
        }
      }
    }
  },
);

test("A* crosses flat ground in a line", () => {
  const plain = boardFromHeights(90, 40, new Float32Array(3600), { cellSize: [10, 14] });
  expect(findPath(plain, at(0, 0), at(89, 39), { algorithm: "astar" }).settled).toBe(90);
});

describe("a hillside", () => {
  const ramp = (side, rise, options = {}) =>
    boardFromHeights(
      side,
      side,
      Array.from({ length: side * side }, (_, cell) => rise * (cell % side)),
      { cellSize: 10, ...options },
    );

  test("takes longer up than down, and is as long both ways", () => {
    expect(findPath(ramp(3, 1), at(0, 0), at(1, 0)).cost).toBeCloseTo(10.1428, 4);
    expect(findPath(ramp(3, 1), at(1, 0), at(0, 0)).cost).toBeCloseTo(7.1475, 4);
    expect(findPath(ramp(3, 1, { cost: "distance" }), at(1, 0), at(0, 0)).cost).toBeCloseTo(Math.sqrt(101), 12);
  });

  test("is climbed in zigzags where it is steep, or where the straight way is closed", () => {
    for (const board of [ramp(9, 6), ramp(9, 2, { maxSlope: 15 })]) {
      const { path } = findPath(board, at(0, 4), at(8, 4));
      expect(path.slice(1).every(({ y }, step) => y !== path[step].y)).toBe(true);
    }
    expect(findPath(ramp(9, 2, { maxSlope: 20 }), at(0, 4), at(8, 4)).path.every(({ y }) => y === 4)).toBe(true);
    expect(findPath(ramp(9, 2, { maxSlope: 10 }), at(0, 4), at(8, 4), { closest: true }).status).toBe("partial");
  });

  test("is searched less by the estimate that counts the climb", () => {
    const [aimed, flat] = ["auto", "euclidean"].map((heuristic) =>
      findPath(ramp(40, 2), at(5, 20), at(35, 20), { algorithm: "astar", heuristic }),
    );
    expect(aimed.settled).toBeLessThan(flat.settled / 4);
    expect(aimed.guaranteed).toBe(true);
  });

  test("has no promise from a search that counts steps, or a measure that overshoots", () => {
    for (const options of [
      { algorithm: "bfs", moves: 4 },
      { algorithm: "astar", heuristic: "manhattan" },
    ]) {
      expect(findPath(ramp(3, 1), at(0, 0), at(2, 2), options).guaranteed).toBe(false);
    }
  });

  test("costs the same when it is too large to record in detail", () => {
    const board = ramp(110, 1, { moves: 4 });
    expect(recordRun(board, 0, 109, {}).outcome.cost).toBeCloseTo(109 * tobler(10, 1), 6);
  });

  test.each([
    [{ algorithm: "jps" }, /Jump point .* by its slope/],
    [{ algorithm: "ch" }, /Contraction .* by its slope/],
    [{ smooth: true }, /smooth .* cannot take heights/],
    [{ moves: 6 }, /cannot have six moves/],
    [{ moves: 4, queue: "buckets" }, /Buckets need/],
  ])("refuses %j by name", (options, message) => {
    expect(() => findPath(ramp(3, 0), at(0, 0), at(2, 2), options)).toThrow(message);
  });
});

test("no-data is a wall until it is given a height", () => {
  const board = boardFromHeights(3, 1, [0, Number.NaN, 0], { cellSize: 5, cost: "distance" });
  expect([board.costAt(at(0, 0)), board.costAt(at(1, 0)), board.heightAt(at(1, 0))]).toEqual([1, Infinity, Number.NaN]);
  expect(() => findPath(board, at(0, 0), at(1, 0))).toThrow("The end 1,0 is on no-data");
  expect(() => board.setCost(at(1, 0), 1)).toThrow("setHeight");
  board.setHeight(at(1, 0), 12);
  expect(findPath(board, at(0, 0), at(2, 0)).cost).toBe(26);
});

test.each([
  [[1, 2], {}, "cellSize"],
  [[1, 2], { cellSize: [1, 0] }, "cellSize"],
  [[1, 2], { cellSize: 1, maxSlope: -1 }, "maxSlope"],
  [[1, 2], { cellSize: 1, cost: "fare" }, "time, distance"],
  [[1], { cellSize: 1 }, "needs 2 heights"],
  [[1, "2"], { cellSize: 1 }, 'at 1,0 is "2"'],
])("refuses the heights %j with %j", (heights, options, message) => {
  expect(() => boardFromHeights(2, 1, heights, options)).toThrow(message);
});

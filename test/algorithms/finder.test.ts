import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALGORITHM_IDS } from "../../src/algorithms/options.ts";
import { Tree } from "../../src/algorithms/tree.ts";
import { Board, createFinder, findPath, Graph } from "../../src/index.ts";
import { refusalOf } from "../../src/queries/refusal.ts";
import { generateCity } from "../../src/streets/city.ts";
import { StreetMap } from "../../src/streets/street-map.ts";
import { drawn, flat, holds, typed } from "./cases.ts";
import { expectClose } from "./checker.ts";

const at = (x, y) => ({ x, y });

/** The result of every algorithm that accepts the map. */
function byAll(map, start, end, options = {}) {
  return ALGORITHM_IDS.map((algorithm) => ({ ...options, algorithm }))
    .filter((chosen) => refusalOf(map, chosen) === null)
    .map((chosen) => findPath(map, start, end, chosen));
}

function expectAll(results, expected) {
  expect(results.length).toBeGreaterThanOrEqual(8);
  for (const result of results) expect(result).toMatchObject(expected);
}

describe("estimates", () => {
  test("a cheap curved road beats a dear straight one", () => {
    const result = findPath(drawn("..... ~###~ ~~~~~"), at(0, 0), at(4, 0), { algorithm: "astar" });
    expect(result).toMatchObject({ cost: expect.closeTo(1.7), guaranteed: true });
  });

  test("so do edges far cheaper than their drawn length", () => {
    const graph = typed("A B 10, A C 1, C B 1", { positions: { A: at(0, 0), B: at(10, 0), C: at(0, 900) } });
    expect(findPath(graph, "A", "B", { algorithm: "astar" })).toMatchObject({ cost: 2, guaranteed: true });
  });

  test("on streets the estimate saves work and loses nothing", () => {
    const city = new StreetMap(generateCity(2000, 1));
    const totals = { dijkstra: 0, astar: 0 };
    for (let query = 0; query < 30; query++) {
      const ends = [city.names[query * 61], city.names[(query * 997) % 1900]];
      const [plain, aimed] = Object.keys(totals).map((algorithm) => findPath(city, ...ends, { algorithm }));
      expectClose(aimed.cost, plain.cost);
      totals.dijkstra += plain.settled;
      totals.astar += aimed.settled;
    }
    expect(totals.astar).toBeLessThan(0.8 * totals.dijkstra);
  });

  test.each(["auto", "binary"])("A* crosses open ground in a line, with the queue %s", (queue) => {
    const { settled, path } = findPath(flat(60, 60), at(0, 0), at(59, 23), { algorithm: "astar", moves: 8, queue });
    expect(settled).toBe(path.length);
  });
});

test.each([
  [flat(3, 3), { algorithm: "astar", heuristic: "manhattan" }, true],
  [flat(3, 3), { algorithm: "astar", heuristic: "manhattan", moves: 8 }, false],
  [flat(3, 3), { algorithm: "jps", heuristic: "manhattan", moves: 8 }, false],
  [flat(3, 3), { algorithm: "astar", weight: 1.01 }, false],
  [flat(3, 3), { algorithm: "dijkstra", weight: 5, allowNegative: true }, true],
  [flat(3, 3), { algorithm: "bfs" }, true],
  [flat(3, 3), { algorithm: "bfs", moves: 8 }, false],
  [drawn(".. .2"), { algorithm: "bfs" }, false],
  [flat(3, 3), { algorithm: "greedy" }, false],
  [flat(3, 3), { algorithm: "dfs" }, false],
])("promise %#", (board, options, guaranteed) => {
  expect(findPath(board, at(0, 0), at(1, 1), options).guaranteed).toBe(guaranteed);
});

test("a two-way search does not stop at first contact", () => {
  expect(findPath(typed("A C 10, A B 6, B C 6"), "A", "C", { algorithm: "bidirectional" }).cost).toBe(10);
});

test.each([false, true])("no route passes a diagonal wall, with cutCorners %s", (cutCorners) => {
  expectAll(byAll(drawn("...# ..#. .#.. #..."), at(0, 0), at(3, 3), { moves: 8, cutCorners }), {
    status: "unreachable",
  });
});

describe("costs", () => {
  test("a diagonal costs √2, and cutCorners lets it pass one wall", () => {
    expect(findPath(flat(4, 4, { moves: 8 }), at(0, 0), at(3, 3)).cost).toBeCloseTo(3 * Math.SQRT2, 12);
    const cost = (cutCorners) => findPath(drawn(".# .."), at(0, 0), at(1, 1), { moves: 8, cutCorners }).cost;
    expect([cost(false), cost(true)]).toEqual([2, Math.SQRT2]);
  });

  test("a zero edge is an edge", () => expectAll(byAll(typed("A B 0"), "A", "B"), { cost: 0, path: ["A", "B"] }));

  test.each(["A B 1, A B 9", "A B 9, A B 1"])("of %s the cheaper counts", (edges) => {
    expectAll(byAll(typed(edges), "A", "B"), { cost: 1 });
  });
});

describe.each(["bellman-ford", "floyd-warshall"])("%s", (algorithm) => {
  test("returns a negative cycle only if the start can reach it", () => {
    const graph = typed("S A 1, A T 1, X Y 1, Y X -2, X A 1");
    expect(findPath(graph, "S", "T", { algorithm })).toMatchObject({ cost: 2, guaranteed: true });
    expect(findPath(graph, "Y", "S", { algorithm }).cycle.toSorted().join("")).toMatch(/^X.Y$/);
  });

  test("takes a negative undirected edge for a cycle", () => {
    expect(findPath(typed("A B -1", { directed: false }), "A", "B", { algorithm }).cycle).toHaveLength(3);
  });

  test.each([
    ["out of reach", "A C 0.0009, A B 0.0001, B C 0.0001, X Y -1e9", "A", ["A", "B", "C"]],
    ["on a side branch", "A C 0.0009, A B 0.0001, B C 0.0001, A Y -1e9", "A", ["A", "B", "C"]],
    ["on the way", "X A -1e15, A C 0.0009, A B 0.0001, B C 0.0001", "X", ["X", "A", "B", "C"]],
    [
      "that a later edge cancels",
      "X Y -1e9, Y Z 1e9, Z C 0.0009, Z B 0.0001, B C 0.0001",
      "X",
      ["X", "Y", "Z", "B", "C"],
    ],
  ])("tells small costs apart beside a huge negative edge %s", (_, edges, start, path) => {
    expect(findPath(typed(edges), start, "C", { algorithm })).toMatchObject({ path, guaranteed: true });
  });

  test.each(["X Y -1e9, S A 1", "S A -1e15", "S A 1e12"])("finds a faint negative cycle beside %s", (far) => {
    const graph = typed(`${far}, A B 0.0001, B A -0.0002, B T 1`);
    expect(findPath(graph, "S", "T", { algorithm }).status).toBe("negative-cycle");
  });

  test("takes no loop for negative whose decimal costs add up to 0, however they differ in size", () => {
    const thousandths = fc.tuple(fc.integer({ min: -999, max: 999 }), fc.nat(10)).map(([n, power]) => n * 10 ** power);
    holds(300, fc.array(thousandths, { minLength: 2, maxLength: 7 }), fc.nat(1), (heights, deficit) => {
      const edges = heights.flatMap((from, a) => heights.map((to, b) => [`${a}`, `${b}`, (to - from) / 1000]));
      const short = ["1", "0", (heights[0] - heights[1] - deficit) / 1000];
      const { status } = findPath(Graph.fromEdges([...edges, short]), "0", "1", { algorithm });
      expect(status).toBe(deficit ? "negative-cycle" : "found");
    });
  });

  test("does not take rounding for a cycle", () => {
    expect(findPath(typed("A B 0.3, B C -0.1, C A -0.2"), "A", "C", { algorithm }).cost).toBeCloseTo(0.2);
  });
});

test("odd names are ordinary names", () => {
  const names = ["0", "constructor", "__proto__", "<b>x</b>", "=1+1", "Zürich"];
  const graph = Graph.fromEdges(names.slice(1).map((name, step) => [names[step], name, 1]));
  expectAll(byAll(graph, "0", "Zürich"), { cost: 5, path: names });
});

describe("odd endpoints", () => {
  test("a start equal to the end is one point at no cost", () => {
    for (const moves of [4, 8])
      expectAll(byAll(flat(7, 3), at(6, 2), at(6, 2), { moves }), { cost: 0, path: [at(6, 2)] });
    expectAll(byAll(typed("A A 3"), "A", "A"), { cost: 0, path: ["A"] });
  });

  test.each([
    [at(2, 6), /2,6 is off the board.*0 to 6.*0 to 2/],
    [at(0.5, 0), /0.5,0 is not a cell/],
    [at(1, 0), /end 1,0 is on a wall/],
    ["0,0", /not a point/],
    [undefined, /not a point/],
  ])("%j is refused", (end, message) => {
    expect(() => findPath(drawn(".#..... ....... ......."), at(0, 0), end)).toThrow(message);
  });

  test("an unknown node is refused", () =>
    expect(() => findPath(typed("A B 1"), "A", "Z")).toThrow(/no node "Z".*"A"/));

  test("a slip in a name is pointed out", () =>
    expect(() => findPath(typed("A B 1"), "A", "b")).toThrow('no node "b". Did you mean "B"?'));
});

describe.each([
  {},
  { moves: 8 },
  { queue: "binary" },
  { algorithm: "astar" },
  { algorithm: "bfs" },
  { algorithm: "bidirectional" },
  { algorithm: "jps", moves: 8 },
])("a finder with %j", (options) => {
  test("gives the same answer twice, and sees edits", () => {
    const board = drawn("..... ###.. .....");
    const finder = createFinder(board, options);
    const ask = () => finder.findPath(at(0, 0), at(0, 2));
    const first = ask();
    expect(ask()).toEqual(first);
    board.setCost(at(0, 1), 1);
    expect(ask().cost).toBe(2);
    board.setCost(at(0, 1), Infinity);
    expect(ask()).toEqual(first);
  });

  test("does no work that grows with the board, over a thousand short queries", () => {
    const [small, huge] = [64, 1024].map((side) => {
      const board = flat(side, side);
      // A pen, because a jump over open ground rightly goes on to the edge.
      for (let i = 0; i < 9; i++) for (const post of [at(i, 8), at(8, i)]) board.setCost(post, Infinity);
      const finder = createFinder(board, options);
      function ask(count) {
        for (let query = 0; query < count; query++) finder.findPath(at(query % 4, 4), at(3 + (query % 4), 4));
      }
      // Some preparation waits for the first query to need it.
      ask(4);
      return workDuring(board, () => ask(1000));
    });
    expect(huge).toBeLessThanOrEqual(1.1 * small);
  });
});

/** Counts the board's cells that are read, and the array elements that are allocated, filled or copied. */
function workDuring(board, action) {
  let work = 0;
  const spied = (cells) =>
    new Proxy(cells, {
      get(target, key) {
        work++;
        return typeof target[key] === "function" ? target[key].bind(target) : target[key];
      },
    });
  Object.assign(board, { walls: spied(board.walls), terrain: spied(board.terrain) });
  const shared = Object.getPrototypeOf(Int32Array.prototype);
  const { fill, set, slice } = shared;
  const kinds = { Uint8Array, Uint16Array, Int32Array, Float64Array };
  const counted = (array) => {
    work += array.length;
    return array;
  };
  for (const [name, method] of Object.entries({ fill, set, slice })) {
    shared[name] = function (...values) {
      return method.apply(counted(this), values);
    };
  }
  for (const [name, Kind] of Object.entries(kinds)) {
    globalThis[name] = new Proxy(Kind, { construct: (_, values) => counted(new Kind(...values)) });
  }
  try {
    action();
  } finally {
    Object.assign(shared, { fill, set, slice });
    Object.assign(globalThis, kinds);
  }
  return work;
}

test("marks that wrap round leave nothing behind", () => {
  const tree = new Tree(1);
  tree.settle(0);
  const reappears = Array.from({ length: 70_000 }, () => tree.clear() ?? tree.isReached(0));
  expect(reappears).not.toContain(true);
  tree.reach(0, -1, 0);
  expect([tree.isReached(0), tree.isSettled(0)]).toEqual([true, false]);
});

test("a winding corridor of a million cells needs no recursion", () => {
  const [width, height] = [1414, 1415];
  const costs = new Float64Array(width * height).fill(1);
  for (let y = 1; y < height; y += 2) {
    costs.fill(Infinity, y * width, (y + 1) * width);
    costs[y * width + (y % 4 === 1 ? width - 1 : 0)] = 1;
  }
  const board = Board.fromCosts(width, height, costs);
  for (const options of [{}, { algorithm: "dfs" }, { algorithm: "jps", moves: 8 }]) {
    expect(findPath(board, at(0, 0), at(0, height - 1), options).path.length).toBe(708 * width + 707);
  }
});

test("the largest board with its end walled in has no route", () => {
  const board = new Board(4096, 4096, new Uint8Array(4096 ** 2).fill(1), new Uint8Array(4096 ** 2), 4);
  for (const wall of [at(4094, 4095), at(4095, 4094)]) board.setCost(wall, Infinity);
  expect(findPath(board, at(0, 0), at(4095, 4095))).toEqual({ status: "unreachable", settled: 4096 ** 2 - 3 });
});

test("cells that a jump scans are counted apart from those it settles", () => {
  const { settled, counts } = findPath(flat(9, 1), at(0, 0), at(8, 0), { algorithm: "jps", moves: 8, count: true });
  expect([settled, counts.inserts, counts.scanned]).toEqual([2, 2, 7]);
});

test.each(["dijkstra", "bfs", "astar", "bidirectional", "bellman-ford", "floyd-warshall", "ch"])(
  "%s refuses a route whose cost overflows",
  (algorithm) => {
    const graph = Graph.fromEdges([
      ["A", "B", 1e308],
      ["B", "C", 1e308],
    ]);
    expect(() => findPath(graph, "A", "C", { algorithm })).toThrow(/a number can hold/);
  },
);

test("a graph cannot be changed through its list of names", () => {
  const graph = Graph.fromEdges([["z", "a", 1]]);
  expect(() => graph.names.sort()).toThrow(TypeError);
  expect(findPath(graph, "z", "a").path).toEqual(["z", "a"]);
});

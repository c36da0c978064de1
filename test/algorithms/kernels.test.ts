import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";

import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { Board, createFinder, findDistances, findPath } from "../../src/index.ts";

import { anyPick, boardCases, flat, graphCases, holds, picked, typed } from "./cases.ts";
import { expectClose } from "./checker.ts";

const COSTS = {
  flat: () => 1,
  bytes: (random) => randomInteger(random, 1, 255),
  nearlyFlat: (random) => 1 + random() / 100,
  valleys: (random) => randomInteger(random, 1, 3),
  fractions: (random) => 0.05 + 40 * random(),
  farApart: (random) => 10 ** (8 * random() - 4),
};

describe("kernels", () => {
  test("are offered by the maps that they serve", () => {
    const offered = (map, algorithm, rules = {}) => map.networkFor(rules).kernel({ algorithm })?.constructor.name;
    expect(offered(flat(3, 3), "dijkstra")).toBe("ByteFlood");
    expect(offered(Board.fromCosts(2, 1, [1, 2.5]), "dijkstra")).toBe("WideFlood");
    expect(offered(flat(3, 3), "dijkstra", { moves: 8 })).toBe("BucketSearch");
    expect(offered(flat(3, 3), "astar")).toBe("BucketSearch");
    expect(offered(flat(3, 3), "bidirectional")).toBe("TwoWaySearch");
    expect(offered(typed("A B 1"), "dijkstra")).toBe("GraphDijkstra");
    expect(offered(flat(3, 3), "greedy")).toBeUndefined();
  });

  test("are passed over when a queue is named", () => {
    const graph = typed("A B 1");
    const kernel = vi.spyOn(graph.networkFor(), "kernel");
    findPath(graph, "A", "B", { queue: "binary" });
    expect(kernel).not.toHaveBeenCalled();
    findPath(graph, "A", "B");
    expect(kernel).toHaveBeenCalled();
  });

  test("settle all that is nearer than the end, and nothing farther", () => {
    holds(500, fc.oneof(boardCases(), graphCases()), anyPick, anyPick, ({ map, options, places }, one, other) => {
      const [start, end] = [picked(places, one), picked(places, other)];
      const { settled, cost = Infinity } = findPath(map, start, end, options);
      const { reached, distanceTo } = findDistances(map, start, options);
      const nearer = reached.filter((place) => distanceTo(place) < cost * (1 - 1e-12));
      expect(settled).toBeGreaterThanOrEqual(nearer.length + Number(cost < Infinity));
      expect(settled).toBeLessThanOrEqual(reached.filter((place) => distanceTo(place) <= cost * (1 + 1e-12)).length);
    });
  });

  // Large enough for rows to be copied bit by bit, for buffers to grow, and for both ways of clearing up.
  describe.each(Object.keys(COSTS))("agree with the shared loop on a large board of %s costs", (kind) => {
    test.each([
      { algorithm: "dijkstra", moves: 4 },
      { algorithm: "dijkstra", moves: 8 },
      { algorithm: "dijkstra", moves: 8, cutCorners: true },
      { algorithm: "dijkstra", moves: 6 },
      { algorithm: "astar", moves: 4 },
      { algorithm: "astar", moves: 6 },
      { algorithm: "astar", moves: 8, stepCost: (from, to, cost) => cost + ((from.x + 2 * to.y) % 3) * cost },
      { algorithm: "bidirectional", moves: 6 },
      { algorithm: "astar", moves: 8 },
      { algorithm: "bidirectional", moves: 4 },
      { algorithm: "bidirectional", moves: 8 },
      { algorithm: "bidirectional", moves: 8, cutCorners: true },
    ])("%o, over near and far queries and edits", (options) => {
      const random = seededRandom(5);
      const [width, height] = [70, 90];
      const anyCost = () => (random() < 0.2 ? Infinity : COSTS[kind](random));
      const board = Board.fromCosts(width, height, Array.from({ length: width * height }, anyCost));
      const [fast, plain] = ["auto", "binary"].map((queue) => createFinder(board, { ...options, queue }));
      const anyCell = () => ({ x: randomInteger(random, 0, width - 3), y: randomInteger(random, 0, height - 3) });
      for (let query = 0; query < 45; query++) {
        if (query % 15 === 14) board.setCost(anyCell(), anyCost());
        const start = anyCell();
        const end = query % 3 ? { x: start.x + 2, y: start.y + 1 } : anyCell();
        if (board.costAt(start) + board.costAt(end) === Infinity) continue;
        expectClose(fast.findPath(start, end).cost ?? Infinity, plain.findPath(start, end).cost ?? Infinity);
      }
    });
  });

  test.each([1e-320, 1e-200, 1e200, 1e307])("cope with cells that cost %d", (cost) => {
    const board = Board.fromCosts(3, 2, new Array(6).fill(cost));
    for (const algorithm of ["dijkstra", "astar", "bidirectional"]) {
      expect(findPath(board, { x: 0, y: 0 }, { x: 2, y: 0 }, { algorithm }).cost).toBe(2 * cost);
    }
  });
});

import { expect, test } from "vitest";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { Board, createFinder, findMatrix, Graph, Space } from "../../src/index.ts";

const byPairs = (finder, sources, targets) => sources.map((from) => targets.map((to) => finder.findCost(from, to)));

function randomGraph(random, nodeCount, edgeCount, directed = true) {
  const nodes = Array.from({ length: nodeCount }, (_, node) => String(node));
  const any = () => nodes[randomInteger(random, 0, nodeCount - 1)];
  const edges = Array.from({ length: edgeCount }, () => [any(), any(), randomInteger(random, 0, 9)]);
  return { graph: Graph.fromEdges(edges, { nodes, directed }), some: (length) => Array.from({ length }, any) };
}

test.each(["dijkstra", "ch", "bidirectional", "bellman-ford", "floyd-warshall", "bfs"])(
  "a matrix by %s is what findCost gives, whatever its shape",
  (algorithm) => {
    const random = seededRandom(1);
    for (let round = 0; round < 60; round++) {
      const { graph, some } = randomGraph(random, 25, round, round % 3 > 0);
      const [sources, targets] = [some(round % 7), some(round % 5)];
      const finder = createFinder(graph, { algorithm });
      expect(finder.findMatrix(sources, targets)).toEqual(byPairs(finder, sources, targets));
    }
  },
);

test("a large matrix takes the hierarchy, and is exact across its core", () => {
  const { graph, some } = randomGraph(seededRandom(2), 600, 9000);
  const [few, many] = [some(110), some(130)];
  for (const [sources, targets] of [
    [few, many],
    [many, few],
  ]) {
    let isPrepared = false;
    const costs = findMatrix(graph, sources, targets, { onProgress: () => (isPrepared = true) });
    expect(costs).toEqual(findMatrix(graph, sources, targets, { algorithm: "dijkstra" }));
    expect(isPrepared).toBe(true);
  }
});

test.each([
  {},
  { moves: 8 },
  { stepCost: (from, to, cost) => cost + (to.x > from.x ? 3 : 0) },
  { closest: true },
  { maxSettled: 4 },
])("on a board with %o it is what findCost gives, also after an edit", (options) => {
  const board = Board.fromCosts(
    5,
    4,
    Array.from({ length: 20 }, (_, cell) => 1 + ((7 * cell) % 4)),
  );
  const places = [
    [0, 0],
    [4, 3],
    [1, 2],
    [4, 0],
  ].map(([x, y]) => ({ x, y }));
  const finder = createFinder(board, options);
  const rounded = (costs) => costs.map((row) => row.map((cost) => cost.toFixed(9)));
  for (let y = 0; y < 4; y++) {
    board.setCost({ x: 2, y }, Infinity);
    for (const targets of [places, places.slice(1)])
      expect(rounded(finder.findMatrix(places, targets))).toEqual(rounded(byPairs(finder, places, targets)));
  }
});

test("negative edges and a space have matrices too", () => {
  const graph = Graph.fromEdges([
    ["A", "B", 4],
    ["B", "C", -3],
    ["A", "C", 2],
  ]);
  expect(findMatrix(graph, ["A", "C"], ["A", "B", "C"], { algorithm: "bellman-ford" })).toEqual([
    [0, 4, 1],
    [Infinity, Infinity, 0],
  ]);
  expect(findMatrix(Space.from({ neighbours: (n) => [[n + 1, 2]] }), [0, 1], [3, 5, 1])).toEqual([
    [6, 10, 2],
    [4, 8, 0],
  ]);
});

test("bad lists and too many costs are refused", () => {
  const graph = Graph.fromEdges([["A", "B", 1]]);
  expect(() => findMatrix(graph, "A", ["B"])).toThrow("list of places");
  expect(() => findMatrix(graph, ["A"], ["Z"])).toThrow('no node "Z"');
  expect(() => findMatrix(graph, Array(4001).fill("A"), Array(4000).fill("B"))).toThrow("16 million");
});

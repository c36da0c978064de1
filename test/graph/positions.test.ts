import { expect, test } from "vitest";
import { Graph } from "../../src/index.ts";

const EDGES = [
  ["A", "B", 1],
  ["B", "C", 2],
  ["A", "B", 3],
];

test("a graph gives its positions, its nearest node and its edges", () => {
  const graph = Graph.fromEdges(EDGES, { directed: false, positions: { B: { x: 0, y: 0 }, C: { x: 10, y: 4 } } });
  expect(["A", "C"].map((name) => graph.positionOf(name))).toEqual([undefined, { x: 10, y: 4 }]);
  expect([-99, 4, 6].map((x) => graph.nearest({ x, y: 2 }))).toEqual(["B", "B", "C"]);
  expect([...graph.edges()]).toEqual(EDGES);
});

test("what cannot be answered is named", () => {
  const graph = Graph.fromEdges(EDGES);
  expect(graph.positionOf("A")).toBeUndefined();
  expect(() => graph.positionOf("Z")).toThrow('no node "Z"');
  expect(() => graph.nearest({ x: 0, y: 0 })).toThrow("no positions");
  expect(() => graph.nearest([0, 0])).toThrow("{ x, y }");
});

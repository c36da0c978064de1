import { expect, test } from "vitest";
import { laidOut } from "../../src/graph/layout.ts";
import { randomGraph } from "../../src/graph/samples.ts";
import { findPath, Graph } from "../../src/index.ts";

const apart = (positions, a, b) =>
  Math.hypot(positions[2 * a] - positions[2 * b], positions[2 * a + 1] - positions[2 * b + 1]);

test("no two nodes are laid on each other, lone ones and loops included", () => {
  const edges = Array.from({ length: 30 }, (_, leaf) => ["hub", `leaf ${leaf}`, 1]);
  const { layout: positions, names } = laidOut(
    Graph.fromEdges([...edges, ["x", "x", 1], ["y", "z", 1]], { nodes: ["alone"] }).lists,
  );
  const gaps = names.flatMap((_, a) => names.slice(0, a).map((__, b) => apart(positions, a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(50);
});

test("a graph too large for forces still has its neighbours near each other", () => {
  const { layout: positions, from, to } = laidOut({ ...randomGraph(60_000, 1), positions: null });
  expect(from.every((tail, edge) => apart(positions, tail, to[edge]) < 300)).toBe(true);
  expect(apart(positions, 0, 59_999)).toBeGreaterThan(5000);
});

test("a random graph is connected and follows its seed", () => {
  const graph = new Graph(randomGraph(50, 4));
  expect(graph.names.map((name) => findPath(graph, "A", name).status)).toEqual(Array(50).fill("found"));
  expect(randomGraph(50, 4)).toEqual(graph.lists);
  expect(randomGraph(50, 5)).not.toEqual(graph.lists);
});

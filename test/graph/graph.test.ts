import { expect, test } from "vitest";
import { findPath, Graph } from "../../src/index.ts";

test("a graph is directed unless told otherwise", () => {
  const backward = (options) => findPath(Graph.fromEdges([["A", "B", 4]], options), "B", "A");
  expect([backward({}).status, backward({ directed: false }).cost]).toEqual(["unreachable", 4]);
});

test("nodes come in the order first named, with or without edges", () => {
  expect(Graph.fromEdges([["B", "A", 1]], { nodes: ["Z", "A"] }).names).toEqual(["Z", "A", "B"]);
});

test("a closed edge is never travelled, and is no reason to refuse", () => {
  const { lists } = Graph.fromEdges([
    ["A", "B", -1],
    ["A", "B", 7],
  ]);
  expect(findPath(new Graph({ ...lists, closed: Uint8Array.of(1, 0) }), "A", "B").cost).toBe(7);
});

test.each([Number.NaN, Infinity, "4", undefined])("the cost %s is refused", (cost) => {
  expect(() => Graph.fromEdges([["A", "B", cost]])).toThrow(/edge from A to B.*finite number/);
});

test("an edge that is no list is refused", () => {
  expect(() => Graph.fromEdges([{ from: "A", to: "B", cost: 1 }])).toThrow(/not an edge.*\[from, to, cost\]/);
});

test("a position that is no point is refused", () => {
  expect(() => Graph.fromEdges([["A", "B", 1]], { positions: { A: { x: 0 } } })).toThrow("position of A");
});

test("a name is found however its accent is stored", () => {
  expect(Graph.fromEdges([["A", "Zürich", 1]]).nodeOf("Zu\u0308rich")).toBe(1);
  expect(Graph.fromEdges([["A", "Zu\u0308rich", 1]]).nodeOf("Zürich")).toBe(1);
});

test("what is no name or no list of edges is refused", () => {
  expect(() => Graph.fromEdges([[{ x: 1 }, { x: 2 }, 1]])).toThrow('{"x":1} is not the name of a node');
  expect(() => Graph.fromEdges(undefined)).toThrow("The edges are not a list");
});

test.each([
  [
    () => findPath(Graph.fromEdges([["A", "B", 1]]), { name: "A" }, "B"),
    /{"name":"A"} is not the name of a node. Give a string/,
  ],
  [() => Graph.fromEdges([[{ id: 1 }, "B"]]), /{"id":1} is not the name of a node/],
  [() => Graph.fromEdges([["A", "B", { weight: 1 }]]), /from A to B is {"weight":1}. Give a finite number/],
  [() => new Graph(), /Graph\.fromEdges/],
])("mistake %# is told what to pass", (call, message) => expect(call).toThrow(message));

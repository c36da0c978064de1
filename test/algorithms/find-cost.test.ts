import { describe, expect, it } from "vitest";
import { Board, createFinder, Graph } from "../../src/index.ts";

describe("findCost", () => {
  const edges = [
    ["A", "B", 1],
    ["B", "C", 2],
    ["A", "C", 9],
  ];

  it.each(["dijkstra", "astar", "bidirectional", "bellman-ford", "floyd-warshall", "ch"])(
    "works with %s",
    (algorithm) => {
      const finder = createFinder(Graph.fromEdges(edges), { algorithm });
      expect([finder.findCost("A", "C"), finder.findCost("B", "B"), finder.findCost("C", "A")]).toEqual([
        3,
        0,
        Infinity,
      ]);
      expect(() => finder.findCost("A", "Z")).toThrow('no node "Z"');
    },
  );

  it("gives -Infinity for a negative cycle", () => {
    const finder = createFinder(Graph.fromEdges([...edges, ["C", "A", -4]]), { algorithm: "bellman-ford" });
    expect(finder.findCost("A", "C")).toBe(-Infinity);
  });

  it("works on a board", () => {
    expect(createFinder(Board.fromCosts(3, 1, [1, 2, 4])).findCost({ x: 0, y: 0 }, { x: 2, y: 0 })).toBe(6);
  });
});

import { expect, test } from "vitest";
import { distanceToSegment } from "../../src/app/state/plane.ts";
import { seededRandom } from "../../src/core/random.ts";
import { Graph } from "../../src/index.ts";
import { loadKind } from "../../src/scene/kinds.ts";
import { mapOf } from "../../src/scene/scene.ts";
import { generateCity } from "../../src/streets/city.ts";

await loadKind("streets");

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

test("on streets, the nearest node is an end of the nearest segment, which the index must not miss", () => {
  const lists = generateCity(1500, 1);
  const { positions, from, to, names } = lists;
  const [graph, random] = [mapOf(lists), seededRandom(1)];
  const pointOf = (node) => ({ x: positions[2 * node], y: positions[2 * node + 1] });
  for (let round = 0; round < 200; round++) {
    const { x, y } = pointOf(Math.floor(random() * names.length));
    const place = { x: x + 0.008 * (random() - 0.5), y: y + 0.008 * (random() - 0.5) };
    const gaps = Array.from(from, (tail, edge) => distanceToSegment(place, pointOf(tail), pointOf(to[edge])));
    const least = Math.min(...gaps);
    const ends = gaps.flatMap((gap, edge) => (gap < least + 1e-9 ? [names[from[edge]], names[to[edge]]] : []));
    expect(ends).toContain(graph.nearest(place));
  }
});

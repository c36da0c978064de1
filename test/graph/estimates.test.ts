import { describe, expect, test } from "vitest";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { readSceneFile, writeSceneFile } from "../../src/formats/saved/scene-file.ts";
import { writeFiles } from "../../src/formats/write.ts";
import { inconsistencies } from "../../src/graph/estimates.ts";
import { randomGraph, reopening, romania } from "../../src/graph/samples.ts";
import { createFinder, findPath, Graph, readScene } from "../../src/index.ts";
import { inheriting, withEstimate, withNode, withNodeNamed, withoutNode } from "../../src/scene/graph/edits.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { file, read } from "../formats/reading.ts";

const astar = { algorithm: "astar" };
const estimatesOf = ({ names, estimates }) => Object.fromEntries(names.map((name, node) => [name, estimates?.[node]]));

describe("a search with given estimates", () => {
  const map = new Graph(romania());

  test("goes from Arad to Bucharest as the textbook does", () => {
    const path = ["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"];
    expect(findPath(map, "Arad", "Bucharest", astar)).toMatchObject({ cost: 418, path, settled: 6, guaranteed: true });
    expect(findPath(map, "Arad", "Bucharest", { algorithm: "greedy" })).toMatchObject({ cost: 450, settled: 4 });
    expect([...inconsistencies(romania())]).toEqual([]);
  });

  test("promises nothing for an end that they were not made for, unless a metric is named", () => {
    const finder = createFinder(map, astar);
    const promises = ["Oradea", "Bucharest", "Iasi"].map((end) => finder.findPath("Arad", end).guaranteed);
    expect(promises).toEqual([false, true, false]);
    expect(findPath(map, "Arad", "Iasi", { ...astar, heuristic: "euclidean" }).guaranteed).toBe(true);
  });

  test("reopens a node where they are inconsistent, and is misled where they overshoot", () => {
    expect(findPath(new Graph(reopening()), "S", "G", astar)).toMatchObject({ cost: 7, guaranteed: true });
    const misleading = new Graph(withEstimate(reopening(), 1, 20));
    expect(findPath(misleading, "S", "G", astar)).toMatchObject({ cost: 9, guaranteed: false });
  });

  test("is guaranteed exactly where none overshoots, and is then the cheapest", () => {
    const random = seededRandom(1);
    for (let seed = 0; seed < 200; seed++) {
      const lists = randomGraph(8, seed);
      const left = lists.names.map((name) => findPath(new Graph(lists), name, "H").cost);
      const estimates = Float64Array.from(left, (cost) => randomInteger(random, 0, cost + 3 * (seed % 2)));
      const result = findPath(new Graph({ ...lists, estimates }), "A", "H", astar);
      expect(result.guaranteed).toBe(estimates.every((estimate, node) => estimate <= left[node]));
      if (result.guaranteed) expect(result.cost).toBe(left[0]);
    }
  });
});

const FILES = {
  DOT: (h) => `digraph { S [h=2]; A [h="${h}"]; S -> A [weight=1]; A -> G [weight=1]; S -> G [weight=3] }`,
  GraphML: (h) => `<graphml><key id="d0" for="node" attr.name="h"/><key id="d1" for="edge" attr.name="weight"/>
    <graph edgedefault="directed"><node id="S" h="2"/><node id="A"><data key="d0">${h}</data></node><node id="G"/>
    <edge source="S" target="A"><data key="d1">1</data></edge><edge source="A" target="G" weight="1"/>
    <edge source="S" target="G" weight="3"/></graph></graphml>`,
  JSON: (h) => `{"directed": true, "links": [["A", "G", 1], ["S", "A", 1], ["S", "G", 3]],
    "nodes": [{"id": "S", "h": 2}, {"data": {"id": "A", "h": "${h}"}}, {"id": "G", "h": null}]}`,
};

describe.each(Object.entries(FILES))("h in %s", (_, text) => {
  test("is used as given, and a node without one counts as 0", async () => {
    const { scene, notes } = await readScene([file(text(9.5))]);
    expect(estimatesOf(scene.map.lists)).toEqual({ S: 2, A: 9.5, G: Number.NaN });
    expect(notes).toContain("estimates from h, and 0 for 1 node with none");
    expect(findPath(scene.map, "S", "G", astar)).toMatchObject({ cost: 3, guaranteed: false });
  });

  test.each(["-1", "far", "1e999"])("is left out with a warning where it is %s", async (value) => {
    const { scene, details } = await readScene([file(text(value))]);
    expect(details.find(({ code }) => code === "bad-estimate").facts).toEqual({ node: "A", value, count: 1 });
    expect(findPath(scene.map, "S", "G", astar)).toMatchObject({ cost: 2, guaranteed: true });
  });
});

test.each([
  ["digraph { A; node [h=5]; { node [h=7] B } C -> A; D, E [h=1] }", { A: Number.NaN, B: 7, C: 5, D: 1, E: 1 }],
  ['{"nodes": {"A": {"h": 4}, "B": {"attributes": {"h": 0}}}, "edges": [["A", "B"]]}', { A: 4, B: 0 }],
  ['{"nodes": [{"id": "A", "w": 80, "h": 40}], "edges": [["A", "A"]]}', { A: undefined }],
  ['<graphml><key id="h" for="node"><default>3</default></key><graph><node id="A"/></graph></graphml>', { A: 3 }],
])("the estimates of %s", async (text, expected) => {
  expect(estimatesOf((await read(text)).scene.world)).toEqual(expected);
});

test("a scene file and DOT keep estimates, and another format says that it does not", async () => {
  const scene = sceneOf("Gap", withEstimate(reopening(), 2, Number.NaN));
  expect(readSceneFile({ name: "a", bytes: writeSceneFile(scene) }).scene).toEqual(scene);
  const dot = await writeFiles(scene, undefined, "a.dot");
  expect((await read(dot.files[0].bytes)).scene.world.estimates).toEqual(scene.world.estimates);
  const { warnings } = await writeFiles(scene, undefined, "a.csv");
  expect(warnings.map(({ text }) => text)).toContain("The estimates of the nodes are not kept.");
  const negative = new TextDecoder().decode(writeSceneFile(scene)).replace(/("h": \[\s*)2/, "$1-2");
  expect(() => readSceneFile(file(negative))).toThrow("map.nodes.h.0 is -2");
});

test("estimates follow their nodes through edits", () => {
  const lists = withNode(withNodeNamed(reopening(), 1, "Z"), { x: 0, y: 0 });
  const scene = withoutNode(sceneOf("Edits", lists), lists, 0);
  expect(estimatesOf(scene.world)).toEqual({ Z: 6, B: 1, C: 1, G: 0, A: Number.NaN });
  const { world } = inheriting(scene, Graph.fromEdges([["new", "Z", 1]]).lists);
  expect(estimatesOf(world)).toEqual({ new: Number.NaN, Z: 6 });
  expect(withEstimate(world, 1, Number.NaN).estimates).toBeUndefined();
});

import { expect, test } from "vitest";
import { programGraphOf } from "../../src/app/features/code/program-graph.ts";
import { solutionOf } from "../../src/app/features/code/solution.ts";
import { kindOf } from "../../src/app/kinds/catalogue.ts";
import { chainAt, reachedAt, standInFor } from "../../src/app/search/recording.ts";
import { Formatter } from "../../src/app/state/formatter.ts";
import { sentenceAt } from "../../src/app/state/narration/sentence.ts";
import { labelOf, narrowLabelOf } from "../../src/app/state/wording.ts";
import { loadKind } from "../../src/scene/kinds.ts";
import { traitsOf } from "../../src/scene/scene.ts";
import { BLOCK, ROAD, worldOf } from "../streets/towns.ts";
import { recorded, sceneFor } from "./explain/recorded.ts";

await loadKind("streets");

const world = worldOf({ ...BLOCK, ways: BLOCK.ways.map(([ids]) => [ids, { ...ROAD, name: "High Street" }]) });
const [start, end] = ["1", "5"].map((name) => world.names.indexOf(name));
const namesOf = (nodes) => Array.from(nodes, (node) => world.names[traitsOf(world).originalOf(node)]).join(" ");

test.each(["dijkstra", "astar", "bidirectional", "bellman-ford", "floyd-warshall", "bfs", "dfs", "greedy", "ch"])(
  "every step of %s round a forbidden turn can be drawn and told",
  (algorithm) => {
    const { recording } = recorded(world, { algorithm, start, end });
    expect(Array.from(recording.outcome.path, (node) => world.names[node]).join(" ")).toBe("1 2 3 6 5");
    const kind = kindOf(world);
    for (const [event, node] of recording.trace.node.entries()) {
      const { text, reason } = sentenceAt(new Formatter(world), recording, { events: event + 1, traced: 0 });
      expect(`${text} ${reason}`).not.toMatch(/undefined|NaN/);
      if (node >= 0) expect(kind.centreOf(node).x + kind.lineWidths()(node)).not.toBeNaN();
    }
  },
);

test("pointing at a junction shows its least distance, and a lawful chain", () => {
  const { recording } = recorded(world, { start: world.names.indexOf("2") });
  expect(reachedAt(recording, standInFor(recording, world.names.indexOf("2")), Infinity).distance).toBe(0);
  const fromOne = recorded(world, { start }).recording;
  expect(namesOf(chainAt(fromOne, standInFor(fromOne, end), Infinity))).toBe("5 6 3 2 1");
});

test("a student's program gets distinct nodes, on which every route is lawful", () => {
  const scene = sceneFor(world, { start, end });
  const graph = programGraphOf(scene);
  expect(new Set(graph.names).size).toBe(graph.names.length);
  const routes = new Map([[graph.start, [graph.start]]]);
  for (const [node, route] of routes) {
    for (const next of graph.head.subarray(graph.firstArc[node], graph.firstArc[node + 1])) {
      if (!routes.has(next)) routes.set(next, [...route, next]);
    }
  }
  const ending = { kind: "route", route: Int32Array.from(routes.get(graph.goal)) };
  const { assessment, recordings } = solutionOf(scene, { calls: Int32Array.from(routes.keys()), printed: [], ending });
  expect([assessment.verdict.code, namesOf(recordings[0].outcome.path)]).toEqual(["cheapest", "1 2 3 6 5"]);
});

test("a narrow column has a node's number before its street", () => {
  expect([labelOf(world, start, 5), narrowLabelOf(world, start)]).toEqual(["High… #1", "#1 High Street"]);
});

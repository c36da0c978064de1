import { describe, expect, test } from "vitest";
import { BUILT_IN_MAPS } from "../../src/app/kinds/catalogue.ts";
import { retype } from "../../src/app/kinds/graph/maps.ts";
import { chainAt, reachedAt } from "../../src/app/search/recording.ts";
import { negativeCycle, negativeEdge, nineNodes } from "../../src/graph/samples.ts";
import { Graph } from "../../src/index.ts";
import { Cursor } from "../../src/input/cursor.ts";
import { withClosed, withNodeNamed, withoutNode } from "../../src/scene/graph/edits.ts";
import { loadKind } from "../../src/scene/kinds.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { generateCity } from "../../src/streets/city.ts";
import { geometryOf } from "./geometry.ts";
import { play } from "./harness.ts";

await loadKind("streets");

async function solved(lists, rest) {
  const game = play(sceneOf("Test", lists, rest));
  game.sandbox.reducedMotion.value = true;
  game.space();
  return { ...game, recording: (await game.answer()).recordings[0] };
}

test("the nine-node graph has the textbook's distances and chain", async () => {
  const { recording } = await solved(nineNodes(), { start: 0, toEveryNode: true });
  const distances = nineNodes().names.map((_, node) => reachedAt(recording, node, Infinity).distance);
  expect(distances).toEqual([0, 4, 12, 19, 21, 11, 9, 8, 14]);
  expect(chainAt(recording, 4, Infinity)).toEqual([4, 5, 6, 7, 0]);
});

test("Dijkstra runs on a negative edge and is called wrong", async () => {
  const { status } = await solved(negativeEdge(), { start: 0, end: 3 });
  expect(status()).toMatch(/^Cost 6 · .* wrong: Bellman–Ford finds the true cost of 5$/);
});

test("a negative cycle is named, and a chain of parents round it ends", async () => {
  const options = { ...sceneOf("", nineNodes()).options, algorithm: "bellman-ford" };
  const { status, recording } = await solved(negativeCycle(), { start: 0, end: 4, options });
  expect(status()).toMatch(/^No route: the negative cycle ([BCD]) → [BCD] → [BCD] → \1 /);
  expect(new Set(chainAt(recording, 4, Infinity))).toEqual(new Set([4, 2, 1, 3]));
});

describe("the Edit tool", () => {
  test("is in hand when an empty graph opens, and is asked for while there are no nodes", () => {
    const { sandbox, click, status } = play(sceneOf("Test", nineNodes()));
    BUILT_IN_MAPS.find(({ name }) => name === "Empty graph").open(sandbox);
    click([10, 10]);
    expect(sandbox.scene.world.names).toEqual(["A"]);
    sandbox.travel("undo");
    sandbox.chosenTool.value = "route";
    expect(status()).toBe("This graph has no nodes. Add some with the Edit tool.");
  });

  test("adds a node, joins it and moves it, each one undo step", () => {
    const { sandbox, click, drag } = play(sceneOf("Test", nineNodes()));
    sandbox.chosenTool.value = "edit";
    click([380, 10]);
    click(9);
    click(3);
    drag(9, [390, 40], [400, 190]);
    const { world } = sandbox.scene;
    expect([world.names[9], world.from[14], world.to[14], world.weight[14]]).toEqual(["9", 9, 3, 1]);
    expect(geometryOf(world).pointOf(9).y).toBeCloseTo(190.5);
    for (let step = 0; step < 3; step++) sandbox.travel("undo");
    expect(sandbox.scene.world).toEqual(nineNodes());
  });

  test("deleting a node takes its edges and keeps the endpoints on their nodes", async () => {
    const { sandbox, answer, status } = await solved(nineNodes(), { start: 0, end: 4 });
    sandbox.edit(withoutNode(sandbox.scene, sandbox.scene.world, 1));
    sandbox.edit(withoutNode(sandbox.scene, sandbox.scene.world, sandbox.scene.world.names.indexOf("6")));
    await answer();
    expect(status()).toMatch(/^Cost 31 · 5 steps/);
  });

  test("refuses a name that is empty or taken, and takes any other", () => {
    expect(() => withNodeNamed(nineNodes(), 0, "8")).toThrow(/already called "8"/);
    expect(() => withNodeNamed(nineNodes(), 0, "")).toThrow(/needs a name/);
    expect(withNodeNamed(nineNodes(), 0, "__proto__").names[0]).toBe("__proto__");
  });

  test("parallel edges and loops can each be picked", () => {
    const edges = [
      ["A", "B", 1],
      ["A", "B", 9],
      ["B", "A", 2],
      ["A", "A", 3],
    ];
    const geometry = geometryOf(
      Graph.fromEdges(edges, { positions: { A: { x: 0, y: 0 }, B: { x: 100, y: 0 } } }).lists,
    );
    const middles = edges
      .map((_, edge) => geometry.courseOf(edge))
      .map((course) => (course.length > 2 ? course[course.length >> 1] : { x: 50, y: 0 }));
    expect(middles.map((middle) => geometry.edgeNear(middle, 4))).toEqual([0, 1, 2, 3]);
  });
});

test("a typed graph keeps the places and markers of the names that stay, and lays out the rest", async () => {
  const { sandbox } = play(sceneOf("Test", nineNodes(), { start: 4, end: 2 }));
  await retype(sandbox, Graph.fromEdges([["new", "4", 1]]).lists);
  const { world, start, end } = sandbox.scene;
  expect([start, end, ...world.layout.subarray(2)]).toEqual([1, null, 400, 100]);
  expect(Math.hypot(world.layout[0] - 400, world.layout[1] - 100)).toBeGreaterThan(50);
});

test("a failed link stays failed when the graph is typed again", async () => {
  const { sandbox } = play(sceneOf("Test", withClosed(nineNodes(), [1], true)));
  await retype(
    sandbox,
    Graph.fromEdges([
      ["0", "1", 4],
      ["0", "7", 3],
    ]).lists,
  );
  expect([...sandbox.scene.world.closed]).toEqual([0, 1]);
});

test("the keyboard's cursor goes from node to node and clicks", () => {
  const { sandbox } = play(sceneOf("Test", nineNodes()));
  const cursor = new Cursor(sandbox);
  cursor.click();
  cursor.move({ x: 0, y: -1 }, 1, false);
  cursor.move({ x: 1, y: 0 }, 1, false);
  cursor.click();
  expect([sandbox.scene.start, sandbox.scene.end]).toEqual([8, 3]);
});

test("closing streets changes the hierarchy's answer as it does Dijkstra's, and a click reopens them", async () => {
  const city = generateCity(1500, 3);
  const { sandbox, recording, drag, click, answer } = await solved(city, { start: 5, end: 1400, compareWith: "ch" });
  const { path, cost } = recording.outcome;
  const [a, b] = [...path.subarray(path.length >> 1)].map((node) => geometryOf(city).pointOf(node));
  const across = (side) => [(a.x + b.x) / 2 + side * (a.y - b.y), (a.y + b.y) / 2 + side * (b.x - a.x)];
  drag(across(-2), across(2));
  const [dijkstra, hierarchy] = (await answer()).recordings.map(({ outcome }) => outcome.cost);
  expect(dijkstra).toBeGreaterThan(cost);
  expect(hierarchy).toBeCloseTo(dijkstra, 6);
  click(700);
  expect(sandbox.scene.world.closed).not.toContain(1);
});

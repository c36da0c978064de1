import { expect, test } from "vitest";
import { ALGORITHM_IDS } from "../../src/algorithms/options.ts";
import { firstScene } from "../../src/app/kinds/board/maps.ts";
import { refusalFor } from "../../src/app/search/solve.ts";
import { remedyFor } from "../../src/app/state/remedy.ts";
import { picturesOf } from "../../src/app/view/picture.ts";
import { noiseTerrain } from "../../src/board/noise.ts";
import { nineNodes } from "../../src/graph/samples.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { boardScene, play } from "./harness.ts";

function using(scene, options, rest = {}) {
  return { ...scene, options: { ...scene.options, ...options }, ...rest };
}

const hilly = boardScene("S9E", "...");
const flat = boardScene("S.E", "...");
const diagonal = { ...flat, world: { ...flat.world, moves: 8 } };

test.each([
  ["jps", hilly, "flat ground and eight moves"],
  ["jps", flat, "eight moves"],
  ["jps", using(diagonal, { cutCorners: true }, { toEveryNode: true }), "no corner cutting and a single end"],
  ["jps", using(flat, { queue: "buckets" }), "eight moves and the automatic queue"],
  ["astar", using(hilly, { cutCorners: true }, { toEveryNode: true }), "a single end"],
  [
    "astar",
    using(sceneOf("G", { ...nineNodes(), positions: null }), { heuristic: "octile" }),
    "the automatic estimate",
  ],
])("%s is offered no more than it needs (%#)", (algorithm, scene, needs) => {
  const remedy = remedyFor(scene, algorithm);
  expect([remedy.needs, refusalFor(remedy.scene, algorithm)]).toEqual([needs, null]);
});

test("nothing is offered to an algorithm that runs, or that needs another kind of map", () => {
  expect(ALGORITHM_IDS.filter((id) => remedyFor(hilly, id))).toEqual(["jps", "ch"]);
  expect(remedyFor(sceneOf("G", nineNodes()), "jps")).toBeNull();
});

test("the status of a refused map still follows the clicks, and its offer is one step for Undo", async () => {
  const { sandbox, status, click, space, answer } = play(using(firstScene(), { algorithm: "jps" }));
  const refusal = "Jump point search needs flat ground and eight moves.";
  expect(status()).toBe(`${refusal} Click to place the start`);
  click([0, 0]);
  expect(status()).toBe(`${refusal} Click to place the end`);
  click([3, 3]);
  expect(status()).toBe(refusal);

  const refused = sandbox.scene;
  sandbox.activity.value.status().action.run();
  const { width, height, ground, noise } = sandbox.scene.world;
  expect(ground).toEqual(noiseTerrain(width, height, noise));
  space();
  expect((await answer()).recordings[0].outcome.cost).toBeCloseTo(3 * Math.SQRT2);
  sandbox.travel("undo");
  expect(sandbox.scene).toBe(refused);
});

test.each([
  ["jps", "dijkstra", ["Jump point search cannot run here", "Dijkstra"], [undefined, 4]],
  ["dijkstra", "jps", ["Dijkstra", "Jump point search cannot run here"], [4, undefined]],
])("of %s and %s, the one that can run stays on show", async (algorithm, compareWith, titles, costs) => {
  const { sandbox, answer } = play(using(hilly, { algorithm }, { compareWith }));
  sandbox.solve();
  await answer();
  sandbox.search.playback.finish();
  const pictures = picturesOf(sandbox, false);
  expect(pictures.map(({ title }) => title)).toEqual(titles);
  expect(pictures.map(({ search }) => search?.recording.outcome.cost)).toEqual(costs);
  expect(sandbox.search.chosen.value.algorithm).toBe("dijkstra");
  expect(sandbox.activity.value.status()).toMatchObject({
    text: expect.stringMatching(/^Cost 4 /),
    hint: "Jump point search needs flat ground and eight moves.",
  });
});

test.each([
  [{ options: { ...boardScene("S5E").options, algorithm: "floyd-warshall" } }, ["dijkstra", null]],
  [{ options: { ...boardScene("S5E").options, algorithm: "bfs" }, compareWith: "floyd-warshall" }, ["bfs", "dijkstra"]],
])("a refusal that no edit mends offers another algorithm for that side, as a button", (changes, expected) => {
  const { sandbox } = play({ ...boardScene(`S${"5".repeat(2000)}E`), ...changes });
  const { text, hint, action } = sandbox.activity.value.status();
  expect([`${text} ${hint}`, action.label]).toEqual([expect.not.stringContaining("dijkstra"), "Use Dijkstra"]);
  action.run();
  expect([sandbox.scene.options.algorithm, sandbox.scene.compareWith]).toEqual(expected);
});

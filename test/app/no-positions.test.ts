import { expect, test } from "vitest";
import { Opener, textFile } from "../../src/app/features/open/opener.ts";
import { GRAPH_MAPS, retype } from "../../src/app/kinds/graph/maps.ts";
import { linkFragmentOf } from "../../src/formats/saved/link.ts";
import { writeSceneFile } from "../../src/formats/saved/scene-file.ts";
import { Graph } from "../../src/graph/graph.ts";
import { withNode, withNodeAt, withoutNode } from "../../src/scene/graph/edits.ts";
import { play } from "./harness.ts";

const NOTE = /has nothing to aim by/;
const hintOf = (sandbox) => sandbox.activity.value.status().hint ?? "";
const choose = (sandbox, algorithm) => sandbox.edit({ options: { ...sandbox.scene.options, algorithm } });
const placesOf = ({ scene, kind }) => scene.world.names.map((_, node) => kind.centreOf(node));

async function opened(name = "edges.txt", text = "A B 1\nB C 2\nA C 5\n") {
  const game = play();
  await new Opener(game.sandbox).open([textFile(name, text)]);
  return game;
}

const throughLink = async ({ scene }) =>
  (await opened("link.txt", `http://localhost/${linkFragmentOf(scene)}`)).sandbox;

test.each(["astar", "greedy"])("%s runs with no estimate and says so, also through a link", async (algorithm) => {
  const { sandbox, answer } = await opened();
  expect(hintOf(sandbox)).not.toMatch(NOTE);
  choose(sandbox, algorithm);
  expect(hintOf(sandbox)).toMatch(NOTE);
  sandbox.edit({ start: 0, end: 2 });
  sandbox.solve();
  expect((await answer()).recordings[0].outcome.status).toBe("found");
  for (const step of [2, 4, Infinity]) {
    sandbox.search.playback.seek(step);
    expect(hintOf(sandbox)).toMatch(NOTE);
    expect(hintOf(sandbox)).not.toMatch(/NaN|undefined/);
  }
  const saved = JSON.parse(new TextDecoder().decode(writeSceneFile(sandbox.scene)));
  expect([saved.version, saved.map.nodes]).toEqual([1, { name: ["A", "B", "C"] }]);
  const other = await throughLink(sandbox);
  expect(hintOf(other)).toMatch(NOTE);
  expect(placesOf(other)).toEqual(placesOf(sandbox));
});

test.each([
  ["moving", (lists) => withNodeAt(lists, 1, { x: 7, y: 9 })],
  ["adding", (lists) => withNode(lists, { x: 7, y: 9 })],
])("%s a node makes every place real, until Undo", async (_, edit) => {
  const { sandbox } = await opened();
  choose(sandbox, "astar");
  const [first] = placesOf(sandbox);
  sandbox.editWorld(edit(sandbox.scene.world));
  const other = await throughLink(sandbox);
  expect(hintOf(other)).not.toMatch(NOTE);
  expect(placesOf(other)).toEqual(expect.arrayContaining([first, { x: 7, y: 9 }]));
  sandbox.travel("undo");
  expect(hintOf(sandbox)).toMatch(NOTE);
});

test("a graph typed into an empty one has no positions, and its nodes stay put as it changes", async () => {
  const { sandbox } = play();
  GRAPH_MAPS.at(-1).open(sandbox);
  sandbox.edit({ compareWith: "astar" });
  expect(hintOf(sandbox)).not.toMatch(NOTE);
  await retype(sandbox, Graph.fromEdges([["A", "B", 1]]).lists);
  const [a, b] = placesOf(sandbox);
  await retype(sandbox, Graph.fromEdges([["A", "B", 1]], { nodes: ["C"] }).lists);
  sandbox.edit(withoutNode(sandbox.scene, sandbox.scene.world, 0));
  expect(placesOf(sandbox)).toEqual([a, b]);
  expect(sandbox.scene.world.positions).toBeNull();
  expect(hintOf(sandbox)).toMatch(NOTE);
});

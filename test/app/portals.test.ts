import { expect, test } from "vitest";
import { makeBoard } from "../../src/app/kinds/board/maps.ts";
import { Formatter } from "../../src/app/state/formatter.ts";
import { sentenceAt } from "../../src/app/state/narration/sentence.ts";
import { writeSceneFile } from "../../src/formats/saved/scene-file.ts";
import { boardScene, play } from "./harness.ts";

const toolsOf = (sandbox) => sandbox.activity.value.tools().map(({ id }) => id);
const setOptions = (sandbox, options) => sandbox.edit({ options: { ...sandbox.scene.options, ...options } });

async function solved(game) {
  if (!game.sandbox.document.searching.value) game.space();
  const answer = await game.answer();
  game.sandbox.search.playback.finish();
  return answer.recordings[0];
}

test("a drag makes a portal in one undo step, and the tool is offered only once it is wanted", () => {
  const { sandbox, drag } = play(boardScene("S..#..E"));
  expect(toolsOf(sandbox)).not.toContain("portal");
  sandbox.chooseTool("portal");
  drag(1, 2, 4, 5);
  expect(sandbox.scene.world.portals).toEqual([{ from: 1, to: 5, cost: 1 }]);
  sandbox.chooseTool("wall");
  expect(toolsOf(sandbox)).toContain("portal");
  sandbox.travel("undo");
  expect(sandbox.scene.world).not.toHaveProperty("portals");
});

test("two clicks make a portal, a third or the eraser removes it, and none leads onto a wall", () => {
  const { sandbox, click, drag, status } = play(boardScene("S..#..E"));
  const before = writeSceneFile(sandbox.scene);
  sandbox.chooseTool("portal");
  click(1);
  expect(status()).toBe("Click where the portal leads");
  click(5);
  drag(2, 3);
  expect(sandbox.scene.world.portals).toEqual([{ from: 1, to: 5, cost: 1 }]);
  click(5);
  expect(writeSceneFile(sandbox.scene)).toEqual(before);
  drag(2, 4);
  sandbox.chooseTool("eraser");
  click(4);
  expect(sandbox.scene.world.portals).toBeUndefined();
});

test("a route through a portal is told as one, and smoothed on each side", async () => {
  const game = play(boardScene("S..#...E"));
  game.sandbox.chooseTool("portal");
  game.drag(2, 4);
  setOptions(game.sandbox, { smooth: true });
  const recording = await solved(game);
  expect(game.status()).toBe("Cost 6 · 6 steps · 7 settled · 1 portal · 4 waypoints");
  expect([...recording.waypoints]).toEqual([0, 2, 4, 7]);
  const format = new Formatter(game.sandbox.scene.world);
  const told = Array.from(
    recording.trace.kind,
    (_, i) => sentenceAt(format, recording, { events: i + 1, traced: 0 }).text,
  );
  expect(told.filter((text) => text.includes("portal"))).toEqual([
    "2,0 is at 2; 4,0 through the portal would cost 2 + 1 = 3, the first way found.",
  ]);
});

test("a large unit is told where it has no room, and when no way is wide enough", async () => {
  const game = play(boardScene("S.#E.", "....."));
  expect((await solved(game)).outcome.cost).toBe(5);
  setOptions(game.sandbox, { size: 2 });
  await solved(game);
  expect(game.status()).toBe("No route: no way from the start to the end is wide enough for a unit of size 2");
  game.drag(3, 4);
  expect(game.status()).toContain("A unit of size 2 has no room at the end");
  game.sandbox.activity.value.status().action.run();
  expect((await solved(game)).outcome.cost).toBe(6);
});

test("portals and the unit keep their places through a resize, and stay behind with their board", async () => {
  const { sandbox, drag } = play();
  sandbox.chooseTool("portal");
  drag([1, 1], [3, 4]);
  drag([2, 2], [30, 30]);
  setOptions(sandbox, { size: 8, smooth: true });
  await makeBoard(sandbox, { roughness: 10 });
  expect(sandbox.scene.world.portals).toHaveLength(2);
  await makeBoard(sandbox, { width: 5 });
  expect([sandbox.scene.world.portals, sandbox.scene.options.size]).toEqual([[{ from: 6, to: 23, cost: 1 }], 5]);
  await makeBoard(sandbox, { pattern: "caves" });
  expect(JSON.parse(new TextDecoder().decode(writeSceneFile(sandbox.scene))).version).toBe(1);
});

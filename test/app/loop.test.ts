import { describe, expect, onTestFinished, test } from "vitest";
import { routing } from "../../src/app/features/routing/routing.ts";
import { makeBoard } from "../../src/app/kinds/board/maps.ts";
import { BUILT_IN_MAPS } from "../../src/app/kinds/catalogue.ts";
import { touchScreen } from "../../src/app/state/device.ts";
import { findPath } from "../../src/index.ts";
import { mapOf } from "../../src/scene/scene.ts";
import { boardScene, play } from "./harness.ts";

const FIELD = ["S.9.E", "..9..", "#...."];

async function solved(scene = boardScene(...FIELD)) {
  const game = play(scene);
  game.space();
  await game.answer();
  game.sandbox.search.playback.finish();
  return game;
}

test("space before both endpoints gives a hint and no search", () => {
  const { sandbox, space } = play(boardScene("S.."));
  space();
  expect(sandbox.activity.value.status()).toEqual({
    text: "Click to place the end",
    hint: expect.stringMatching(/endpoints/),
  });
  expect(sandbox.document.searching.value).toBe(false);
});

test("the search plays for three seconds and the route for one, and space pauses, resumes and replays", async () => {
  const { sandbox, space, answer, status, click } = play();
  const { playback } = sandbox.search;
  click([2, 2]);
  click([37, 37]);
  space();
  const [recording] = (await answer()).recordings;
  playback.advance(1.5);
  expect(playback.momentOf(recording)).toEqual({ events: Math.floor(recording.searchEvents / 2), traced: 0 });
  space();
  expect(status()).toBe("Paused: space resumes");
  space();
  playback.advance(1.51);
  playback.advance(0.5);
  expect(playback.momentOf(recording).traced).toBeCloseTo(0.5, 1);
  expect(status()).toBe("Searching…");
  playback.advance(0.51);
  const { cost, path } = findPath(mapOf(sandbox.scene.world), { x: 2, y: 2 }, { x: 37, y: 37 });
  expect(status()).toMatch(new RegExp(`^Cost ${cost} · ${path.length - 1} steps · \\d+ settled$`));
  space();
  expect([playback.step.value, playback.playing.value]).toEqual([0, true]);
});

test("with reduced motion the answer comes without an animation", async () => {
  const { sandbox, space, answer, status } = play(boardScene(...FIELD));
  sandbox.reducedMotion.value = true;
  space();
  await answer();
  expect(status()).toMatch(/^Cost 8 · 8 steps/);
});

test("a step forward begins the search, paused", async () => {
  const { sandbox, answer, status } = play(boardScene(...FIELD));
  sandbox.step(1);
  await answer();
  sandbox.step(1);
  expect([sandbox.search.playback.step.value, status()]).toEqual([2, "Paused: space resumes"]);
});

test.each(["wall", "raise", "eraser", "pan"])(
  "paused, a click with the %s tool only points at its cell",
  async (tool) => {
    const { sandbox, click } = await solved();
    const { scene, search } = sandbox;
    sandbox.chosenTool.value = tool;
    search.playback.seek(5);
    click([1, 1]);
    expect([search.playback.step.value, sandbox.pointed.value]).toEqual([5, 6]);
    expect(sandbox.scene).toBe(scene);
  },
);

test("a click keeps the markers while the algorithm refuses the map", async () => {
  const { sandbox, click } = await solved();
  sandbox.edit({ options: { ...sandbox.scene.options, algorithm: "jps" } });
  click([1, 1]);
  expect(sandbox.scene).toMatchObject({ start: 0, end: 4 });
});

describe("a finished search", () => {
  test("is solved again live after a drag, and the old answer is never current", async () => {
    const { sandbox, drag, answer, status } = await solved();
    drag([2, 2], [3, 2]);
    expect([status(), sandbox.search.current.value]).toEqual(["Solving…", null]);
    await answer();
    expect(status()).toMatch(/^Cost 12 · 4 steps/);
    drag([3, 0], [3, 1]);
    await answer();
    expect(status()).toBe("No route: walls cut the start off from the end");
  });

  test("is reset by a click, which keeps the map's own walls, and Undo brings it all back", async () => {
    const { sandbox, drag, click, answer, status, rows } = await solved();
    drag([2, 2], [3, 2]);
    await answer();
    const before = status();
    click([1, 1]);
    expect([rows(), status(), sandbox.search.answer.value]).toEqual([
      [".....", ".....", "#...."],
      "Click to place the start",
      null,
    ]);
    sandbox.travel("undo");
    await answer();
    expect([rows(), status()]).toEqual([["S...E", ".....", "#.++."], before]);
  });

  test("is all that Esc clears", async () => {
    const { sandbox, drag, rows } = await solved();
    drag([2, 2], [3, 2]);
    sandbox.activity.value.escape();
    expect([rows(), sandbox.search.answer.value]).toEqual([["S...E", ".....", "#.++."], null]);
  });

  test("is where a click or a double click during playback leads, and no further", async () => {
    const { space, click, status } = await solved();
    space();
    click([1, 1]);
    click([1, 1], 150);
    expect(status()).toMatch(/^Cost 8/);
    click([1, 1]);
    expect(status()).toBe("Click to place the start");
  });

  test("gives way to the reason when its algorithm no longer suits the map", async () => {
    const { sandbox, status } = await solved();
    sandbox.edit({ options: { ...sandbox.scene.options, algorithm: "jps" } });
    expect([status(), sandbox.search.answer.value]).toEqual([expect.stringMatching(/^Jump point search needs/), null]);
  });

  test("says when it is not guaranteed", async () => {
    const { sandbox, status, answer } = await solved();
    sandbox.edit({ options: { ...sandbox.scene.options, algorithm: "bfs" } });
    await answer();
    expect(status()).toMatch(/^Cost 12 · 4 steps .* not guaranteed cheapest$/);
  });
});

test("start and end on one cell cost nothing", async () => {
  const { sandbox, click, space, answer, status } = play(boardScene("..."));
  click([1, 0]);
  click([1, 0]);
  space();
  await answer();
  sandbox.search.playback.advance(9);
  expect(status()).toMatch(/^Cost 0 · 0 steps/);
});

describe("the terrain controls", () => {
  test("solve again live, keep what was drawn, and make one undo step of one drag", async () => {
    const { sandbox, click, drag, space, answer, status, rows } = play();
    click([0, 0]);
    click([39, 39]);
    drag([5, 5], [9, 5]);
    space();
    const [drawn, gesture] = [sandbox.scene, {}];
    await Promise.all([90, 50, 20, 0].map((roughness) => makeBoard(sandbox, { roughness }, gesture)));
    await answer();
    expect(status()).toMatch(/^Cost 78 · 78 steps/);
    expect(rows()[5]).toContain("+++++");
    sandbox.travel("undo");
    expect(sandbox.scene).toBe(drawn);
  });

  test("leave no old search on a board of another size", async () => {
    const { sandbox, click, space, answer } = play();
    click([0, 0]);
    click([39, 39]);
    space();
    await answer();
    await Promise.all([
      makeBoard(sandbox, { width: 7 }),
      makeBoard(sandbox, { height: 5 }),
      makeBoard(sandbox, { pattern: "maze" }),
    ]);
    expect(sandbox.scene).toMatchObject({
      name: "Perfect maze",
      start: null,
      end: null,
      world: { width: 7, height: 5 },
    });
    expect([sandbox.search.answer.value, sandbox.search.playback.playing.value]).toEqual([null, false]);
  });
});

test("on a touch screen no prompt names a click or a key", async () => {
  touchScreen.value = true;
  onTestFinished(() => (touchScreen.value = false));
  const { sandbox, click, space, answer } = play(boardScene("..#."));
  const prompts = new Set();
  const listen = () => {
    for (const { id } of sandbox.activity.value.tools()) {
      sandbox.chosenTool.value = id;
      const { text, hint = "" } = sandbox.activity.value.status();
      prompts.add(text).add(hint);
    }
  };
  const { playback } = sandbox.search;
  const clicks = [2, 0, 1].map((x) => () => click([x, 0]));
  for (const act of [space, ...clicks, space, answer, () => playback.seek(1), () => playback.finish()]) {
    await act();
    listen();
  }
  await BUILT_IN_MAPS.find(({ name }) => name === "Nine nodes").open(sandbox);
  listen();
  sandbox.begin(routing(sandbox));
  listen();
  expect([...prompts]).toContain("Drag to draw walls, then tap Solve");
  expect([...prompts].filter((prompt) => /click|space/i.test(prompt))).toEqual([]);
});

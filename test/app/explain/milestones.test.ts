import { expect, test } from "vitest";
import { nodeCalled, stopAt } from "../../../src/app/features/explain/milestones.ts";
import { pickNode } from "../../../src/app/features/explain/pick-node.ts";
import { reachedAt } from "../../../src/app/search/recording.ts";
import { negativeEdge, nineNodes, reopening } from "../../../src/graph/samples.ts";
import { boardScene, play } from "../harness.ts";
import { recorded, sceneFor } from "./recorded.ts";

function stopIn(world, settings, node, what, from = 0) {
  const { recording } = recorded(world, settings);
  const stop = stopAt({ scene: sceneFor(world, settings) }, recording, node, what, from);
  return { ...stop, known: reachedAt(recording, node, stop.step), before: reachedAt(recording, node, stop.step - 1) };
}

test("it stops on the very step", () => {
  expect(stopIn(nineNodes(), {}, 8, "reached")).toMatchObject({ before: null, known: { distance: 15 } });
  expect(stopIn(nineNodes(), {}, 8, "lowered")).toMatchObject({ before: { distance: 15 }, known: { distance: 14 } });
  expect(stopIn(nineNodes(), {}, 8, "settled")).toMatchObject({ before: { settled: false }, known: { settled: true } });
});

test("asked again it goes on to the next time, and from the last back to the first", () => {
  const settled = (from) => stopIn(reopening(), { algorithm: "astar", end: 4 }, 3, "settled", from);
  const first = settled(0);
  const second = settled(first.step);
  expect([first.known.distance, second.known.distance, settled(second.step).step]).toEqual([4, 2, first.step]);
  expect(second.text).toBe(`C is settled at step ${second.step} (2 of 2 times).`);
});

test.each([
  [nineNodes(), { end: 1 }, 4, "settled", "4 is never settled: the search ends without coming to it."],
  [nineNodes(), { end: 1 }, 7, "settled", "7 is never settled: the search ends while it still waits."],
  [nineNodes(), {}, 1, "lowered", "1 is never lowered: it keeps the first distance that it gets."],
  [
    negativeEdge(),
    { algorithm: "bellman-ford" },
    1,
    "settled",
    "B is never settled: Bellman–Ford settles nothing as it goes.",
  ],
])("it says why a thing never happens (%#)", (world, settings, node, what, text) => {
  expect(stopIn(world, settings, node, what)).toMatchObject({ step: null, text });
});

test("a cell is typed as x,y", () => {
  const { world } = boardScene("S..", "..E");
  expect(["2,1", "(2, 1)", "2 1"].map((text) => nodeCalled(world, text))).toEqual([5, 5, 5]);
  expect(() => nodeCalled(world, "E")).toThrow("column and row");
});

test("picking takes one click, which does nothing else, and Esc calls it off", () => {
  const { sandbox, click } = play(boardScene("S..", "..E"));
  const [{ scene }, usual, picks] = [sandbox, sandbox.activity.value, []];
  pickNode(sandbox, (node) => picks.push(node));
  click([1, 1]);
  pickNode(sandbox, (node) => picks.push(node));
  sandbox.activity.value.escape();
  expect([picks, sandbox.scene, sandbox.activity.value]).toEqual([[4, null], scene, usual]);
});

import { expect, test } from "vitest";
import { makeBoard } from "../../src/app/kinds/board/maps.ts";
import { mergedLines } from "../../src/app/kinds/graph/merge-lines.ts";
import { visibleRect } from "../../src/app/state/camera.ts";
import { contains } from "../../src/app/state/plane.ts";
import { endVisit, visitOf } from "../../src/app/state/visit.ts";
import { nineNodes } from "../../src/graph/samples.ts";
import { withNode } from "../../src/scene/graph/edits.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { boardScene, play } from "./harness.ts";
import { visit } from "./lessons/visit.ts";

test("adding a node does not move the view, and fitting takes it in", () => {
  const { sandbox } = play(sceneOf("Nine", nineNodes()));
  const far = { x: 9000, y: -9000 };
  const isSeen = () => contains(visibleRect(sandbox.camera.projection.value), far);
  sandbox.editWorld(withNode(sandbox.scene.world, far));
  expect(isSeen()).toBe(false);
  sandbox.camera.fit();
  expect(isSeen()).toBe(true);
});

test("resizing keeps the markers, walls and relief that still fit, as one edit of the same map", async () => {
  const { sandbox, click, drag, rows } = play();
  await makeBoard(sandbox, { width: 6, height: 5 });
  const identity = sandbox.document.identity.value;
  click([1, 1]);
  click([5, 3]);
  drag([2, 4], [5, 4]);
  sandbox.editWorld({ ...sandbox.scene.world, relief: new Int16Array(30).with(2 * 6 + 3, 9) });
  await makeBoard(sandbox, { width: 7, height: 6 });
  expect(rows()).toEqual([".......", ".S.....", ".......", ".....E.", "..++++.", "......."]);
  await makeBoard(sandbox, { width: 5 });
  expect(rows()).toEqual([".....", ".S...", ".....", ".....", "..+++", "....."]);
  expect([sandbox.scene.world.relief.indexOf(9), sandbox.scene.end]).toEqual([2 * 5 + 3, null]);
  expect(sandbox.document.identity.value).toBe(identity);
  sandbox.travel("undo");
  expect(rows()[3]).toBe(".....E.");
});

test.each(["#level=1", "#exercise=graph-1"])("Undo and Redo bring back %s with its board", async (link) => {
  const work = boardScene("S.E");
  const { sandbox, game } = await visit(link, work);
  const shown = () => [sandbox.activity.value, visitOf(sandbox)?.link];
  endVisit(sandbox);
  sandbox.travel("redo");
  expect(shown()).toEqual([game, link]);
  sandbox.load(boardScene("S..E"));
  sandbox.travel("undo");
  expect(shown()).toEqual([game, link]);
  sandbox.travel("redo");
  expect([sandbox.scene.end, sandbox.activity.value.id, visitOf(sandbox)]).toEqual([3, "explore", undefined]);
  sandbox.travel("undo");
  endVisit(sandbox);
  expect(sandbox.scene).toBe(work);
});

test("a map of one's own that is named like a lesson is not taken for it", async () => {
  const { sandbox } = await visit("#lesson=3");
  sandbox.load(sandbox.scene);
  expect(visitOf(sandbox)).toBeUndefined();
});

test.each([
  ["nothing was drawn", "A B 1", "A B 2\n", "A B 1", "A B 2\n"],
  ["nodes were drawn", "A B 1", "A B 1\nB X 2", "A B 1\nC\nD", "A B 1\nB X 2\nC\nD"],
  ["one of two parallel edges was deleted", "A B 1\nA B 1", "A B 1\nA B 1\nX", "A B 1", "A B 1\nX"],
  ["the typed edge was drawn too", "", "A B 1", "A B 1", "A B 1"],
  ["a line that was typed away stays away", "A B 1\nB C 2", "B C 2", "A B 1\nB C 3", "B C 3"],
])("typed edges follow the graph where %s", (_, base, typed, now, merged) => {
  expect(mergedLines(base, typed, now)).toBe(merged);
});

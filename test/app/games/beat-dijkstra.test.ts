import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BeatDijkstra } from "../../../src/app/features/games/beat-dijkstra.ts";
import { drawnTo } from "../../../src/app/features/games/drawn-route.ts";
import { levelOf } from "../../../src/app/features/games/level.ts";
import { scoresOf } from "../../../src/app/features/games/open-game.ts";
import { Cursor } from "../../../src/input/cursor.ts";
import { findPath } from "../../../src/queries/finder.ts";
import { mapOf } from "../../../src/scene/scene.ts";
import { boardScene } from "../harness.ts";
import { visit } from "../lessons/visit.ts";

/** The game on a small board, whose cheapest route costs 8 and runs along the bottom. */
async function small() {
  const app = await visit();
  const scene = boardScene("S.99E", "..#9.", ".....");
  const level = { number: 1, board: mapOf(scene.world), scene, cheapest: 8 };
  const game = new BeatDijkstra(app.sandbox, level, scoresOf(app.sandbox));
  app.sandbox.load(scene, { activity: game });
  return { ...app, game };
}

describe("drawing", () => {
  test("a drag of two events leaves no gap, and the cost runs with it", async () => {
    const { drag, game, status } = await small();
    drag([0, 0], [3, 0]);
    expect([game.route, status()]).toEqual([[0, 1, 2, 3], "19 so far, in 3 steps"]);
  });

  test("backing up shortens the line, and after lifting a drag or a click goes on", async () => {
    const { drag, click, game } = await small();
    drag([0, 0], [3, 0], [1, 0]);
    expect(game.route).toEqual([0, 1]);
    drag([1, 1], [1, 2]);
    click([3, 2]);
    expect(game.route).toEqual([0, 1, 6, 11, 12, 13]);
    click([1, 1]);
    expect(game.route).toEqual([0, 1, 6]);
  });

  test("a wall stops the line and says so, and the line slides along it", async () => {
    const { click, game } = await small();
    click([0, 1]);
    click([4, 1]);
    expect([game.route, game.status().hint]).toEqual([[0, 5, 6], "A wall is in the way. Draw round it."]);
    click([4, 2]);
    expect(game.route.slice(0, 5)).toEqual([0, 5, 6, 11, 12]);
  });

  test("the line stops at the end, and a pointer off the board draws along its edge", async () => {
    const { drag, game } = await small();
    drag([0, 0], [9, -3], [4, 2]);
    expect(game.route).toEqual([0, 1, 2, 3, 4]);
  });

  test("a drag is one step of the game's own Undo, and a second finger takes it back", async () => {
    const { sandbox, drag, gestures, pointerAt, game } = await small();
    drag([0, 0], [1, 0], [2, 0]);
    gestures.press(pointerAt([2, 0]));
    gestures.move(pointerAt([3, 0]));
    gestures.press(pointerAt([0, 2], 2));
    expect(game.route).toEqual([0, 1, 2]);
    for (const way of ["undo", "undo"]) sandbox.travel(way);
    expect([game.route, sandbox.scene]).toEqual([[0], game.level.scene]);
    sandbox.travel("redo");
    expect(game.route).toEqual([0, 1, 2]);
  });

  test("the keyboard's cursor begins on the start, and draws with Shift or Enter", async () => {
    const { sandbox, game } = await visit("#level=1");
    const cursor = new Cursor(sandbox);
    cursor.move({ x: 1, y: 0 }, 2, true);
    cursor.move({ x: 1, y: 0 }, 2, false);
    cursor.click();
    expect(game.route).toEqual([0, 1, 2, 3, 4].map((step) => sandbox.scene.start + step));
  });

  test("wherever the pointer goes, the route is a real one", () => {
    const { board, scene } = levelOf(9);
    const cell = fc.record({ x: fc.nat(board.width - 1), y: fc.nat(board.height - 1) });
    const holds = (targets) => {
      const route = targets.reduce((drawn, target) => drawnTo(board, drawn, target, scene.end), [scene.start]);
      const steps = route.slice(1).map((node, i) => [board.placeOf(route[i]), board.placeOf(node)]);
      expect(steps.filter(([a, b]) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) !== 1)).toEqual([]);
      expect([route[0], new Set(route).size]).toEqual([scene.start, route.length]);
      expect(route.filter((node) => board.walls[node])).toEqual([]);
      expect(route.slice(0, -1)).not.toContain(scene.end);
    };
    fc.assert(fc.property(fc.array(cell, { maxLength: 30 }), holds), { seed: 1, numRuns: 300 });
  });
});

describe("the race", () => {
  test("no search runs before the route is whole", async () => {
    const { sandbox, click, space, game } = await small();
    click([3, 0]);
    space();
    sandbox.step(1);
    expect([game.canSolve(), sandbox.document.searching.value, game.score]).toEqual([false, false, null]);
  });

  test("both costs show only once the search has played, and the route cannot change meanwhile", async () => {
    const { click, drag, space, answer, status, game, sandbox } = await small();
    click([4, 0]);
    space();
    await answer();
    drag([1, 0], [1, 2]);
    expect([status(), game.score]).toEqual(["Dijkstra is searching…", null]);
    click([1, 0]);
    expect([status(), scoresOf(sandbox).best.value]).toEqual(["You 20 · Dijkstra 8 · 12 to save", { 1: 40 }]);
  });

  test.each(["reset", "escape", "undo"])("%s puts the search away", async (way) => {
    const { sandbox, click, space, game } = await small();
    click([4, 0]);
    space();
    if (way === "undo") sandbox.travel(way);
    else game[way]();
    expect([game.racing, game.route.length]).toEqual([false, way === "escape" ? 5 : 1]);
  });

  test("the engine's route, drawn on a level, is perfect", async () => {
    const { sandbox, drag, space, answer, status, game } = await visit("#level=6");
    const { board, scene } = game.level;
    const { path } = findPath(board, board.placeOf(scene.start), board.placeOf(scene.end));
    drag(...path.map(({ x, y }) => [x, y]));
    space();
    await answer();
    sandbox.search.playback.finish();
    expect([status(), scoresOf(sandbox).best.value]).toEqual([expect.stringContaining("a perfect route"), { 6: 100 }]);
    expect(game.link()).toBe("#level=6");
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toMap } from "../../src/app/state/camera.ts";
import { findPath } from "../../src/index.ts";
import { withRadius } from "../../src/scene/board/robot.ts";
import { mapOf } from "../../src/scene/scene.ts";
import { boardScene, play } from "../app/harness.ts";

const empty = (width, height) => boardScene(...Array(height).fill(".".repeat(width)));

describe("clicks", () => {
  test("place the start, then the end, with x across and y down, and then toggle one wall", () => {
    const { click, rows, status } = play(empty(7, 3));
    expect(status()).toBe("Click to place the start");
    click([6, 0]);
    expect(status()).toBe("Click to place the end");
    click([1, 2]);
    click([3, 1]);
    expect(rows()).toEqual(["......S", "...+...", ".E....."]);
    click([3, 1]);
    click([6, 0]);
    expect(rows()).toEqual(["......S", ".......", ".E....."]);
  });

  test.each([
    [5.9, "S.."],
    [6, "+.."],
  ])("a press that slips %d px leaves %s, and nothing before its release", (slip, row) => {
    const { gestures, pointerAt, rows } = play(empty(3, 1));
    const at = pointerAt([0, 0]);
    gestures.press(at);
    expect(rows()).toEqual(["..."]);
    gestures.release({ ...at, x: at.x + slip });
    expect(rows()).toEqual([row]);
  });

  test("a click on a wall or off the board places nothing, and says why", () => {
    const { sandbox, click, rows } = play(boardScene(".#."));
    click([1, 0]);
    click([1, 1]);
    expect(rows()).toEqual([".#."]);
    expect(sandbox.activity.value.status().hint).toMatch(/open cell/);
  });
});

describe("drags", () => {
  test("two pointer events from edge to edge make a wall that no diagonal passes", () => {
    const row = fc.integer({ min: 1, max: 18 });
    fc.assert(
      fc.property(row, row, (left, right) => {
        const { sandbox, drag } = play(empty(20, 20));
        drag([-1, left], [20, right]);
        const across = findPath(
          mapOf(sandbox.scene.world),
          { x: 0, y: 0 },
          { x: 0, y: 19 },
          { moves: 8, cutCorners: true },
        );
        expect(across.status).toBe("unreachable");
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("leave the markers standing, and are one undo step", () => {
    const { sandbox, drag, rows } = play(boardScene(".S.E.."));
    drag([0, 0], [2, 0], [4, 0]);
    expect(rows()).toEqual(["+S+E+."]);
    sandbox.travel("undo");
    expect(rows()).toEqual([".S.E.."]);
    sandbox.travel("redo");
    expect(rows()).toEqual(["+S+E+."]);
  });

  test("erase when they begin on a wall, and move a marker when they begin on one, but not into a wall", () => {
    const { drag, rows } = play(boardScene("##.##", "S..#E"));
    drag([0, 0], [3, 0]);
    drag([0, 1], [2, 1], [3, 1]);
    expect(rows()).toEqual(["....#", "..S#E"]);
  });

  test("stop painting at the release", () => {
    const { gestures, pointerAt, drag, rows } = play(empty(4, 2));
    drag([0, 0], [9, 0]);
    gestures.move(pointerAt([0, 1]));
    expect(rows()).toEqual(["++++", "...."]);
  });

  test("are taken back by a second finger, which zooms about the fingers", () => {
    const { sandbox, gestures, pointerAt, rows } = play(empty(8, 8));
    const before = sandbox.camera.projection.value;
    const [still, moving, moved] = [pointerAt([3, 3]), pointerAt([5, 3], 2), pointerAt([7, 3], 2)];
    gestures.press(pointerAt([1, 3]));
    gestures.move(still);
    expect(rows()[3]).toBe(".+++....");
    gestures.press(moving);
    gestures.move(moved);
    gestures.release(moved);
    gestures.release(still);
    expect(rows().join("")).toBe(".".repeat(64));
    expect(sandbox.history.canUndo() || sandbox.history.canRedo()).toBe(false);
    const after = sandbox.camera.projection.value;
    expect(after.scale).toBeCloseTo(2 * before.scale);
    expect(toMap(after, still).x).toBeCloseTo(3.5);
  });

  test("are taken back when the browser cancels the pointer", () => {
    const { gestures, pointerAt, rows } = play(empty(4, 1));
    gestures.press(pointerAt([0, 0]));
    gestures.move(pointerAt([2, 0]));
    gestures.cancel(1);
    gestures.move(pointerAt([3, 0]));
    expect(rows()).toEqual(["...."]);
  });
});

test("a click finds its cell at any zoom, and in either pane", () => {
  const { sandbox, gestures, pointerAt, click } = play(empty(30, 30));
  gestures.zoom(pointerAt([20, 9]), 3.7);
  click([21, 8]);
  sandbox.edit({ compareWith: "bfs" });
  const inSecondPane = pointerAt([19, 10], 1, 1);
  gestures.press(inSecondPane);
  gestures.release(inSecondPane);
  expect([sandbox.scene.start, sandbox.scene.end]).toEqual([8 * 30 + 21, 10 * 30 + 19]);
});

test("the brush raises and lowers whole costs, never below 1, and the eraser takes its work away", () => {
  const { sandbox, click } = play(boardScene("S....", "..3..", "....E"));
  const costAfter = (tool, times) => {
    sandbox.chosenTool.value = tool;
    for (let time = 0; time < times; time++) click([2, 1]);
    return mapOf(sandbox.scene.world).costAt({ x: 2, y: 1 });
  };
  expect([costAfter("raise", 2), costAfter("lower", 9), costAfter("raise", 1), costAfter("eraser", 1)]).toEqual([
    11, 1, 5, 3,
  ]);
});

describe("the brush", () => {
  const raised = ({ scene }) => [...(scene.world.relief ?? []).keys()].filter((node) => scene.world.relief[node]);

  test.each([
    [1, 1],
    [1, -1],
    [-1, 1],
    [0, -1],
  ])("paints the whole of a stroke towards %d,%d on a large map, and the eraser takes it all back", (right, down) => {
    const { sandbox, drag } = play(empty(1024, 1024));
    const path = Array.from({ length: 11 }, (_, step) => [500 + 30 * right * step, 501 + 30 * down * step]);
    sandbox.chosenTool.value = "raise";
    drag(...path);
    expect(path.map(([x, y]) => sandbox.scene.world.relief[y * 1024 + x])).toEqual(Array(11).fill(12));
    sandbox.chosenTool.value = "eraser";
    drag(path.at(-1), path[0]);
    expect(sandbox.scene.world.relief.some(Boolean)).toBe(false);
  });

  test("is as fine as the zoom, and its outline follows the stroke", () => {
    const { sandbox, gestures, pointerAt, drag } = play(empty(200, 200));
    gestures.zoom(pointerAt([100, 100]), 15);
    sandbox.chosenTool.value = "raise";
    drag([96, 100], [104, 100]);
    expect(raised(sandbox)).toEqual(Array.from({ length: 9 }, (_, step) => 100 * 200 + 96 + step));
    expect(sandbox.activity.value.overlay().brush.node).toBe(100 * 200 + 104);
  });

  test("raises again where one stroke comes back over itself", () => {
    const { sandbox, drag } = play(empty(40, 40));
    sandbox.chosenTool.value = "raise";
    drag([5, 5], [15, 5], [30, 5], [15, 5], [5, 5]);
    expect(sandbox.scene.world.relief[5 * 40 + 8]).toBe(24);
  });
});

describe("a double click", () => {
  test("places one marker, draws one wall, and resets without placing a start", async () => {
    const { sandbox, click, space, answer, rows } = play(empty(4, 1));
    const twice = (cell) => [1000, 120].map((later) => click(cell, later));
    for (const x of [0, 1, 3]) twice([x, 0]);
    expect(rows()).toEqual(["SE.+"]);
    space();
    await answer();
    sandbox.search.playback.finish();
    twice([2, 0]);
    expect(rows()).toEqual(["...."]);
  });

  test("counts once where cells are so small that it slips to another", () => {
    const { sandbox, click } = play(empty(600, 600));
    click([300, 300]);
    click([302, 301], 120);
    expect(sandbox.scene.end).toBe(null);
  });

  test("is not two quick clicks on neighbouring cells, or two with an Undo between", () => {
    const { sandbox, click, rows } = play(empty(80, 80));
    for (const x of [0, 1, 2, 3]) click([x, 0], 120);
    sandbox.travel("undo");
    click([3, 0], 120);
    expect(rows()[0]).toMatch(/^SE\+\+\./);
  });
});

test("on a robot map a drawn wall is thickened, so the robot cannot pass a gap in it, until it is reset", () => {
  const scene = empty(21, 21);
  const world = withRadius({ ...scene.world, robot: { resolution: 0.05, radius: 0 } }, 0.15);
  const { sandbox, drag } = play({ ...scene, world, start: 10, end: 430 });
  const status = () => findPath(mapOf(sandbox.scene.world), { x: 10, y: 0 }, { x: 10, y: 20 }).status;
  drag([0, 10], [4, 10], [8, 10]);
  drag([20, 10], [12, 10]);
  expect(status()).toBe("unreachable");
  drag([12, 10], [15, 10]);
  expect(status()).toBe("found");
  sandbox.activity.value.reset();
  expect(sandbox.scene.world.walls).toEqual(world.walls);
});

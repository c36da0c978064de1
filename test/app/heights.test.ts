import { expect, test, vi } from "vitest";
import { walkAlong } from "../../src/app/features/profile/walk.ts";
import { makeBoard } from "../../src/app/kinds/board/maps.ts";
import { letterRelief } from "../../src/app/kinds/board/relief/lettering.ts";
import { kindOf } from "../../src/app/kinds/catalogue.ts";
import { remedyFor } from "../../src/app/state/remedy.ts";
import { readSceneFile, writeSceneFile } from "../../src/formats/saved/scene-file.ts";
import { boardFromHeights } from "../../src/index.ts";
import { layersOf } from "../../src/scene/board/layers.ts";
import { withPortal } from "../../src/scene/board/portals.ts";
import { traitsOf } from "../../src/scene/scene.ts";
import { read } from "../formats/reading.ts";
import { play } from "./harness.ts";

const GRID = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ndx 40\ndy 80\nnodata_value 9\n0 30 0\n0 9 0";

test("the switch makes hills of the noise, which keep their rules as it changes, and Undo takes it back", async () => {
  const { sandbox } = play();
  const flat = sandbox.scene.world;
  await makeBoard(sandbox, { isHilly: true });
  const { world } = sandbox.scene;
  expect(world).toMatchObject({ moves: 8, noise: flat.noise, land: { cost: "time" } });
  sandbox.editWorld({ ...world, land: { ...world.land, maxSlope: 20 } });
  await makeBoard(sandbox, { roughness: 90 });
  expect(sandbox.scene.world.land.maxSlope).toBe(20);
  expect(Math.max(...sandbox.scene.world.land.heights)).toBeGreaterThan(Math.max(...world.land.heights));
  await makeBoard(sandbox, { isHilly: false, roughness: flat.noise.roughness });
  expect(sandbox.scene.world).toEqual({ ...flat, moves: 8 });
  for (let step = 0; step < 4; step++) sandbox.travel("undo");
  expect(sandbox.scene.world).toBe(flat);
});

test("the brush builds a round hill, which is saved", async () => {
  const { sandbox, drag } = play();
  await makeBoard(sandbox, { isHilly: true, roughness: 0 });
  sandbox.camera.stage.value = { width: 600, height: 600 };
  sandbox.chooseTool("raise");
  drag([15, 20], [25, 20]);
  const { world } = readSceneFile({ name: "", bytes: writeSceneFile(sandbox.scene) }).scene;
  const [top, side, foot] = [20, 22, 30].map((y) => traitsOf(world).heightOf(40 * y + 20));
  expect([top > side, side > foot, foot]).toEqual([true, true, 200]);
});

test("no-data outlasts the eraser and the wall tool, and oblong cells are hit where they are drawn", async () => {
  const { scene } = await read(GRID);
  const { sandbox, drag } = play(scene);
  for (const tool of ["eraser", "wall"]) {
    sandbox.chooseTool(tool);
    drag(4, 3, 5);
  }
  expect(sandbox.scene.world.walls).toEqual(scene.world.walls);
  expect(kindOf(scene.world).bounds).toMatchObject({ right: 3, bottom: 4 });
  expect(kindOf(scene.world).hit({ x: 2.5, y: 1.9 }).node).toBe(2);
  expect(remedyFor(scene, "jps").needs).toBe("flat ground");
});

test("a profile measures the walk, and not a portal", async () => {
  const { world } = (await read(GRID)).scene;
  const walk = walkAlong(withPortal(world, { from: 1, to: 5, cost: 1 }), Int32Array.of(3, 0, 1, 5));
  expect(walk).toMatchObject({ length: 130, climb: 30, descent: 0, steepest: 75, lowest: 0, highest: 30 });
  expect([...walk.along]).toEqual([0, 80, 120, 120]);
  expect(walk.time).toBeCloseTo(48 * Math.exp(0.175) + 24 * Math.exp(2.8), 9);
  expect(walk.timeBack).toBeCloseTo(48 * Math.exp(0.175) + 24 * Math.exp(2.45), 9);
});

test("a contour is named on a slope, and none on flat ground", () => {
  const lettersOn = (heightAt) => {
    const heights = Array.from({ length: 200 * 200 }, (_, cell) => heightAt(cell % 200));
    const context = { save() {}, restore() {}, translate() {}, rotate() {} };
    const canvas = { context, text: vi.fn(), stroke() {}, textBeside() {} };
    const board = boardFromHeights(200, 200, heights, { cellSize: 90 });
    const layers = { ...layersOf(board), land: board.land };
    letterRelief(canvas, layers, { width: 340, height: 340, scale: 1.62, x: 8, y: 8 });
    return canvas.text.mock.calls.length;
  };
  expect(lettersOn((x) => 2754 + 10 * x)).toBeGreaterThan(0);
  for (const level of [100, 500, 1234, 2754]) expect(lettersOn(() => level)).toBe(0);
});

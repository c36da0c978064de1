import { expect, test } from "vitest";
import { CROWD_SCENES } from "../../../src/app/features/crowd/maps.ts";
import { crowdHere } from "../../../src/app/features/crowd/settings.ts";
import { makeBoard } from "../../../src/app/kinds/board/maps.ts";
import { openReadyMade } from "../../../src/app/simulation/ready-made.ts";
import { linkFragmentOf, readLink } from "../../../src/formats/saved/link.ts";
import { readSceneFile, writeSceneFile } from "../../../src/formats/saved/scene-file.ts";
import { boardScene } from "../harness.ts";
import { simulating } from "./running.ts";

const HALL = ["............", "S..........E", "............"];

async function crowdOn(...rows) {
  const page = simulating(boardScene(...rows));
  crowdHere(page.sandbox);
  return { ...page, crowd: await page.running("crowd") };
}

test("leaving a ready-made map gives the work back with every edit that it has had since", async () => {
  const { sandbox, running } = simulating(boardScene(...HALL));
  openReadyMade(sandbox, "crowd", CROWD_SCENES, "hexagons");
  await running("crowd");
  const { scene, identity } = sandbox.document.position;
  sandbox.begin();
  sandbox.edit({ start: 3 });
  // As Earlier work opens it.
  sandbox.load(scene, identity);
  await running("crowd");
  sandbox.begin();
  expect(sandbox.scene).toMatchObject({ name: "Test", start: 3 });
});

test("on a bare board, two clicks place a goal and a spawn point", async () => {
  const { crowd, click, status } = await crowdOn("......", "......");
  expect(status()).toBe("Click to place a goal");
  click([5, 0]);
  expect(status()).toBe("Click to place a spawn point");
  click([0, 1]);
  expect(status()).toBe("5,000 units head for 1 goal");
  crowd.advance(10);
  expect(crowd.units.arrived).toBeGreaterThan(4000);
});

test("the field is repaired in the middle of a stroke, and again by Undo", async () => {
  const { crowd, gestures, pointerAt, sandbox, status } = await crowdOn(...HALL);
  gestures.press(pointerAt([3, 0]));
  gestures.move(pointerAt([3, 1]));
  expect(crowd.field.costFrom[12]).toBe(13);
  expect(status()).toMatch(/^Repaired \d+ of 36 cells$/);
  expect(crowd.repair.value.cells).toContain(12);
  expect(crowd.repair.value.cells).not.toContain(22);
  gestures.release(pointerAt([3, 1]));
  sandbox.travel("undo");
  expect(crowd.field.costFrom[12]).toBe(11);
});

test("on a large board the field is repaired once, when the stroke ends", async () => {
  const rest = Array(510).fill(".".repeat(520));
  const { crowd, gestures, pointerAt } = await crowdOn(`S${".".repeat(518)}E`, ...rest);
  gestures.press(pointerAt([260, 20]));
  gestures.move(pointerAt([260, 0]));
  gestures.move(pointerAt([260, 40]));
  expect([crowd.field.costFrom[0], crowd.repair.value]).toEqual([519, null]);
  gestures.release(pointerAt([260, 40]));
  expect(crowd.field.costFrom[0]).toBe(519 + 2 * 41);
});

test("units that are walled in wait, and go on when the wall opens", async () => {
  const { crowd, drag, click, status } = await crowdOn(...HALL);
  drag([6, 0], [6, 2]);
  const { stranded } = crowd.census.value;
  expect(stranded).toBeGreaterThan(1000);
  expect(crowd.units.buried).toBeGreaterThan(100);
  expect(status()).toMatch(/1 spawn point cut off · [\d,]+ walled in/);
  crowd.advance(10);
  const { arrived } = crowd.units;
  crowd.advance(5);
  expect(crowd.units.arrived).toBe(arrived);
  click([6, 2]);
  expect(status()).not.toMatch(/cut off|walled in/);
  crowd.advance(10);
  expect(crowd.units.arrived).toBeGreaterThan(arrived + stranded);
});

test("a goal under a wall is closed, and the units take another", async () => {
  const { crowd, sandbox, click, status } = await crowdOn(...HALL);
  click([11, 1]);
  expect(status()).toBe("No route: the goal is under a wall, so the units wait");
  sandbox.chosenTool.value = "goal";
  click([4, 0]);
  expect(status()).toBe("5,000 units head for 2 goals · 1 goal closed by a wall");
  crowd.advance(6);
  expect(crowd.units.arrived).toBeGreaterThan(4000);
});

test("units take a portal through a wall, until its exit is walled over", async () => {
  const { crowd, sandbox, click, status } = await crowdOn(".....#......", "S....#.....E", ".....#......");
  expect(status()).toContain("cut off");
  sandbox.editWorld({ ...sandbox.scene.world, portals: [{ from: 3, to: 32, cost: 1 }] });
  expect(status()).toMatch(/^Repaired 1\d of 36 cells$/);
  crowd.advance(12);
  expect(crowd.units.arrived).toBeGreaterThan(5000);
  click([8, 2]);
  expect(status()).toContain("cut off");
});

test("larger units pass by the narrow door, follow edits, and say where they have no room", async () => {
  const { crowd, sandbox, click, status } = await crowdOn(
    "S..#...E.",
    ".........",
    "...#.....",
    ".........",
    ".........",
  );
  expect(crowd.field.costFrom[0]).toBe(9);
  const resize = (size) => sandbox.edit({ options: { ...sandbox.scene.options, size } });
  resize(2);
  expect([crowd.field.costFrom[0], crowd.units.buried]).toEqual([13, 0]);
  crowd.advance(15);
  expect(crowd.units.arrived).toBeGreaterThan(4000);
  click([3, 4]);
  expect(status()).toMatch(/1 spawn point cut off · [\d,]+ walled in/);
  resize(3);
  expect(status()).toBe("No route: the goal is too tight for size 3, so the units wait");
});

test("a paused crowd is on its way as soon as it has a goal and a spawn point", async () => {
  const { crowd, click, space } = await crowdOn("............", "............");
  space();
  click([11, 0]);
  click([0, 1]);
  expect(crowd.units.legs.endsIn.filter((cell) => cell >= 0).length).toBeGreaterThan(2500);
});

test.each(["load", "rebuild"])("a crowd that comes to too large a board by %s ends, and says why", async (way) => {
  const { sandbox } = await crowdOn(...HALL);
  const work = sandbox.scene;
  const [width, height] = [2001, 1000];
  const [ground, walls] = [new Uint8Array(width * height).fill(1), new Uint8Array(width * height)];
  sandbox[way]({ ...work, world: { ...work.world, width, height, ground, walls }, simulation: "crowd" });
  await expect.poll(() => sandbox.notices.reply?.text).toContain("up to 2,000,000 cells, and this board has 2,001,000");
  expect([sandbox.activity.value.id, sandbox.scene.simulation]).toEqual(["explore", undefined]);
  sandbox.travel("undo");
  expect(sandbox.scene).toBe(work);
});

test("a goal is moved by a drag, removed by a click, and refused on a wall", async () => {
  const { sandbox, click, drag } = await crowdOn("#...........", ...HALL.slice(1));
  sandbox.chosenTool.value = "goal";
  drag([11, 1], [9, 0], [8, 2]);
  expect(sandbox.scene.crowd.goals).toEqual([{ x: 8, y: 2 }]);
  click([0, 0]);
  expect(sandbox.notices.reply.text).toBe("A goal needs open ground.");
  click([8, 2]);
  expect(sandbox.scene.crowd.goals).toEqual([]);
});

test("leaving one's own board gives back its start and end, and Undo goes back to the crowd", async () => {
  const { sandbox, running } = await crowdOn(...HALL);
  sandbox.begin();
  expect(sandbox.scene).toMatchObject({ start: 12, end: 23, simulation: undefined });
  sandbox.travel("undo");
  await running("crowd");
  sandbox.travel("undo");
  expect(sandbox.activity.value.id).toBe("explore");
});

test.each(Object.keys(CROWD_SCENES))("%s runs, travels in a link, and gives back the work", async (name) => {
  const { sandbox, running, status } = simulating(boardScene(...HALL));
  const work = sandbox.scene;
  openReadyMade(sandbox, "crowd", CROWD_SCENES, name);
  await running("crowd");
  expect(status()).toBe("10,000 units head for 1 goal");
  const fragment = linkFragmentOf(sandbox.scene);
  expect(fragment.length).toBeLessThan(8000);
  expect(readLink({ name: "link", bytes: new TextEncoder().encode(fragment) }).scene).toMatchObject(sandbox.scene);
  sandbox.begin();
  expect(sandbox.scene).toBe(work);
});

test("a resize keeps the points that still fit", async () => {
  const { sandbox, running, status } = simulating(undefined);
  sandbox.edit({ start: 41, end: 1599 });
  crowdHere(sandbox);
  await running("crowd");
  await makeBoard(sandbox, { width: 20 });
  expect(status()).toBe("Click to place a goal");
  const { crowd } = readSceneFile({ name: "scene", bytes: writeSceneFile(sandbox.scene) }).scene;
  expect(crowd).toMatchObject({ goals: [], spawns: [{ x: 1, y: 1 }] });
});

test.each([
  ['"x":11', '"x":12', "crowd.goals has 12,1, which is off the board"],
  ['"units": 5000', '"units": 1e9', "crowd.units is 1000000000, but must be <=20000"],
])("a scene file with %s as %s is refused", async (good, bad, cause) => {
  const { sandbox } = await crowdOn(...HALL);
  const text = new TextDecoder().decode(writeSceneFile(sandbox.scene)).replace(good, bad);
  expect(() => readSceneFile({ name: "scene", bytes: new TextEncoder().encode(text) })).toThrow(cause);
});

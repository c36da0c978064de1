import { expect, test } from "vitest";
import { Robot } from "../../../src/app/features/explorer/robot.ts";
import { boardFromHeights, findPath } from "../../../src/index.ts";
import { layersOf } from "../../../src/scene/board/layers.ts";
import { withRadius } from "../../../src/scene/board/robot.ts";
import { hasRoom } from "../../../src/scene/board/unit.ts";
import { mapOf } from "../../../src/scene/scene.ts";
import { SHAPES, scattered } from "../crowd/boards.ts";
import { simulating } from "../crowd/running.ts";
import { boardScene } from "../harness.ts";

function drive(layers, start, goal, range, size) {
  const robot = new Robot(layers, start, goal, { range, size });
  while (robot.progress === "driving") robot.step();
  return robot;
}

async function explorerOn(...rows) {
  const page = simulating({ ...boardScene(...rows), simulation: "explorer", sensorRange: 1 });
  const explorer = await page.running("explorer");
  const finish = () => {
    while (explorer.playing.value) explorer.advance(0.25);
    return page.status();
  };
  return { ...page, explorer, finish };
}

test.each(SHAPES)("with $moves moves $stagger, it arrives by lawful steps just when there is a route", (shape) => {
  const endings = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const layers = scattered(shape, 18, 14, 0.15 + seed / 120, seed);
    const board = mapOf(layers);
    const costBetween = (from, to) => findPath(board, board.placeOf(from), board.placeOf(to));
    const robot = drive(layers, 0, 251, 1 + (seed % 5));
    const best = costBetween(0, 251);
    endings.add(robot.progress);
    expect(robot.progress).toBe(best.status === "found" ? "arrived" : "no-route");
    if (best.status === "found") expect(robot.cost).toBeGreaterThan(best.cost - 1e-9);
    const edges = { neighbour: new Int32Array(8), cost: new Float64Array(8) };
    const steps = robot.trail.slice(1).map((cell, step) => {
      const count = board.networkFor({}).edgesFrom(robot.trail[step], edges);
      return edges.cost[edges.neighbour.subarray(0, count).indexOf(cell)];
    });
    expect(steps.reduce((sum, cost) => sum + cost, 0)).toBeCloseTo(robot.cost);
  }
  expect(endings.size).toBe(2);
});

test.each(SHAPES)(
  "with $moves moves $stagger, a larger robot keeps to where it fits, and stops only where there is no way on",
  (shape) => {
    const endings = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const size = 2 + (seed % 2);
      const layers = {
        ...scattered(shape, 18, 14, 0.2 / size ** 1.5, seed),
        portals: [{ from: 20, to: 150, cost: 1 }],
      };
      const board = mapOf(layers);
      const places = [...layers.walls.keys()].filter((cell) => hasRoom(board, cell, size));
      const robot = drive(layers, places[0], places.at(-1), 1, size);
      // A portal leads one way, and may have taken it where there is no way back.
      const best = findPath(board, board.placeOf(robot.cell), board.placeOf(places.at(-1)), { size });
      endings.add(robot.progress);
      expect(robot.progress).toBe(best.status === "found" ? "arrived" : "no-route");
      expect(places).toEqual(expect.arrayContaining(robot.trail));
    }
    expect(endings.size).toBe(2);
  },
);

test("the scene's unit size is the robot's", async () => {
  const { sandbox, finish } = await explorerOn("S.#.E.", "......", "..#...");
  expect(finish()).toMatch(/^Arrived/);
  const resize = (size) => sandbox.edit({ options: { ...sandbox.scene.options, size } });
  resize(2);
  expect(finish()).toMatch(/^No route/);
  resize(3);
  expect(finish()).toBe("A robot of size 3 has no room here");
});

test("among heights it pays for a hill that the brush has raised, and knows where there is no data", () => {
  const board = boardFromHeights(4, 2, [0, 0, 0, 0, 0, 0, 0, Number.NaN], { cellSize: 10 });
  const layers = { ...layersOf(board), land: board.land, relief: Int16Array.of(0, 9, 0, 0, 0, 9, 0, 0) };
  expect(drive(layers, 0, 3, 1).cost).toBeCloseTo(findPath(mapOf(layers), { x: 0, y: 0 }, { x: 3, y: 0 }).cost);
  expect(new Robot(layers, 0, 7, { range: 1 }).progress).toBe("no-route");
});

test("it sees no further than its range, and not through a wall", () => {
  const { world } = boardScene("...#....", "...#....", "...#....");
  expect(new Robot(world, 8, 15, { range: 2 }).plan()).toHaveLength(8);
  const farSighted = new Robot(world, 8, 15, { range: 20 });
  expect(farSighted.progress).toBe("no-route");
  expect([...farSighted.isSeen.subarray(8, 16)]).toEqual([1, 1, 1, 1, 0, 0, 0, 0]);
});

test("it takes a portal, unless it sees a wall at the far end", () => {
  const portals = [{ from: 1, to: 8, cost: 1 }];
  expect(drive({ ...boardScene("..........").world, portals }, 0, 9, 1).trail).toEqual([0, 1, 8, 9]);
  const walled = drive({ ...boardScene("........#.", "..........").world, portals }, 0, 9, 1);
  expect([walled.progress, walled.trail.includes(8)]).toEqual(["arrived", false]);
});

test("a wide robot passes by the narrow door, and takes the wide one", () => {
  const wall = "#######.######.....##";
  const room = Array(4).fill(".".repeat(wall.length));
  const world = { ...boardScene(...room, wall, ...room).world, moves: 8, robot: { resolution: 0.1, radius: 0 } };
  const doorOf = (layers) => drive(layers, 7, 8 * 21 + 7, 2).trail.find((cell) => Math.floor(cell / 21) === 4) % 21;
  expect(doorOf(world)).toBe(7);
  expect(doorOf(withRadius(world, 0.2))).toBe(16);
});

test("it says that there is no route, and drives on when a wall is erased", async () => {
  const { finish, click, explorer } = await explorerOn("....#..", "S...#.E", "....#..");
  expect(finish()).toBe("No route: the walls that it found cut it off · 3 steps · 1 repair");
  click([4, 0]);
  expect(finish()).toMatch(/^Arrived · Cost 8 · 8 steps/);
  explorer.space();
  expect(explorer.robot.trail).toEqual([7]);
});

test("a wall drawn on the robot stops it, until Undo", async () => {
  const { explorer, click, status, sandbox, finish } = await explorerOn("S.....E");
  explorer.step();
  explorer.step();
  click([2, 0]);
  expect(status()).toBe("A wall stands on the robot");
  sandbox.travel("undo");
  expect(finish()).toMatch(/^Arrived · Cost 6/);
});

test("with reduced motion it waits to be started", async () => {
  const { sandbox, running, click, status } = simulating({ ...boardScene("....."), simulation: "explorer" });
  sandbox.reducedMotion.value = true;
  await running("explorer");
  click([0, 0]);
  click([4, 0]);
  expect(status()).toBe("Press space to drive");
});

import { describe, expect, test } from "vitest";
import { Units } from "../../../src/app/features/crowd/units.ts";
import { cellAt, centreOfCell } from "../../../src/app/kinds/board/cells.ts";
import { BLOCKED, Floor } from "../../../src/app/simulation/floor.ts";
import { LiveField } from "../../../src/app/simulation/live-field.ts";
import { perfectMaze } from "../../../src/board/patterns/maze.ts";
import { randomInteger, seededRandom } from "../../../src/core/random.ts";
import { withoutWalls, withWalls } from "../../../src/scene/board/edits.ts";
import { mapOf } from "../../../src/scene/scene.ts";
import { SHAPES, scattered } from "./boards.ts";

function crowdOn(layers, goal, spawns, count) {
  const field = new LiveField(layers, [mapOf(layers).placeOf(goal)], layers.walls.slice());
  return { field, units: new Units(layers, field, count, spawns) };
}

/** The cell of each unit that is on the map, found from where it is drawn. */
function cellsOf(layers, { count, legs }) {
  const out = Array.from({ length: count }, (_, unit) => unit).filter((unit) => legs.endsIn[unit] >= 0);
  return out.map((unit) => cellAt(layers, { x: legs.xOf(unit), y: legs.yOf(unit) }));
}

describe.each(SHAPES)("with $moves moves $stagger", (shape) => {
  test("a line is blocked if a point on it is in a wall, and otherwise ends where its end lies", () => {
    const layers = scattered(shape, 12, 9, 0.15, 1);
    const [floor, random] = [new Floor(layers), seededRandom(2)];
    let clear = 0;
    for (let line = 0; line < 400; line++) {
      const cell = randomInteger(random, 0, 107);
      if (layers.walls[cell]) continue;
      const { x, y } = centreOfCell(layers, cell);
      const [dx, dy] = [6 * random() - 3, 6 * random() - 3];
      const cells = Array.from({ length: 201 }, (_, at) =>
        cellAt(layers, { x: x + (dx * at) / 200, y: y + (dy * at) / 200 }),
      );
      const end = floor.cast(layers.walls, { cell, x, y, dx, dy });
      if (cells.some((met) => met === null || layers.walls[met])) expect(end).toBe(BLOCKED);
      else if (end !== BLOCKED) clear += Number(end === cells[200]);
      expect([BLOCKED, cells[200]]).toContain(end);
    }
    expect(clear).toBeGreaterThan(100);
  });

  test("no unit is ever in a wall, as walls come and go", () => {
    let layers = scattered(shape, 30, 20, 0.15, 3);
    const random = seededRandom(4);
    const spawns = [0, layers.walls.indexOf(0, 300), layers.walls.indexOf(0, 25)];
    const { field, units } = crowdOn(layers, 599, spawns, 150);
    for (let frame = 0; frame < 500; frame++) {
      units.advance(0.05);
      if (frame % 10 === 9) {
        const cells = [randomInteger(random, 1, 598)];
        layers = frame % 20 === 9 ? withWalls(layers, cells, []) : withoutWalls(layers, cells);
        for (const cell of field.follow(layers)) field.set(cell, layers.walls[cell] !== 0);
        field.repair();
        units.follow(field, spawns);
      }
      expect(cellsOf(layers, units).filter((cell) => cell === null || layers.walls[cell])).toEqual([]);
    }
    expect(units.arrived).toBeGreaterThan(50);
  });

  test.each([1, 2, 3])("every unit gets to the goal, on rough board %i", (seed) => {
    const layers = scattered(shape, 110, 70, 0.25, seed);
    const open = [...layers.walls.keys()].filter((cell) => !layers.walls[cell]);
    const { field, units } = crowdOn(layers, open[open.length >> 1], [], 200);
    const spawns = open.filter((cell, index) => index % 53 === 0 && field.costFrom[cell] < Infinity);
    units.follow(field, spawns);
    units.advance(units.releaseSeconds + 0.01);
    // With no spawn point left, a unit that arrives stays away.
    units.follow(field, []);
    units.advance(40);
    expect(units.arrived).toBeGreaterThanOrEqual(200);
    expect(cellsOf(layers, units)).toEqual([]);
  });
});

test("fast units do not cross a wall one cell thick, nor slip between two that touch at a corner", () => {
  const open = scattered({ moves: 8 }, 600, 40, 0, 1);
  const diagonal = Array.from({ length: 40 }, (_, y) => y * 600 + 100 + y);
  const layers = withWalls(open, diagonal.slice(1), []);
  const { field, units } = crowdOn(layers, 20 * 600 + 200, [20 * 600 + 60], 300);
  units.advance(3);
  const sealed = withWalls(layers, diagonal, []);
  for (const cell of field.follow(sealed)) field.set(cell, true);
  field.repair();
  units.follow(field, []);
  const behind = () => cellsOf(sealed, units).filter((cell) => cell % 600 < 100 + Math.floor(cell / 600)).length;
  const before = behind();
  units.advance(20);
  expect(before).toBeGreaterThan(50);
  expect(behind()).toBe(before);
  expect(units.isStranded.filter(Boolean)).toHaveLength(before);
});

test("a new spawn point takes its share, and leaves the other units on their way", () => {
  const layers = scattered({ moves: 8 }, 60, 20, 0, 1);
  const { field, units } = crowdOn(layers, 659, [0, 600], 900);
  units.advance(units.releaseSeconds);
  units.follow(field, [0, 600, 1140]);
  expect(units.homeOf.filter((home) => home === 2).length).toBeGreaterThan(250);
  expect(cellsOf(layers, units).length).toBeGreaterThan(550);
});

test("units get through a maze", () => {
  const layers = { ...scattered({ moves: 4 }, 41, 41, 0, 1), walls: perfectMaze(41, 41, seededRandom(1)) };
  const { units } = crowdOn(layers, layers.walls.lastIndexOf(0), [layers.walls.indexOf(0)], 50);
  units.advance(250);
  expect(units.arrived).toBeGreaterThanOrEqual(50);
});

test("a stream is wider than the one row of its route", () => {
  const layers = { ...scattered({ moves: 4 }, 100, 41, 0, 1), ground: new Uint8Array(4100).fill(1) };
  const { units } = crowdOn(layers, 2095, [2004], 2000);
  units.advance(10);
  const midway = cellsOf(layers, units).filter((cell) => Math.abs((cell % 100) - 50) < 10);
  expect(midway.filter((cell) => Math.floor(cell / 100) === 20).length).toBeLessThan(0.4 * midway.length);
});

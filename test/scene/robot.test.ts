import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../../src/board/board.ts";
import { layersOf, Wall } from "../../src/scene/board-layers.ts";
import { withRadius } from "../../src/scene/robot.ts";

const floor = (width, height) => layersOf(Board.fromCosts(width, height, Array(width * height).fill(1)));

test("the margin is every cell within the radius of one of the map's own walls, whatever it was before", () => {
  const side = fc.integer({ min: 1, max: 12 });
  const marks = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Object.values(Wall))));
  fc.assert(
    fc.property(side, side, marks, fc.nat(40), (width, height, marked, halfCells) => {
      const layers = { ...floor(width, height), robot: { resolution: 0.1, radius: 0 } };
      for (const [at, bit] of marked) layers.walls[at % layers.walls.length] |= bit;
      const isNear = (a, b) =>
        ((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2 <= (halfCells / 2) ** 2;
      const expected = layers.walls.map((bits, node) => {
        const isMargin = !(bits & Wall.own) && layers.walls.some((other, at) => other & Wall.own && isNear(node, at));
        return (bits & ~Wall.margin) | (isMargin ? Wall.margin : 0);
      });
      expect(withRadius(layers, halfCells / 20)).toMatchObject({ walls: expected, robot: { radius: halfCells / 20 } });
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("a radius needs a scale, and cannot be negative", () => {
  expect(() => withRadius(floor(2, 2), 1)).toThrow(/needs a robot map/);
  expect(() => withRadius({ ...floor(2, 2), robot: { resolution: 1, radius: 0 } }, -1)).toThrow(/0 or more/);
});

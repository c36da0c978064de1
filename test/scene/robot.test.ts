import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../../src/board/board.ts";
import { linkFragmentOf } from "../../src/formats/saved/link.ts";
import { withoutDrawnWalls, withoutWalls, withWalls } from "../../src/scene/board/edits.ts";
import { layersOf, Wall } from "../../src/scene/board/layers.ts";
import { withRadius } from "../../src/scene/board/robot.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { read } from "../formats/reading.ts";

const floor = (width, height) => layersOf(Board.fromCosts(width, height, Array(width * height).fill(1)));

test("the margin is every cell within the radius of a wall, whatever it was before", () => {
  const side = fc.integer({ min: 1, max: 12 });
  const marks = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Object.values(Wall))));
  fc.assert(
    fc.property(side, side, marks, fc.nat(40), (width, height, marked, halfCells) => {
      const layers = { ...floor(width, height), robot: { resolution: 0.1, radius: 0 } };
      for (const [at, bit] of marked) layers.walls[at % layers.walls.length] |= bit;
      const isNear = (a, b) =>
        ((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2 <= (halfCells / 2) ** 2;
      const expected = layers.walls.map((bits, node) => {
        const isMargin =
          !(bits & ~Wall.margin) && layers.walls.some((other, at) => other & ~Wall.margin && isNear(node, at));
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

test("drawing, erasing and resetting leave the margin that the radius gives, and never block a marker", () => {
  const cells = fc.array(fc.nat(7 * 20 - 1), { maxLength: 4 });
  const edits = fc.array(fc.tuple(fc.constantFrom("draw", "draw", "erase", "reset"), cells));
  fc.assert(
    fc.property(cells, edits, fc.nat(9), (own, steps, halfCells) => {
      const bare = { ...floor(7, 20), robot: { resolution: 0.1, radius: 0 } };
      for (const node of own) bare.walls[node] = Wall.own;
      let layers = withRadius(bare, halfCells / 20);
      const marker = layers.walls.indexOf(0);
      for (const [edit, nodes] of steps) {
        if (edit === "draw") layers = withWalls(layers, nodes, [marker]);
        else layers = edit === "erase" ? withoutWalls(layers, nodes) : withoutDrawnWalls(layers);
        expect(layers.walls).toEqual(withRadius(layers, halfCells / 20).walls);
        expect(layers.walls[marker]).toBeFalsy();
      }
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("a link keeps the margin as it is, even where an earlier version gave a drawn wall none", async () => {
  const robot = withRadius({ ...floor(9, 1), robot: { resolution: 0.1, radius: 0 } }, 0.1);
  const earlier = { ...robot, walls: robot.walls.with(1, Wall.drawn) };
  const { scene } = await read(linkFragmentOf(sceneOf("Floor", withWalls(earlier, [6], [0]), { start: 0 })));
  const { drawn, margin } = Wall;
  expect([...scene.world.walls]).toEqual([0, drawn, 0, 0, 0, margin, drawn, margin, 0]);
});

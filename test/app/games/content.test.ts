import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { levelOf } from "../../../src/app/features/games/level.ts";
import { exerciseOf } from "../../../src/app/features/games/numbered-exercises.ts";
import { HIGHEST_NUMBER } from "../../../src/app/features/games/open-game.ts";
import { cellsAlong } from "../../../src/board/line.ts";
import { findPath } from "../../../src/queries/finder.ts";

const PINNED = [...Array.from({ length: 60 }, (_, index) => index + 1), 1000, HIGHEST_NUMBER];
const anyNumber = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: HIGHEST_NUMBER }));

function digestOf(scenes) {
  const contents = scenes.map(({ world, start, end }) => {
    const columns = world.kind === "board" ? [world.ground, world.walls] : [world.from, world.to, world.weight];
    return [start, end, world.width, world.moves, world.names, ...columns.map((column) => [...column])];
  });
  return createHash("sha256").update(JSON.stringify(contents)).digest("hex").slice(0, 16);
}

// Links, scores and printed worksheets name these by number. If one fails, keep the old generator for the games.
test("levels never change", () => {
  expect(digestOf(PINNED.map((number) => levelOf(number).scene))).toMatchInlineSnapshot(`"0a7614d4e19748c9"`);
});

test("exercises never change", () => {
  const digests = ["graph", "grid"].map((kind) => digestOf(PINNED.map((number) => exerciseOf(kind, number).scene)));
  expect(digests.join(" ")).toMatchInlineSnapshot(`"007a616a89e386e5 9b3d73b1be322152"`);
});

test("every level has a route, and the straight line and, from level 3, the fewest steps lose", () => {
  const holds = (number) => {
    const { board, scene, cheapest } = levelOf(number);
    const ends = [scene.start, scene.end].map((node) => board.placeOf(node));
    const best = findPath(board, ...ends, { algorithm: "bellman-ford" });
    expect(best).toMatchObject({ status: "found", cost: cheapest });
    const straight = cellsAlong(...ends).slice(1);
    expect(straight.reduce((sum, cell) => sum + board.costAt(cell), 0)).toBeGreaterThanOrEqual(1.4 * cheapest);
    const fewest = findPath(board, ...ends, { algorithm: "bfs" });
    if (number >= 3) expect(best.path.length).toBeGreaterThan(fewest.path.length);
  };
  fc.assert(fc.property(anyNumber, holds), { seed: 1, numRuns: 150 });
});

test("levels grow, and walls come at level 4", () => {
  const boards = [1, 3, 4, 10, 25].map((number) => levelOf(number).board);
  expect(boards.map(({ width }) => width)).toEqual([8, 10, 11, 17, 32]);
  expect(boards.map(({ walls }) => walls.includes(1))).toEqual([false, false, true, true, true]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { noiseTerrain } from "../../src/board/noise.ts";
import { PATTERNS } from "../../src/board/patterns/catalogue.ts";
import { seededRandom } from "../../src/core/random.ts";
import { Board, findPath } from "../../src/index.ts";

const side = fc.integer({ min: 5, max: 45 });
const forBoards = (check) => fc.assert(fc.property(side, side, fc.nat(), check), { seed: 2, numRuns: 40 });
const wallsOf = (id, width, height, seed) => PATTERNS[id].walls(width, height, seededRandom(seed));

/** Open cells, the sides that two of them share, and how many can be reached from the first. */
function survey(walls, width) {
  const sidesOf = (node) =>
    [node % width ? node - 1 : -1, (node + 1) % width ? node + 1 : -1, node - width, node + width].filter(
      (next) => walls[next] === 0,
    );
  const open = [...walls.keys()].filter((node) => !walls[node]);
  const reached = new Set([open[0]]);
  for (const node of reached) for (const next of sidesOf(node)) reached.add(next);
  return { cells: open.length, links: open.flatMap(sidesOf).length / 2, reached: reached.size };
}

test("at no roughness every cell costs 1, and no cell gets cheaper as it rises", () => {
  forBoards((width, height, seed) => {
    const [flat, gentle, rough] = [0, 40, 100].map((roughness) =>
      noiseTerrain(width, height, { roughness, featureSize: 12, seed }),
    );
    expect(new Set(flat)).toEqual(new Set([1]));
    expect(gentle.every((cost, node) => cost >= 1 && cost <= rough[node])).toBe(true);
  });
});

test("rough ground makes routes detour", () => {
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const meanSteps = (roughness) =>
    seeds.reduce((sum, seed) => {
      const board = Board.fromCosts(40, 40, noiseTerrain(40, 40, { roughness, featureSize: 17, seed }));
      return sum + findPath(board, { x: 0, y: 20 }, { x: 39, y: 20 }).path.length - 1;
    }, 0) / seeds.length;
  expect(meanSteps(0)).toBe(39);
  expect(meanSteps(55)).toBeGreaterThan(50);
  expect(meanSteps(100)).toBeGreaterThan(meanSteps(55));
});

test.each(Object.keys(PATTERNS))("%s follows its seed and leaves both walls and floor", (id) => {
  const walls = wallsOf(id, 41, 30, 5);
  expect(walls).toEqual(wallsOf(id, 41, 30, 5));
  expect(walls).not.toEqual(wallsOf(id, 41, 30, 6));
  expect(survey(walls, 41).cells / (41 * 30)).toSatisfy((open) => open > 0.4 && open < 0.95);
});

test("a perfect maze is a tree, a maze with loops is more, and every room can be reached", () => {
  forBoards((width, height, seed) => {
    const [maze, loops, rooms] = ["maze", "loops", "rooms"].map((id) =>
      survey(wallsOf(id, width, height, seed), width),
    );
    expect(maze.links).toBe(maze.cells - 1);
    expect(loops.links).toBeGreaterThanOrEqual(loops.cells);
    for (const { cells, reached } of [maze, loops, rooms]) expect(reached).toBe(cells);
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { ALGORITHM_IDS } from "../../src/algorithms/options.ts";
import { readFiles } from "../../src/formats/read.ts";
import { writeFiles } from "../../src/formats/write.ts";
import { createFinder, findDistances, findPath, readScene } from "../../src/index.ts";
import { refusalOf } from "../../src/queries/refusal.ts";
import { anyPick, holds, picked } from "../algorithms/cases.ts";
import { boardArcs, checkResult } from "../algorithms/checker.ts";

const at = (x, y) => ({ x, y });

function fileOf(rows) {
  const text = ["type octile", `height ${rows.length}`, `width ${rows[0].length}`, "map", ...rows, ""].join("\n");
  return { name: "lake.map", bytes: new TextEncoder().encode(text) };
}

const boardOf = async (rows) => (await readScene([fileOf(rows)])).scene.map;

test.each(ALGORITHM_IDS)("%s keeps to land, or to water, as it starts", async (algorithm) => {
  const row = fc.array(fc.constantFrom(".", ".", "W", "W", "W", "@"), { minLength: 6, maxLength: 6 });
  for (const cells of fc.sample(fc.array(row, { minLength: 5, maxLength: 5 }), { seed: 3, numRuns: 12 })) {
    const board = await boardOf(cells.map((letters) => letters.join("")));
    const letters = cells.flat();
    const places = letters.flatMap((letter, cell) => (letter === "@" ? [] : [at(cell % 6, Math.floor(cell / 6))]));
    for (const rules of [{ moves: 4 }, { moves: 6 }, { moves: 8 }, { moves: 8, cutCorners: true }]) {
      if (algorithm === "jps" && refusalOf(board, { ...rules, algorithm })) continue;
      const arcs = [".", "W"].flatMap((open) =>
        boardArcs({
          width: 6,
          height: 5,
          costs: letters.map((letter) => (letter === open ? 1 : Infinity)),
          ...rules,
        }),
      );
      const finder = createFinder(board, { ...rules, algorithm });
      holds(8, anyPick, anyPick, (one, other) => {
        const ends = [picked(places, one), picked(places, other)];
        checkResult(arcs, ...ends, finder.findPath(...ends));
      });
    }
  }
});

test("water reads as a wall, and an edit makes it land", async () => {
  const board = await boardOf([".W."]);
  expect(board.costAt(at(1, 0))).toBe(Infinity);
  expect(findDistances(board, at(0, 0)).reached).toEqual([at(0, 0)]);
  expect(findPath(board, at(0, 0), at(2, 0), { algorithm: "jps" }).status).toBe("unreachable");
  board.setCost(at(1, 0), 1);
  expect(findPath(board, at(0, 0), at(2, 0), { algorithm: "jps" }).cost).toBe(2);
});

test("a Moving AI map and a scene file keep water, and another format says that it does not", async () => {
  const { scene } = await readFiles([fileOf([".WW", "@.."])]);
  for (const name of ["out.map", "out.json"]) {
    const { files, warnings } = await writeFiles(scene, undefined, name);
    expect(warnings).toEqual([]);
    expect(findPath((await readScene(files)).scene.map, at(1, 0), at(2, 0)).cost).toBe(1);
  }
  const { warnings } = await writeFiles(scene, undefined, "out.csv");
  expect(warnings.map(({ message }) => message)).toContain("Water becomes part of the walls.");
});

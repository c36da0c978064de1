import { expect, test } from "vitest";
import { readFiles } from "../../src/formats/read.ts";
import { costsOf, edgesOf, file, read, X } from "./reading.ts";

const COSTS = [
  [1, 250, 3, 4],
  [5, 0, 7.5, 8],
];
const BOARD = [
  [1, 250, 3, 4],
  [5, X, 7.5, 8],
];

test.each(
  Object.entries({
    "JSON on one line": JSON.stringify(COSTS),
    "JSON with a number to a line": JSON.stringify(COSTS, null, 2),
    Python: "# costs\ngrid = [[1, 250, 3, 4],  # top\n        [5, 0, 7.5, 8]]\n",
    NumPy: "array([[1. , 250. , 3. , 4. ],\n       [5. , 0. , 7.5, 8. ]], dtype=float32)",
    "NumPy's print": "[[1. 250. 3. 4.]\n [5. 0. 7.5 8.]]",
    TypeScript: "\ufeffconst grid: number[][] = [[1, 250, 3, 4], [5, 0, 7.5, 8]];\r\n",
    C: "float grid[2][4] = {{1, 250, 3, 4}, {5, 0, 7.5, 8}};",
  }),
)("an array in %s is a board, whatever the file's name", async (_, text) => {
  expect(costsOf(await read(text))).toEqual(BOARD);
  expect(costsOf(await readFiles([file(text, "level.json")]))).toEqual(BOARD);
});

test("a list of tuples is a list of edges", async () => {
  expect(edgesOf(await read(`edges = [('A', "O'Hare (1)", 4), ("O'Hare (1)", 'C', 1)]`))).toEqual([
    ["A", "O'Hare (1)", 4],
    ["O'Hare (1)", "C", 1],
  ]);
});

test("a list of strings is a maze", async () => {
  expect(costsOf(await read('["#S.#", "#.E#"]'))).toEqual([
    [X, 1, 1, X],
    [X, 1, 1, X],
  ]);
});

test("a fault is placed by its line and its row", async () => {
  await expect(read("\n[[1,2,3,4],[1,2,3,4],\n\n[1,2,3,4],[1,null,3,4]]")).rejects.toThrow(
    'line 4: In row 4 of the array: Column 2 holds "null"',
  );
});

test("a second array is not dropped", async () => {
  await expect(read("[[1,2,3,4],[5,6,7,8]] [[1,2,3,4]]")).rejects.toThrow(/holds more than rows/);
});

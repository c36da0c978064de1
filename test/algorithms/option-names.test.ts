import { expect, test } from "vitest";
import { Board, createFinder, findAllPairs, findDistances, findPath, Graph, readScene } from "../../src/index.ts";

const graph = Graph.fromEdges([["A", "B", 1]]);
const CALLS = Object.entries({
  findPath: (options) => findPath(graph, "A", "B", options),
  createFinder: (options) => createFinder(graph, options),
  findDistances: (options) => findDistances(graph, "A", options),
  findAllPairs: (options) => findAllPairs(graph, options),
  fromEdges: (options) => Graph.fromEdges([], options),
  fromCosts: (options) => Board.fromCosts(1, 1, [1], options),
  readScene: (options) => readScene([{ name: "a.txt", bytes: new TextEncoder().encode("A B 1") }], options),
});

test.each(CALLS)("%s names an option that it cannot take", async (_, call) => {
  for (const [options, message] of [
    [{ algoritm: "astar" }, /no option algoritm\. Choose from \w/],
    [null, /options are null/],
    [{ onProgress: true }, /option onProgress/],
  ]) {
    const refusal = { name: "InputError", message: expect.stringMatching(message) };
    await expect(async () => call(options)).rejects.toMatchObject(refusal);
  }
  expect(await call({ unset: undefined })).toBeDefined();
});

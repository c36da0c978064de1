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

const file = { name: "a.csv", bytes: new TextEncoder().encode("1,1,1") };

test.each([
  [() => Board.fromCosts(1, 1, { length: {} }), /but got \{\}/],
  [() => findDistances(graph, new Set(["A"])), /^a Set is not the name/],
  [() => findPath(graph, 1n, "A"), /no node "1"/],
  [() => Graph.fromEdges([], { nodes: 5 }), /nodes cannot be 5\. Give a list/],
  [() => Graph.fromEdges([], { positions: new Map() }), /positions cannot be a Map\. .*Object\.fromEntries/],
  [() => readScene([file], { as: { id: "matrix" } }), /as cannot be \{"id":"matrix"\}/],
  [() => readScene([file], { wall: [{}] }), /wall cannot be \[\{\}\]/],
])("a value of the wrong sort is named: %#", async (call, message) => {
  await expect(async () => call()).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});

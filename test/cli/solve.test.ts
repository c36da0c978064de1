import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { linkFragmentOf } from "../../src/formats/saved/link.ts";
import { findPath, Graph } from "../../src/index.ts";
import { loadKind } from "../../src/scene/kinds.ts";
import { VERSION_1_SCENES } from "../formats/saved/version-1-scenes.ts";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";
import { MAPS } from "./maps.ts";

inFolderWith(MAPS);

test("--json prints the library's result and nothing else", async () => {
  const graph = Graph.fromEdges([
    ["A", "C", 10],
    ["A", "B", 4],
    ["B", "C", 1],
    ["D", "A", 1],
  ]);
  const { status, stdout, stderr } = await pathfront("solve edges.txt --from A --to C --json");
  expect([status, JSON.parse(stdout)]).toEqual([0, findPath(graph, "A", "C")]);
  expect(stderr).toContain("directed");
});

test("a person gets the cost and the route", async () => {
  const { stdout } = await pathfront("solve edges.txt --from A --to C");
  expect(stdout).toBe("Cost 5 · 2 steps · 3 settled\nA → B → C\n");
});

test.each([
  ["maze.txt", 6],
  ["maze.txt --to 0,2", 2],
  ["room.map --from 0,0 --to 2,2", 4],
  ["room.map --from 0,0 --to 2,2 --cut-corners", 2 + Math.SQRT2],
  ["room.map --from 0,0 --to 3,2 --moves 4", 5],
  ["room.map --from 3,2 --to (3,2)", 0],
  ["room.map --from 0,0 --to 3,0 --algorithm astar --queue pairing --heuristic euclidean --weight 0.5", 3],
  ["edges.txt --from C --to D --undirected", 6],
  ["negative.txt --from A --to D --algorithm bellman-ford", 5],
  ["negative.txt --from A --to D --allow-negative", 6],
  ["bits.csv --from 0,0 --to 2,0 --wall 1", 6],
  ["bits.csv --from 0,0 --to 2,0 --wall 1 --wall 9", 6],
  ["robot/floor.yaml --from 0,1 --to 4,1", 4],
  ["robot/copied.yaml --from 0,1 --to 4,1", 4],
])("solve %s costs %d", async (args, cost) => {
  expect((await jsonOf(`solve ${args}`)).cost).toBeCloseTo(cost, 9);
});

test("standard input may be a map, gzipped or not, or a link", async () => {
  await loadKind("streets");
  const link = `https://example.org/${linkFragmentOf(VERSION_1_SCENES.streets)}\n`;
  expect((await jsonOf("solve -", { input: MAPS["maze.txt"] })).cost).toBe(6);
  expect((await jsonOf("solve -", { input: gzipSync(MAPS["maze.txt"]) })).cost).toBe(6);
  expect((await jsonOf("solve -", { input: link })).cost).toBe(19.75);
});

test("a link's own options hold until a flag overrides them", async () => {
  await pathfront("convert room.map room.json --from 0,0 --to 2,2 --cut-corners --algorithm greedy");
  const link = (await pathfront("convert room.json - --format link")).stdout.trim();
  expect(await jsonOf(`solve ${link}`)).toMatchObject({ cost: 2 + Math.SQRT2, guaranteed: false });
  expect(await jsonOf(`solve ${link} --no-cut-corners --algorithm astar`)).toMatchObject({ cost: 4, guaranteed: true });
});

test("names may hold commas or look like numbers", async () => {
  const input = 'from,to,cost\n"1,2",007,1\n007,-7,1\n7,-7,9\n';
  expect((await jsonOf("solve - --from 1,2 --to -7", { input })).path).toEqual(["1,2", "007", "-7"]);
});

test("a place in the south-west snaps to its street", async () => {
  const result = await jsonOf("solve town.osm --from -33.4501,-70.6601 --to 3");
  expect(result.path).toEqual(["1", "2", "3"]);
  expect((await pathfront("solve town.osm --from 1 --to 2")).stdout).toMatch(/^Cost 111.195\d* m/);
  expect((await pathfront("solve town.osm --from 2 --to 1 --profile foot --cost time")).stdout).toMatch(
    /^Cost [\d.]+ s/,
  );
});

test("a robot's route is also given in metres", async () => {
  expect((await pathfront("solve robot/floor.yaml --from 0,1 --to 4,1")).stdout).toMatch(/^Cost 4 · 2.000 m · 4 steps/);
});

test("a route that may not be the cheapest says so", async () => {
  const { stdout } = await pathfront("solve edges.txt --from A --to C --algorithm bfs");
  expect(stdout).toMatch(/^Cost 10 .*\nNot guaranteed/);
});

test.each([
  ["sealed.txt", "unreachable", /^No route: walls/],
  ["edges.txt --from C --to A", "unreachable", /against the direction/],
  ["town.osm --from 3 --to 1", "unreachable", /one-way/],
  ["robot/floor.yaml --from 0,1 --to 4,1 --radius 0.6", "unreachable", /radius of 0.6 m/],
  ["cycle.txt --from A --to D --algorithm bellman-ford", "negative-cycle", /(B → C → B|C → B → C)/],
])("solve %s exits 1 and says why", async (args, outcome, reason) => {
  expect(await pathfront(`solve ${args}`)).toMatchObject({ status: 1, stdout: expect.stringMatching(reason) });
  expect((await jsonOf(`solve ${args}`)).status).toBe(outcome);
});

test("control characters in names do not reach a terminal, and survive in JSON", async () => {
  const name = "\u001b[2J\u009b\u202e";
  const input = `from,to,cost\nA,x${name}x,1\nx${name}x,B,1\n`;
  for (const args of [
    "solve - --from A --to B",
    "solve - --from A --to B --format csv",
    "solve - --from A --to Z",
    "table - --from A",
  ]) {
    const { stdout, stderr } = await pathfront(args, { input, isTTY: true });
    expect(stdout + stderr).toMatch(/x.*\[2J/);
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
  expect((await jsonOf("solve - --from A --to B", { input })).path[1]).toBe(`x${name}x`);
});

test("the route is exported to standard output or a file", async () => {
  const { stdout } = await pathfront("solve edges.txt --from A --to C --format csv");
  expect(stdout).toBe("step,node,distance\r\n0,A,0\r\n1,B,4\r\n2,C,5\r\n");
  const { cost } = await jsonOf("solve town.osm --from 1 --to 3 --output route.geojson");
  expect(JSON.parse(readFileSync("route.geojson", "utf8")).features[0].properties.cost).toBeCloseTo(cost, 9);
});

test("nothing is exported without a route, or over the map", async () => {
  expect((await pathfront("solve sealed.txt -o route.csv")).status).toBe(1);
  expect(existsSync("route.csv")).toBe(false);
  writeFileSync("edges.csv", "A,B,1\n");
  expect((await pathfront("solve edges.csv --from A --to B -o edges.csv")).status).toBe(2);
  expect(readFileSync("edges.csv", "utf8")).toBe("A,B,1\n");
});

test("--moves 6 solves a board as hexagons", async () => {
  const { status, stdout } = await pathfront("solve maze.txt --moves 6 --json");
  expect([status, JSON.parse(stdout).cost]).toEqual([0, 5]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findPath, readScene } from "../../src/index.ts";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";

const portals = readFileSync(new URL("../fixtures/version-2/portals.json", import.meta.url));
const sceneWith = (change) => {
  const scene = JSON.parse(String(portals));
  change(scene);
  return JSON.stringify(scene);
};

inFolderWith({
  "yard.txt": "S...#E\n....#.\n.#..#.\n",
  "roads.txt": "A B 4\nA C 1\nC D 1\nZ A 1\n",
  "portals.json": portals,
});

test("--or-to adds an end, and of a repeated --to the last wins", async () => {
  expect((await jsonOf("solve roads.txt --from A --to D --or-to B")).path).toEqual(["A", "C", "D"]);
  expect((await jsonOf("solve roads.txt --from A --to B --or-to D --or-to Z")).path).toEqual(["A", "C", "D"]);
  expect((await jsonOf("solve roads.txt --from A --to D --to B")).path).toEqual(["A", "B"]);
  const { status, stdout } = await pathfront("solve roads.txt --from B --to Z --or-to D");
  expect([status, stdout]).toEqual([1, "No route: none of the 2 ends can be reached.\n"]);
});

test("--closest answers with a partial route, also for an end on a wall", async () => {
  expect((await pathfront("solve yard.txt")).status).toBe(1);
  expect((await pathfront("solve yard.txt --to 4,0")).status).toBe(2);
  const { status, stdout } = await pathfront("solve yard.txt --to 4,0 --closest");
  expect([status, stdout]).toEqual([0, expect.stringContaining("3,0 is the nearest cell")]);
  expect(await jsonOf("solve yard.txt --closest --size 2")).toMatchObject({ status: "partial", cost: 2 });
  expect((await pathfront("solve roads.txt --from A --to Z --closest")).stderr).toContain("closest needs a board");
});

test("ch says so where A* answers in its place", async () => {
  const pillars = `${".".repeat(999)}\n${".#.".repeat(333)}\n${".".repeat(999)}\n`.repeat(333);
  const line = "solve - --from 0,0 --to 2,0 --algorithm ch";
  const { stdout, stderr } = await pathfront(line, { input: pillars });
  expect([stdout, stderr]).toEqual([expect.stringContaining("Cost 2"), expect.stringContaining("A* answers")]);
  expect((await pathfront("solve yard.txt --to 2,0 --algorithm ch")).stderr).not.toContain("A*");
});

test("--smooth gives waypoints in every output", async () => {
  const line = "solve yard.txt --to 3,0 --smooth";
  const waypoints = [0, 3].map((x) => ({ x, y: 0 }));
  expect((await pathfront(line)).stdout).toContain("\nWaypoints: 0,0 → 3,0\n");
  expect((await jsonOf(line)).waypoints).toEqual(waypoints);
  expect(JSON.parse((await pathfront(`${line} --format json`)).stdout).waypoints).toEqual(waypoints);
  const { stdout } = await pathfront(`${line} --format csv`);
  expect(
    stdout
      .trim()
      .split(/\s+/)
      .map((row) => row.split(",").at(-1)),
  ).toEqual(["waypoint", "1", "0", "0", "1"]);
});

test.each([
  ["solve yard.txt --size 0", "a whole number, 1 or more"],
  ["solve yard.txt --size 4", "No such unit fits on a 6 × 3 board"],
  ["convert yard.txt out.json --size 4", "No such unit fits"],
  ["solve yard.txt --size 2", "The end 5,0 has no room for a unit of size 2"],
])("%s is refused", async (line, cause) => {
  expect(await pathfront(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("a saved scene's portals, size and smoothing hold, unless a flag says otherwise", async () => {
  const { scene } = await readScene([{ name: "portals.json", bytes: portals }]);
  const result = findPath(scene.map, scene.start, scene.end, scene.options);
  expect(result).toMatchObject({ cost: 0.5, waypoints: [scene.start, scene.end] });
  expect(await jsonOf("solve portals.json")).toEqual(result);
  expect((await pathfront("solve portals.json")).stdout).toContain("1 portal");
  expect((await jsonOf("solve portals.json --from 1,0 --to 0,0")).cost).toBe(5);
  expect(await jsonOf("solve portals.json --from 1,0 --to 0,0 --size 1 --no-smooth")).toEqual({
    ...findPath(scene.map, scene.end, scene.start),
    cost: 1,
  });
});

test("a format that cannot hold them says so", async () => {
  const { stderr } = await pathfront("convert portals.json out.csv");
  expect(stderr).toContain("leaves out 2 portals");
  expect(stderr).toContain("size 2, smooth true");
});

test.each([
  [(scene) => scene.map.portals.to.fill(6), "map.portals.to"],
  [(scene) => scene.map.portals.cost.fill(-1), "map.portals.cost"],
  [(scene) => scene.map.portals.cost.pop(), "map.portals.cost"],
  [(scene) => Object.assign(scene.map.portals, { from: [0, 0], to: [1, 1] }), "two portals from 0 to 1"],
  [(scene) => Object.assign(scene.options, { size: 3 }), "No such unit fits"],
])("a scene with fault %# is refused by name", async (change, cause) => {
  expect((await pathfront("solve -", { input: sceneWith(change) })).stderr).toContain(cause);
});

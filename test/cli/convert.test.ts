import {
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";
import { MAPS } from "./maps.ts";

inFolderWith(MAPS);

test.each([
  ["maze.txt", "out.json", "", 6],
  ["maze.txt", "out.json.gz", "", 6],
  ["maze.txt", "out.png", "--from 0,0 --to 2,0", 6],
  ["maze.txt", "out.txt --format link", "", 6],
  ["edges.txt", "out.dot", "--from A --to C", 5],
  ["edges.txt --undirected --from C --to A", "out.json", "", 5],
  ["robot/floor.yaml", "out.yaml", "--from 0,1 --to 4,1", 4],
])("%s converted to %s gives the same answer", async (input, output, endpoints, cost) => {
  expect(await pathfront(`convert ${input} ${output}`)).toMatchObject({ status: 0, stdout: "" });
  expect((await jsonOf(`solve ${output.split(" ")[0]} ${endpoints}`.trim())).cost).toBe(cost);
});

test("standard output takes a scene file, but not a pair of files", async () => {
  const { stdout } = await pathfront("convert - -", { input: MAPS["maze.txt"] });
  expect((await jsonOf("solve -", { input: stdout })).cost).toBe(6);
  expect(await pathfront("convert robot/floor.yaml - --format ros")).toMatchObject({ status: 2, stdout: "" });
});

test("what the target cannot hold is warned of", async () => {
  expect((await pathfront("convert maze.txt out.map")).stderr).toMatch(/^Warning: .*start/m);
});

test("the input is never written over, under any name", async () => {
  symlinkSync("edges.txt", "soft.csv");
  linkSync("edges.txt", "hard.csv");
  for (const output of ["edges.txt", "robot/../edges.txt", "soft.csv", "hard.csv"]) {
    expect((await pathfront(`convert edges.txt ${output}`)).stderr).toContain("would destroy the input");
  }
  expect(readFileSync("edges.txt", "utf8")).toBe(MAPS["edges.txt"]);
});

test("the input's companion is not written over by the output's", async () => {
  expect((await pathfront("convert robot/floor.yaml robot/floor.yml")).stderr).toMatch(/destroy the input .*floor.pgm/);
  expect(existsSync("robot/floor.yml")).toBe(false);
});

test("a refusal or a failed write leaves the folder as it was", async () => {
  writeFileSync("old.map", "old");
  mkdirSync("pair.pgm");
  const before = readdirSync(".");
  for (const args of [
    "edges.txt old.map",
    "maze.txt out.xyz",
    "maze.txt absent/out.json",
    "robot/floor.yaml pair.yaml",
  ]) {
    expect((await pathfront(`convert ${args}`)).status, args).toBe(2);
  }
  expect(readdirSync(".")).toEqual(before);
  expect(readFileSync("old.map", "utf8")).toBe("old");
});

test("an output that exists is replaced through its link, and keeps its permissions", async () => {
  writeFileSync("real.json", "old", { mode: 0o600 });
  symlinkSync("real.json", "link.json");
  await pathfront("convert maze.txt link.json");
  expect(JSON.parse(readFileSync("real.json", "utf8")).version).toBe(1);
  expect(lstatSync("real.json").mode & 0o777).toBe(0o600);
});

import {
  chmodSync,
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
import { writeSceneFile } from "../../src/formats/saved/scene-file.ts";
import { Board } from "../../src/index.ts";
import { layersOf } from "../../src/scene/board/layers.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";
import { MAPS } from "./maps.ts";

const floor = sceneOf("Floor", layersOf(Board.fromCosts(2, 1, [1, 1])));

inFolderWith({
  ...MAPS,
  "placed.dot": 'digraph { a [pos="0,0"]; b [pos="1,1"]; a -> b }',
  "queries.json": writeSceneFile({ ...floor, queries: [{ start: 0, end: 1, cost: 1 }] }),
});

const contents = () =>
  readdirSync(".", { withFileTypes: true }).map((entry) => [
    entry.name,
    entry.isFile() && readFileSync(entry.name, "latin1"),
  ]);

async function expectRefusal(args, reason) {
  const before = contents();
  expect(await pathfront(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  expect(contents()).toEqual(before);
}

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

const PAIRS = [
  ["room.map", "out.yaml", "out.pgm"],
  ["room.map", "out.yaml.gz", "out.pgm"],
  ["placed.dot", "out.gr", "out.co"],
  ["placed.dot", "out.gr.gz", "out.co"],
  ["queries.json", "out.map", "out.map.scen"],
];

test.each(PAIRS)("%s as %s spares an %s that nobody named", async (input, output, companion) => {
  writeFileSync(companion, "mine");
  await expectRefusal(`convert ${input} ${output}`, `would destroy ${companion}`);
});

test.each(PAIRS)("%s as %s replaces an earlier pair", async (input, output, companion) => {
  await pathfront(`convert ${input} ${output}`);
  const written = readFileSync(companion);
  writeFileSync(companion, "earlier");
  expect((await pathfront(`convert ${input} ./${output}`)).status).toBe(0);
  expect(readFileSync(companion)).toEqual(written);
});

test.each(["image: other.pgm\nresolution: 1\nfree_thresh: 0.2\n", "name: not a map\n", ""])(
  "an OUT that does not name the picture is no pair with it: %j",
  async (settings) => {
    writeFileSync("out.yaml", settings);
    writeFileSync("out.pgm", "mine");
    await expectRefusal("convert room.map out.yaml", "would destroy out.pgm");
  },
);

test.each(["out.gr", "out.gr.gz"])(
  "a graph without positions takes away the .co of the %s it replaces",
  async (output) => {
    await pathfront(`convert placed.dot ${output}`);
    expect((await pathfront(`convert edges.txt ${output}`)).stderr).toContain("Removed out.co");
    expect((await jsonOf(`solve ${output} --from 1 --to 2`)).cost).toBe(5);
  },
);

test("a .co that belongs to no graph being replaced is neither removed nor adopted", async () => {
  writeFileSync("out.co", "p aux sp co 1\nv 1 0 0\n");
  await expectRefusal("convert edges.txt out.gr", "would pair it with out.co");
});

test("a scenario that is left beside a new map is warned of", async () => {
  expect((await pathfront("convert queries.json out.map")).stderr).not.toContain("earlier map");
  expect((await pathfront("convert room.map out.map")).stderr).toContain("out.map.scen is for an earlier map");
});

test.each([
  ["convert room.map out.yaml", "convert maze.txt out.yaml", "out.yaml"],
  ["convert room.map out.yaml", "convert maze.txt out.yaml", "out.pgm"],
  ["convert placed.dot out.gr", "convert edges.txt out.gr", "out.co"],
  ["convert edges.txt out.csv", "solve maze.txt --output out.csv", "out.csv"],
])("after %s, %s leaves a read-only %s alone, even for root", async (first, second, locked) => {
  await pathfront(first);
  chmodSync(locked, 0o444);
  await expectRefusal(second, `${locked} is read-only`);
});

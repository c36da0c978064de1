import { expect, test } from "vitest";
import { inFolderWith, pathfront } from "./command.ts";

const MAP = "type octile\nheight 1\nwidth 2\nmap\n..\n";

inFolderWith({
  "grey.pgm": "P2 3 3 255\n250 34 250\n250 34 250\n250 250 250\n",
  "hall.map": MAP,
  "room.map": MAP,
  "room.scen": "version 1\n0 maps/room.map 2 1 0 0 1 0 1\n",
});

test("a picture of two tones is solved as costs with a warning, and as a maze on request", async () => {
  const costs = await pathfront("solve grey.pgm --from 0,0 --to 2,0 --json");
  expect(JSON.parse(costs.stdout).cost).toBe(284);
  expect(costs.stderr).toMatch(/^Warning: .*--as maze/m);
  const maze = await pathfront("solve grey.pgm --from 0,0 --to 2,0 --json --as maze");
  expect(JSON.parse(maze.stdout).cost).toBe(6);
  expect(maze.stderr).not.toContain("Warning");
});

test("check warns of a scenario that names another map, if the map has a name", async () => {
  const other = await pathfront("check hall.map room.scen");
  expect(other).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Warning: .*made for "room.map"/m) });
  expect((await pathfront("check room.map room.scen")).stderr).not.toContain("Warning");
  expect((await pathfront("check - room.scen", { input: MAP })).stderr).not.toContain("Warning");
});

test("a link is found in a sentence", async () => {
  const link = (await pathfront("convert room.map - --format link --from 0,0 --to 1,0")).stdout.trim();
  expect(JSON.parse((await pathfront(["solve", `See (${link}), thanks.`, "--json"])).stdout).cost).toBe(1);
});

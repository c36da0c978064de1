import { expect, test } from "vitest";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";

const MAP = "type octile\nheight 1\nwidth 2\nmap\n..\n";

inFolderWith({
  "grey.pgm": "P2 3 3 255\n250 34 250\n250 34 250\n250 250 250\n",
  "hill.asc": "ncols 2\nnrows 1\ncellsize 10\n1 2\n",
  "roads.csv": "from,to,distance,time\nA,B,4,9\n",
  "grid.txt": "(0, 0) (0, 1) {'weight': 2}\n",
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

const [ROADS, ROOM, HILL] = ["roads.csv --from A --to B", "room.map --from 0,0", "hill.asc --from 0,0 --to 1,0"];

test.each([
  [`solve ${HILL} --as matrix --cost time`, /--cost is not used/],
  [`solve ${ROADS} --cost time`, /--cost is not used.*--cost-from/],
  [`solve ${ROADS} --wall 4`, /--wall is not used/],
  [`solve ${ROADS} --profile bike`, /--profile is not used/],
  [`solve ${ROADS} --ignore-restrictions`, /--ignore-restrictions is not used/],
  [`solve ${ROADS} --size 2`, /--size is not used/],
  [`solve ${ROADS} --weight 2`, /--weight is not used, as Dijkstra has none/],
  [`solve ${ROADS} --algorithm bfs --queue pairing`, /--queue is not used/],
  [`solve ${HILL} --moves 4 --cut-corners`, /--cut-corners is not used/],
  [`table ${ROOM} --undirected`, /--undirected is not used/],
  [`table ${ROOM} --algorithm astar --heuristic octile`, /--heuristic is not used/],
  [`reach ${ROOM} --budget 1 --smooth`, /--smooth is not used/],
  ["check room.map room.scen --smooth", /--smooth is not used/],
])("%s answers, and warns of the flag that has no bearing", async (args, warning) => {
  expect(await pathfront(args)).toMatchObject({ status: 0, stderr: expect.stringMatching(warning) });
});

test.each([
  `solve ${HILL} --cost distance --wall 7 --cut-corners --algorithm astar --weight 2 --queue pairing`,
  `solve ${ROADS} --undirected --no-ignore-restrictions --no-smooth`,
  "check room.map room.scen --heuristic octile",
])("%s gives no warning", async (args) => {
  expect((await pathfront(args)).stderr).not.toContain("Warning");
});

test("a node that is a tuple may be given as Python prints it", async () => {
  expect((await pathfront(["solve", "grid.txt", "--from", "(0, 0)", "--to", "0,1"])).stdout).toMatch(/^Cost 2 /);
});

test.each(["0\t0\n1\t0\n", "0;0\n1;0\n", '"0","0"\n"1","0"\n'])(
  "a list of places may be two columns: %j",
  async (input) => {
    expect(await jsonOf("matrix room.map --points -", { input })).toEqual([
      [0, 1],
      [1, 0],
    ]);
  },
);

test("a comment may stand above JSON", async () => {
  const input = '// roads\n{"type": "LineString", "coordinates": [[0, 0], [0.001, 0]]}';
  expect((await jsonOf("solve - --from 1 --to 2", { input })).cost).toBeCloseTo(111.195, 3);
});

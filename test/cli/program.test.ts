import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { version } from "../../package.json";
import { ALGORITHM_IDS } from "../../src/algorithms/options.ts";
import { FORMATS } from "../../src/formats/catalogue.ts";
import { inFolderWith, pathfront } from "./command.ts";
import { MAPS } from "./maps.ts";

const query = (cost) => `0\troom.map\t4\t3\t0\t0\t3\t0\t${cost}\n`;

inFolderWith({
  ...MAPS,
  "room.scen": `version 1\n${query(3).repeat(3)}`,
});

test.each([
  ["solve", /missing required argument 'FILE'/],
  ["slove maze.txt", /neither a command nor a file.*reach, matrix/],
  ["solve maze.txt --algoritm bfs", /Did you mean --algorithm/],
  ["solve maze.txt --algorithm quantum", /dijkstra, bfs/],
  ["solve maze.txt --moves 5", /4, 6 or 8/],
  ["solve maze.txt --weight 0x10", /a number, 0 or more/],
  ["solve maze.txt --radius -1", /a number, 0 or more/],
  ["solve maze.txt maze.txt", /too many arguments/],
  ["solve absent.map --json", /Cannot read absent.map: no such file/],
  ["solve robot", /Cannot read robot: .*directory/],
  ["solve https://example.org/arena.map", /no #scene=/],
  ["solve #scene=H4sIAAAA", /cut short or damaged/],
  ["solve room.map --to 0,0", /no start. Give --from with x,y/],
  ["solve room.map --from 0, --to 0,0", /--from "0," is not a cell/],
  ["solve room.map --from 0,0 --to 4,0", /4,0 is off the board/],
  ["solve room.map --from 0,0.5 --to 0,0", /not a cell/],
  ["solve room.map --from 1,1 --to 0,0", /on a wall/],
  ["solve robot/floor.yaml --from 2,1 --to 0,1 --radius 0.6", /too near a wall.*--radius/],
  ["convert maze.txt robot/ --format maze", /name of a file/],
  ["solve edges.txt --from A --to Z", /no node "Z"/],
  ["solve negative.txt --from A --to D", /negative edge.*bellman-ford/],
  ["solve town.osm --from 10,10 --to 1", /km from the nearest street/],
  ["solve bits.csv --from 0,0 --to 2,0", /--wall/],
  ["solve maze.txt --format geojson", /needs a street map/],
  ["solve maze.txt --format csv --json", /--output/],
  ["solve maze.txt -o route.xyz", /--format/],
  ["table edges.txt", /--from/],
  ["check edges.txt room.scen", /needs a board/],
  ["check maze.txt room.scen", /4 × 3/],
  ["bits.csv --no-open", /--wall/],
  ["--port 70000", /0 to 65535/],
  ["--algorithm bfs --no-open", /Give a FILE/],
])("%s exits 2 with a short message", async (args, message) => {
  const { status, stdout, stderr } = await pathfront(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a missing companion is named", async () => {
  rmSync("robot/floor.pgm");
  expect(await pathfront("solve robot/floor.yaml")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/floor.pgm/),
  });
});

test("a file past the limit is refused", async () => {
  writeFileSync("huge.map", "");
  truncateSync("huge.map", 257 * 2 ** 20);
  expect((await pathfront("solve huge.map")).stderr).toContain("limit of 256 MB");
});

test("--version and --help answer on standard output", async () => {
  expect(await pathfront("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  const { status, stdout } = await pathfront("solve --help");
  expect(status).toBe(0);
  const formats = FORMATS.filter((format) => format.reader).map((format) => format.id);
  for (const id of [...ALGORITHM_IDS, ...formats]) expect(stdout).toMatch(new RegExp(`^  ${id} +\\S`, "m"));
});

test("check allows 0.01, and names the line of each failure", async () => {
  expect(await pathfront("check room.map room.scen --json")).toMatchObject({
    status: 0,
    stdout: '{"total":3,"failed":0}\n',
  });
  const onWall = "0 room.map 4 3 1 1 0 0 2\n";
  const input = `version 1\n${query(3.01)}${query(2.99)}${query(3.02)}${onWall}`;
  const { status, stdout, stderr } = await pathfront("check room.map - --algorithm dijkstra", { input });
  expect([status, stdout]).toEqual([1, "2 of 4 passed with Dijkstra, 2 failed\n"]);
  expect(stderr).toMatch(/line 4: 0,0 to 3,0 should cost 3.02, but the route found costs 3.\n.*line 5: .* is a wall/);
});

test("check takes an algorithm that suits its flags", async () => {
  expect((await pathfront("check room.map room.scen --moves 4")).stdout).toBe("3 of 3 passed with A*, 0 failed\n");
});

test("slow work shows progress on a terminal, and only there", async () => {
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  expect((await pathfront("check room.map room.scen", { isTTY: true })).stderr).toContain("Checking 66%\r\u001b[K");
  expect((await pathfront("check room.map room.scen")).stderr).not.toContain("%");
});

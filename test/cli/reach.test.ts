import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { xmlText } from "../formats/osm/extracts.ts";
import { faultsOf, holds } from "../streets/reach-checker.ts";
import { BLOCK } from "../streets/towns.ts";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";

/** A thousandth of a degree at the equator is 111.2 m. */
const at = (x, y) => [x / 1000, y / 1000];
const lines = (...courses) => JSON.stringify({ type: "MultiLineString", coordinates: courses });
const osm = (nodes, ways) =>
  `<osm>${nodes.map(([x, y], id) => `<node id="${id + 1}" lon="${x / 1000}" lat="${y / 1000}"/>`).join("")}${ways
    .map(
      ([ids, tags], id) =>
        `<way id="${id + 1}">${ids.map((ref) => `<nd ref="${ref}"/>`).join("")}${Object.entries({
          highway: "residential",
          ...tags,
        })
          .map(([k, v]) => `<tag k="${k}" v="${v}"/>`)
          .join("")}</way>`,
    )
    .join("")}</osm>`;

inFolderWith({
  "roads.txt": "A B 4\nB C 1\nA C 10\nC =D 2\n",
  "loop.txt": "A B 1\nB A -2\nC A 1\n",
  "yard.txt": "S.#E\n..#.\n",
  "ring.geojson": lines([at(0, 0), at(6, 0), at(6, 6), at(0, 6), at(0, 0)], [at(1, 0.3), at(5, 0.3)]),
  "fiji.geojson": lines([
    [179.998, -16.8],
    [-179.998, -16.8],
  ]),
  "a&b.osm": osm(
    [
      [0, 0],
      [2, 0],
      [4, 0],
      [4, 9],
      [-3, 0],
    ],
    [
      [[1, 2, 3], { name: "High Street" }],
      [[3, 4], {}],
      [[5, 1], { oneway: "yes" }],
    ],
  ),
  "names.txt": "\ufeffA\r\n\r\nC \r\n=D\r\n",
});

const geoJson = async (args) => JSON.parse((await pathfront(`reach ${args} --format geojson`)).stdout);

describe("reach", () => {
  test("lists what is within the budget, nearest first, as text, JSON and CSV", async () => {
    expect((await pathfront("reach roads.txt --from A --budget 5")).stdout).toBe(
      "Node  Distance\nA     0\nB     4\nC     5\n",
    );
    expect(await jsonOf("reach yard.txt --budget 0")).toEqual([{ node: { x: 0, y: 0 }, distance: 0 }]);
    expect(await jsonOf("reach yard.txt --budget 99")).toHaveLength(4);
    await pathfront("reach roads.txt --from C --budget 2 -o near.csv");
    expect(readFileSync("near.csv", "utf8")).toBe('node,distance\r\nC,0\r\n"\'=D",2\r\n');
  });

  test.each([
    ["roads.txt --from A", 2, "--budget"],
    ["roads.txt --from A --budget -1", 2, "0 or more"],
    ["roads.txt --budget 1", 2, "--from"],
    ["roads.txt --from A --budget 1 --format geojson", 2, "street map"],
    ["roads.txt --from A --budget 1 --bands", 2, "geojson"],
    ["loop.txt --from A --budget 1 --algorithm bellman-ford --csv", 1, "Negative cycle"],
  ])("%s has no answer", async (args, status, cause) => {
    expect(await pathfront(`reach ${args}`)).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test("an outline ends part-way along a street, and keeps out of a one-way street", async () => {
    const [{ geometry, properties }] = (await geoJson("a&b.osm --from 1 --budget 334")).features;
    expect(faultsOf(geometry)).toEqual([]);
    expect([0, 2, 3, 3.1, -0.1, -2].map((x) => holds(geometry, at(x, 0)))).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(properties).toMatchObject({
      budget: 334,
      unit: "metres",
      attribution: expect.stringContaining("OpenStreetMap"),
    });
  });

  test("a ring road leaves a hole, and a street that joins nothing stays out though it is near", async () => {
    const [{ geometry }] = (await geoJson("ring.geojson --from 1 --budget 9999")).features;
    expect(faultsOf(geometry)).toEqual([]);
    expect(geometry.coordinates.map((rings) => rings.length)).toEqual([2]);
    expect([at(3, 0), at(6, 6), at(3, 3), at(3, 0.3)].map((point) => holds(geometry, point))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("bands lie at round costs, and a budget of nothing still holds the start", async () => {
    const { features } = await geoJson("ring.geojson --from 1 --budget 500 --bands");
    expect(features.map(({ properties }) => properties.budget)).toEqual([500, 400, 300, 200, 100]);
    expect(features.map(({ geometry }) => holds(geometry, at(0, 2.2)))).toEqual([true, true, true, false, false]);
    expect(holds((await geoJson("ring.geojson --from 1 --budget 0")).features[0].geometry, at(0, 0))).toBe(true);
  });

  test.each(["1", "2"])("an outline from node %s is cut at the antimeridian", async (from) => {
    const [{ geometry }] = (await geoJson(`fiji.geojson --from ${from} --budget 999`)).features;
    expect(faultsOf(geometry)).toEqual([]);
    expect([179.9999, -179.9999, 0].map((lon) => holds(geometry, [lon, -16.8]))).toEqual([true, true, false]);
  });
});

describe("matrix", () => {
  test("gives CSV in which names stay text, or JSON", async () => {
    expect((await pathfront("matrix roads.txt --points names.txt")).stdout).toBe(
      'from,A,C,"\'=D"\r\nA,0,5,7\r\nC,,0,2\r\n"\'=D",,,0\r\n',
    );
    expect(await jsonOf("matrix yard.txt --points -", { input: '0,0\n"1,1"\n3,0' })).toEqual([
      [0, 2, null],
      [2, 0, null],
      [null, null, 0],
    ]);
  });

  test.each([
    ["roads.txt", "A\n\nZ", 2, /line 3.*no node "Z"/],
    ["yard.txt", "A", 2, /line 1.*not a cell/],
    ["roads.txt", "\n", 2, /empty/],
    ["missing.txt", "A\n".repeat(4001), 2, /4,001 × 4,001.*16 million/],
    ["loop.txt --algorithm bellman-ford", "A\nB\nC", 1, /Negative cycle/],
  ])("on %s, list %# has no answer", async (args, input, status, cause) => {
    const result = await pathfront(`matrix ${args} --points -`, { input });
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(cause) });
  });
});

describe("a street route", () => {
  test("begins on the very vertex of a separate line, but from beside it on the main network", async () => {
    const status = async (from) => (await pathfront(`solve ring.geojson --from ${from} --to 0.006,0.006`)).status;
    expect([await status("0.0003,0.001"), await status("0.0004,0.001")]).toEqual([1, 0]);
  });

  test("is listed street by street, apart from the summary and the nodes", async () => {
    const { stdout, stderr } = await pathfront("solve a&b.osm --from 1 --to 4 --cost time");
    expect(stdout).toMatch(/^Cost 173\.\d+ s · 3 steps.*\n1 → 2 → 3 → 4\n$/);
    const listed = stderr.trimEnd().split("\n").slice(1);
    expect(listed.map((line) => line.trim().split(/ {2,}/))).toEqual([
      ["445 m", "53 s", "High Street"],
      ["1 km", "2 min", "Unnamed road"],
    ]);
  });

  test("has its legs timed though the cost is distance, also once saved", async () => {
    await pathfront("convert a&b.osm timed.json");
    for (const file of ["a&b.osm", "timed.json"]) {
      const { stderr } = await pathfront(`solve ${file} --from 1 --to 4`);
      expect(stderr).toMatch(/445 m +53 s +High Street\n +1 km +2 min +Unnamed road/);
    }
  });

  test("on a saved scene comes with no empty note", async () => {
    await pathfront("convert a&b.osm saved.json");
    expect((await pathfront("solve saved.json --from 1 --to 2 --json")).stderr).toMatch(/^Cost/);
  });

  test("exports as GPX, which no other map does", async () => {
    const { stdout } = await pathfront("solve a&b.osm --from 1 --to 2 --format gpx");
    expect(stdout).toContain("<name>a&#38;b</name>");
    expect(stdout).toContain('<copyright author="© OpenStreetMap contributors, ODbL">');
    expect(stdout.match(/<trkpt.*/g)).toEqual(['<trkpt lat="0" lon="0"/>', '<trkpt lat="0" lon="0.002"/>']);
    expect((await pathfront("solve roads.txt --from A --to B -o a.gpx")).stderr).toContain("GPX needs");
  });
});

test("reach keeps to turn restrictions, and lists each junction once", async () => {
  const input = xmlText(BLOCK);
  const rows = await jsonOf("reach - --from 1 --budget 999", { input });
  expect(Object.fromEntries(rows.map(({ node, distance }) => [node, Math.round(distance / 111.2)]))).toEqual({
    1: 0,
    2: 1,
    4: 1,
    3: 2,
    6: 3,
    5: 4,
  });
  expect(rows).toHaveLength(6);
  const [{ geometry }] = JSON.parse(
    (await pathfront("reach - --from 1 --budget 200 --format geojson", { input })).stdout,
  ).features;
  expect([at(1.5, 0), at(1, 0.5), at(0.5, 1)].map((point) => holds(geometry, point))).toEqual([true, false, false]);
});

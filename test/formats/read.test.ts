import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { companionsOf } from "../../src/formats/companions.ts";
import { readFiles } from "../../src/formats/read.ts";
import { readScene } from "../../src/formats/read-scene.ts";
import { findPath } from "../../src/index.ts";
import { costsOf, edgesOf, file, RESAVINGS, read, X } from "./reading.ts";

const MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";
const SCEN = "version 1\n0\tmaps/my map.map\t4\t2\t0\t0\t3\t0\t3.00\n";
const GR = "c a comment\np sp 3 2\na 1 2 7\na 2 1 -2\n";
const CO = "c places\np aux sp co 3\nv 1 10 20\nv 3 -5 0\n";

describe.each(Object.entries(RESAVINGS))("saved %s", (_, resave) => {
  test("a Moving AI map and its scenario, in either order", async () => {
    const files = [file(resave(MAP), "a"), file(resave(SCEN), "b")];
    for (const given of [files, files.toReversed()]) {
      const reading = await readFiles(given);
      expect(costsOf(reading)).toEqual([Array(4).fill(1), Array(4).fill(X)]);
      expect(reading.scene).toMatchObject({ world: { moves: 8 }, queries: [{ start: 0, end: 3, cost: 3 }] });
    }
  });

  test("a DIMACS graph and its coordinates", async () => {
    const reading = await readFiles([file(resave(CO), "a"), file(resave(GR), "b")]);
    expect(edgesOf(reading).join(" ")).toBe("1,2,7 2,1,-2");
    expect([...reading.scene.world.positions]).toEqual([10, -20, NaN, NaN, -5, 0]);
  });
});

test.each([
  [[MAP.replace("@OTW", "@OT")], /line 6: The row has 3 cells, but the header gives a width of 4/],
  [[MAP.replace("@OTW", "@O?W")], /line 6: "\?" in column 3/],
  [[MAP.replace("@OTW\n", "")], /ends after 1 row, but the header gives a height of 2/],
  [[`${MAP}....\n`], /line 7: There are more rows/],
  [[MAP, SCEN.replace("4\t2", "2\t4")], /line 2: The query is for a map of 2 × 4/],
  [[MAP, SCEN.replace("3\t0", "4\t0")], /line 2: 4,0 is not a cell/],
  [[SCEN], /Add the .map file/],
  [[GR.replace("a 2 1", "a 2 4")], /line 4: "4" is not a node/],
  [[GR.replace("3 2", "3 5")], /The arcs end after 2/],
  [[GR, CO.replace("co 3", "co 9")], /line 2: The graph has 3 nodes/],
  [[CO], /Add the .gr file/],
  [[""], /empty/],
  [[Buffer.from("A B 1\nB Z\xfcrich 2\n", "latin1")], /line 2: This is not UTF-8 text. Save the file as UTF-8/],
  [[Buffer.from("\ufeffA B 1\n", "utf16le")], /Save text as UTF-8/],
  [[], /one or more files/],
])("%j is refused", async (contents, message) => {
  await expect(readFiles(contents.map((content) => file(content)))).rejects.toThrow(message);
});

test("files that are not used are named, and a companion is chosen by its name", async () => {
  const other = file(SCEN.replace("3.00", "9"), "other.map.scen");
  const { scene, notes } = await readFiles([
    file("Read me", "README"),
    other,
    file(MAP, "a.map"),
    file(SCEN, "a.map.scen"),
  ]);
  expect(scene.queries[0].cost).toBe(3);
  expect(notes.map(({ text }) => text).filter((note) => note.includes("not used"))).toEqual([
    "README not used, as it is no part of a.map",
    "other.map.scen not used, as it is no part of a.map",
  ]);
});

test.each([
  ["my map.map", false],
  ["levels/MY MAP.map.gz", false],
  ["my map.txt", false],
  ["my map.map.txt", false],
  ["my map (1).map", false],
  ["my map 2.map", true],
  ["arena.map", true],
])("a scenario for maps/my map.map, opened with %s, warns: %s", async (name, warns) => {
  const { scene, notes, details } = await readScene([file(MAP, name), file(SCEN, "a.scen")]);
  expect(scene.queries).toHaveLength(1);
  expect(details.some(({ code }) => code === "other-map")).toBe(warns);
  expect(notes.some((note) => note.includes('was made for "my map.map"'))).toBe(warns);
});

test.each([
  ["0,2,0,0\n2,0,3,0\n0,3,0,4\n0,0,4,0\n", "may-be-adjacency", "--as adjacency", { as: "adjacency" }],
  [",A,B\nA,0,0\nB,,0\n", "zero-is-an-edge", "--wall 0", { wall: 0 }],
  ["#ooo#\n#S.E#\n#####\n", "unknown-symbol", "--wall", undefined],
  ["0100\n", "ambiguous", "--wall 1", { wall: 1 }],
])("%j names a flag only in its message, and has any choice as data", async (content, code, flag, options) => {
  const { details } = await readScene([file(content)]).catch((error) => ({ details: [error] }));
  const note = details.find((detail) => detail.code === code);
  expect(note.message).toContain(flag);
  expect(note.text).not.toContain("--");
  expect(note.choices[0]?.options).toEqual(options);
});

test("a graph's coordinates are looked for beside it", async () => {
  expect(await companionsOf(file(GR, "maps/rome.gr"))).toEqual([{ path: "rome.co", required: false }]);
  expect(await companionsOf(file(MAP, "a.map"))).toEqual([]);
});

test("options that do not fit are refused or noted", async () => {
  await expect(read(MAP, { as: "jpeg" })).rejects.toThrow(/no format "jpeg". Choose one of .*matrix, edges/);
  await expect(read(MAP, { radius: 0.2 })).rejects.toThrow(/needs a robot map/);
});

describe("gzip", () => {
  const packed = gzipSync(MAP);

  test("is recognised by content, in one member or several", async () => {
    const joined = Buffer.concat([gzipSync(MAP.slice(0, 9)), gzipSync(MAP.slice(9))]);
    for (const bytes of [packed, joined]) expect(costsOf(await read(bytes))).toEqual(costsOf(await read(MAP)));
    expect((await readFiles([file(packed, "maps/arena.map.gz")])).scene.name).toBe("arena");
  });

  test("is refused when cut anywhere", async () => {
    for (let length = 2; length < packed.length; length++) {
      await expect(read(packed.subarray(0, length))).rejects.toThrow(/cut short or damaged/);
    }
  });

  test("is refused when a stored byte has changed", async () => {
    const stored = gzipSync("A B 4\n", { level: 0 });
    stored[stored.indexOf("4")] = "5".charCodeAt(0);
    await expect(read(stored)).rejects.toThrow(/cut short or damaged/);
  });
});

test("a long file is read across its blocks, with rising progress", async () => {
  const name = "é€😀".repeat(111);
  const fractions = [];
  const { scene } = await read(`${name} b 1\r\n`.repeat(9000), { onProgress: (fraction) => fractions.push(fraction) });
  expect(scene.world.names).toEqual([name, "b"]);
  expect(scene.world.from).toHaveLength(9000);
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test("readScene gives what findPath takes", async () => {
  const { scene } = await readScene([file("S.#\n#..\n#.E\n", "maze.txt")]);
  expect(scene).toMatchObject({ name: "maze", start: { x: 0, y: 0 }, end: { x: 2, y: 2 } });
  expect(findPath(scene.map, scene.start, scene.end, scene.options).cost).toBe(4);
  expect((await readScene([file("A B 4")])).scene.start).toBeUndefined();
});

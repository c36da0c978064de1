import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFiles } from "../../../src/formats/read.ts";
import { writeSceneFile } from "../../../src/formats/saved/scene-file.ts";
import { AmbiguityError, findDistances, InputError, readScene } from "../../../src/index.ts";
import { costsOf, file, RESAVINGS, read, X } from "../reading.ts";
import { ENCODINGS, tilesetJson, tmj, tmx, tsx } from "./makers.ts";

const TILES = { 1: { collides: true }, 2: { cost: 5, collides: false }, 3: { Cost: 0.5 } };
const TILESET = { firstgid: 1, tiles: TILES };
const row = (name, ...ids) => ({ name, rows: [ids] });
const costs = async (text, options) => costsOf(await read(text, options));

describe.each([
  ["TMX", tmx],
  ["JSON", tmj],
])("a map in %s", (_, write) => {
  test.each(ENCODINGS)("has its walls and dearest costs in %s, however its tiles are flipped", async (encoding) => {
    const cell = fc.tuple(fc.nat(4), fc.nat(15));
    const layer = fc.array(fc.array(cell, { minLength: 5, maxLength: 5 }), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(fc.tuple(layer, layer), async (drawn) => {
      const layers = drawn.map((rows) => ({
        name: "a",
        rows: rows.map((row) => row.map(([id, flips]) => id + flips * 2 ** 28)),
      }));
      const expected = drawn[0].map((row, y) =>
        row.map((_, x) => Math.max(...drawn.map((rows) => [0, 0, X, 5, 0.5][rows[y][x][0]])) || 1),
      );
      expect(await costs(write({ encoding, layers, tilesets: [TILESET] }))).toEqual(expected);
    });
    await fc.assert(property, { seed: 13, numRuns: 15 });
  });

  test.each(Object.entries(RESAVINGS))("reads %s", async (_, resave) => {
    for (const encoding of ["csv", "zlib"]) {
      expect(await costs(resave(write({ encoding, layers: [row("a", 1, 2, 3)], tilesets: [TILESET] })))).toEqual([
        [1, X, 5],
      ]);
    }
  });

  test("has walls on a collision layer, hidden or in a group, and on what is named", async () => {
    const inner = [{ ...row("COLLISIONS", 7, 0, 0, 0, 0), visible: 0 }, row("5", 0, 7, 0, 0, 0)];
    const text = write({ layers: [row("Ground", 1, 1, 5, 6, 0), { name: "Town", layers: inner }] });
    expect(await costs(text)).toEqual([[X, 1, 1, 1, 1]]);
    expect(await costs(text, { wall: [5, "6"] })).toEqual([[X, 1, X, X, 1]]);
    expect(await costs(text, { wall: 0 })).toEqual([[X, 1, 1, 1, X]]);
    for (const wall of ["town", "Town/5", "/Town/5"]) expect(await costs(text, { wall })).toEqual([[X, X, 1, 1, 1]]);
    await expect(read(text, { wall: "Grund" })).rejects.toThrow(/no layer or tile called "grund".*"Ground"/);
    expect((await read(text, { wall: 99 })).warnings[0].message).toMatch(/No cell holds the tile 99/);
  });

  test("asks where nothing marks a wall, and each choice settles it", async () => {
    const text = write({ layers: [row("Ground", 1, 1, 4)] });
    const error = await read(text).catch((error) => error);
    expect(error).toBeInstanceOf(AmbiguityError);
    expect(error.message).toMatch(/--wall.*"Ground".*1 \(2 cells\), 4 \(1 cell\)/);
    const boards = await Promise.all(error.choices.map(({ options }) => costs(text, options)));
    expect(boards.map(String)).toEqual(
      [
        [X, X, X],
        [X, X, 1],
        [1, 1, X],
        [1, 1, 1],
      ].map(String),
    );
  });

  test("takes its costs from another property, and names a cost that cannot be", async () => {
    const text = write({ layers: [row("a", 1, 2)], tilesets: [{ firstgid: 1, tiles: { 0: { cost: 0, mud: 3 } } }] });
    expect(await costs(text, { wall: [], costFrom: "Mud" })).toEqual([[3, 1]]);
    expect(await costs(text, { wall: 1 })).toEqual([[X, 1]]);
    await expect(read(text, { wall: [] })).rejects.toThrow(/tile 1 has the cost "0"/);
    await expect(read(text, { wall: [], costFrom: "sand" })).rejects.toThrow(/These do: "mud"/);
  });

  test.each(ENCODINGS)("that is infinite counts from the top left of its tiles, in %s", async (encoding) => {
    const chunks = [
      {
        x: -4,
        y: -2,
        rows: [
          [0, 0],
          [0, 2],
        ],
      },
      {
        x: 0,
        y: 0,
        rows: [
          [3, 0],
          [0, 0],
        ],
      },
    ];
    const objects = [
      { name: "Start", x: -20, y: -1 },
      { type: "exit", gid: 1, x: 0, y: 16, width: 16, height: 16 },
    ];
    const layers = [
      { name: "a", chunks },
      { name: "empty", chunks: [] },
      { name: "things", objects },
    ];
    const reading = await read(write({ infinite: 1, encoding, layers, tilesets: [TILESET] }));
    expect(costsOf(reading)).toEqual([
      [X, 1, 1, 1],
      [1, 1, 1, 5],
    ]);
    expect(reading.scene).toMatchObject({ start: 1, end: 7 });
  });

  test.each([
    ["y", "odd", "1,2 2,1 2,3 3,2 1,1 1,3", [40, 32]],
    ["y", "even", "1,2 2,1 2,3 3,2 3,1 3,3", [54, 32]],
    ["x", "odd", "1,2 2,1 2,3 3,2 1,1 3,1", [32, 34]],
    ["x", "even", "1,2 2,1 2,3 3,2 1,3 3,3", [32, 54]],
  ])("of hexagons staggered by %s, %s keeps the editor's points", async (staggeraxis, staggerindex, around, [x, y]) => {
    const shape = { orientation: "hexagonal", hexsidelength: 8, staggeraxis, staggerindex };
    const rows = Array(4).fill(Array(5).fill(1));
    const neighbours = async (files, options, shift = 0) => {
      const { map } = (await readScene(files, options)).scene;
      const { reached } = findDistances(map, { x: 2 - shift, y: 2 - shift }, { budget: 1 });
      return reached
        .slice(1)
        .map((cell) => `${cell.x + shift},${cell.y + shift}`)
        .sort();
    };
    const expected = around.split(" ").sort();
    const files = [file(write({ ...shape, layers: [{ name: "a", rows }, { objects: [{ name: "spawn", x, y }] }] }))];
    expect(await neighbours(files, { wall: [] })).toEqual(expected);
    const { scene } = await readFiles(files, { wall: [] });
    expect(scene.start).toBe(2 * 5 + 2);
    expect(await neighbours([file(writeSceneFile(scene))])).toEqual(expected);
    // Cutting off an odd number of rows or columns turns the stagger round.
    const infinite = write({ ...shape, infinite: 1, layers: [{ name: "a", chunks: [{ x: -1, y: -1, rows }] }] });
    expect(await neighbours([file(infinite)], { wall: [] }, 1)).toEqual(expected);
  });

  test("that is isometric is squares, unless it is staggered", async () => {
    const map = { tilewidth: 32, layers: [row("collision", 0, 1, 0), { objects: [{ name: "goal", x: 40, y: 8 }] }] };
    expect((await read(write({ ...map, orientation: "isometric" }))).scene).toMatchObject({
      end: 2,
      world: { moves: 4 },
    });
    await expect(read(write({ ...map, orientation: "staggered" }))).rejects.toThrow(/staggered isometric/);
  });

  test("may have a layer of more than 4 MB", async () => {
    const rows = Array.from({ length: 900 }, (_, y) => Array.from({ length: 900 }, (_, x) => +(x === y)));
    const { walls } = (await read(write({ encoding: "base64", layers: [{ name: "collision", rows }] }))).scene.world;
    expect(walls.every((wall, cell) => wall === +(cell % 901 === 0))).toBe(true);
  });

  test("is refused past a limit, or where its data is wrong", async () => {
    const chunks = [0, 1e9].map((x) => ({ x, y: 0, rows: [[1]] }));
    await expect(read(write({ infinite: 1, layers: [{ name: "a", chunks }] }))).rejects.toThrow(/limit of 4096/);
    await expect(read(write({ layers: Array(1001).fill(row("a", 1)) }))).rejects.toThrow(/limit of 1,000/);
    const small = write({ encoding: "zlib", layers: Array(5).fill(row("a", 1, 1, 1)) });
    const resized = (side) => small.replace(/(?<=\b(width|height)(="|": ))\d+/g, side);
    await expect(read(resized(4096))).rejects.toThrow(/limit of 256 MB/);
    await expect(read(resized(1))).rejects.toThrow(/room for 1 × 1 tiles, and holds more/);
    await expect(read(resized(2))).rejects.toThrow(/room for 2 × 2 tiles, and holds 3 tiles/);
    await expect(read(small.replace("zlib", "zstd"))).rejects.toThrow(/Zstandard/);
    await expect(read(small.replace(/(?<=eJ.{4})./, "/"))).rejects.toThrow(/zlib data that is cut short or damaged/);
    await expect(read(small, { level: "a" })).rejects.toThrow(/no levels/);
  });

  test("that is cut or garbled anywhere is read or refused, and never crashes", async () => {
    const layers = [row("a", 1, 2, 3), { objects: [{ name: "start", x: 1, y: 1 }] }];
    const texts = ENCODINGS.map((encoding) => write({ encoding, layers, tilesets: [TILESET] }));
    const junk = fc.constantFrom("", "0", "-1", '"', "null", "[]", "{}", "<", "1e99");
    const property = fc.asyncProperty(
      fc.constantFrom(...texts),
      fc.nat(800),
      fc.nat(9),
      junk,
      async (text, at, cut, put) => {
        await read(text.slice(0, at) + put + text.slice(at + cut)).catch((error) =>
          expect(error).toBeInstanceOf(InputError),
        );
      },
    );
    await fc.assert(property, { seed: 13, numRuns: 300 });
  });
});

test("tile properties are read as Tiled wrote them before 1.2", async () => {
  const map = JSON.parse(tmj({ layers: [row("a", 1, 2, 3)] }));
  map.tilesets = [
    {
      firstgid: 1,
      tileproperties: { 1: { collides: "true" }, 2: { cost: "4" } },
      tiles: { 1: { terrain: [0] }, 0: { type: "Lava" } },
    },
  ];
  expect(await costs(JSON.stringify(map))).toEqual([[1, X, 4]]);
  expect(await costs(JSON.stringify(map), { wall: "lava" })).toEqual([[X, X, 4]]);
});

test("a property of a tile's shape is not the tile's, and entities are never expanded", async () => {
  const text = tmx({ layers: [row("a", 1, 2)], tilesets: [TILESET] });
  const nested = text.replace("<properties>", "<objectgroup><properties>").replace("</properties>", "$&</objectgroup>");
  expect(await costs(nested, { wall: [] })).toEqual([[1, 1]]);
  expect(await costs(text.replace("1,2", "1,<!-- x -->&#13;<![CDATA[2]]>"))).toEqual([[1, X]]);
  const declared = text.replace("<map", '<!DOCTYPE map [<!ENTITY a "2">]><map').replace("1,2", "1,&a;");
  await expect(read(declared)).rejects.toThrow(/undefined entity/);
});

describe("tilesets in their own files", () => {
  const sources = ["../a/set.tsx", "..\\b\\set.tsx", "more.json", "unused.tsx"];
  const tilesets = sources.map((source, at) => ({ firstgid: 1 + 10 * at, source }));
  const map = file(tmx({ layers: [row("a", 2, 12, 23)], tilesets }), "game/maps/town.tmx");
  const [a, b] = [
    file(tsx({ tiles: TILES }), "game/a/set.tsx"),
    file(tsx({ tiles: { 1: { cost: 9 } } }), "game/b/set.tsx"),
  ];
  const more = file(JSON.stringify(tilesetJson({ tilecount: 4, tiles: TILES })), "more.json");

  test("are matched by their folders, in any order", async () => {
    for (const files of [
      [map, a, b, more],
      [more, b, a, map],
    ])
      expect(costsOf(await readFiles(files))).toEqual([[X, 9, 5]]);
  });

  test("are named when they are missing, damaged or not to be told apart", async () => {
    await expect(readFiles([map, a, b])).rejects.toThrow(/town.tmx: The tileset "more.json" is missing/);
    await expect(readFiles([map, a, b, file("{", "more.json")])).rejects.toThrow(/^more.json, line 1/);
    await expect(readFiles([map, a, more])).rejects.toThrow(/More than one tileset is called "set.tsx"/);
    await expect(readFiles([a])).rejects.toThrow(/A tileset holds tiles, and no map/);
  });
});

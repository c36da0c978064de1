import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { companionsOf } from "../../src/formats/companions.ts";
import { readFiles } from "../../src/formats/read.ts";
import { readScene } from "../../src/formats/read-scene.ts";
import { chunk, pngOf, scanlinesOf } from "./png-maker.ts";
import { costsOf, file, RESAVINGS, read, X } from "./reading.ts";

function png(rows, kind = {}, extras = []) {
  const header = { width: rows[0].length, height: rows.length, depth: 8, ...kind };
  return pngOf(header, scanlinesOf(rows, header.depth, header.interlaced), extras);
}

describe("a picture of a maze", () => {
  const PLAN = ["#######", "#S#  E#", "# # ###", "#   # #", "#######"];
  const SCALE = 6;
  const INKS = { "#": [34, 34, 34], " ": [250, 250, 245], S: [0, 128, 0], E: [230, 30, 30] };
  const drawn = (inks) =>
    Array.from({ length: 5 * SCALE }, (_, y) =>
      Array.from({ length: 7 * SCALE }, (_, x) => inks[PLAN[Math.floor(y / SCALE)][Math.floor(x / SCALE)]]),
    );
  const softened = (rows) =>
    rows.map((row, y) =>
      row.map((own, x) => {
        const near = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => rows[y + dy]?.[x + dx] ?? own));
        return own.map((_, channel) => Math.round(near.reduce((sum, pixel) => sum + pixel[channel], 0) / 9));
      }),
    );
  const planOf = (reading) => {
    const costs = costsOf(reading);
    return PLAN.map((row, y) => Array.from(row, (_, x) => costs[y * SCALE + 2][x * SCALE + 2]));
  };

  test.each([
    ["grey walls", drawn(INKS)],
    ["black walls", drawn({ ...INKS, "#": [0, 0, 0] })],
    ["soft edges", softened(drawn(INKS))],
  ])("with %s and two dots is offered as one", async (_, rows) => {
    const bytes = png(rows, { colourType: 2 });
    const { warnings, scene } = await read(bytes);
    expect(scene.start).toBeNull();
    expect(warnings).toMatchObject([{ code: "may-be-maze", message: expect.stringContaining("--as maze") }]);
    const maze = await read(bytes, warnings[0].choices[0].options);
    expect(planOf(maze)).toEqual(PLAN.map((row) => Array.from(row, (cell) => (cell === "#" ? X : 1))));
    expect(maze).toMatchObject({ scene: { start: 8 * 42 + 8, end: 8 * 42 + 32 }, warnings: [] });
  });

  test("with red walls has no end", async () => {
    const maze = await read(png(drawn({ ...INKS, "#": INKS.E }), { colourType: 2 }), { as: "maze" });
    expect(maze.scene.end).toBeNull();
    expect(planOf(maze)[0]).toEqual(Array(7).fill(X));
  });

  test.each([
    ["a slope", Array.from({ length: 256 }, (_, grey) => grey), true],
    ["two low costs", [1, 9, 9, 1], false],
  ])("is no cause for a warning in %s", async (_, greys, isOffered) => {
    const { notes, warnings } = await read(png([greys.map((grey) => [grey])]));
    expect([notes.includes("for a maze, give --as maze"), warnings]).toEqual([isOffered, []]);
  });
});

describe("PNG", () => {
  const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
  const kinds = Object.entries(DEPTHS).flatMap(([type, depths]) => depths.map((depth) => [Number(type), depth]));

  test.each(kinds)("colour type %i at depth %i, interlaced or not", async (colourType, depth) => {
    const top = 2 ** depth - 1;
    const white = depth === 16 ? top : 255;
    const greyOf = (sample) => (colourType === 3 ? 255 - sample : (sample * white) / top);
    const palette = Array.from({ length: Math.min(top + 1, 256) }, (_, sample) => Array(3).fill(255 - sample)).flat();
    const pixelOf = (v) => ({ 0: [v], 2: [v, v, v], 3: [v], 4: [v, top], 6: [v, v, v, top] })[colourType];
    const pictures = fc
      .integer({ min: 1, max: 19 })
      .chain((width) =>
        fc.array(fc.array(fc.nat(top), { minLength: width, maxLength: width }), { minLength: 1, maxLength: 11 }),
      );
    await fc.assert(
      fc.asyncProperty(pictures, fc.boolean(), async (samples, interlaced) => {
        const extras = colourType === 3 ? [chunk("PLTE", palette)] : [];
        const bytes = png(
          samples.map((row) => row.map(pixelOf)),
          { colourType, depth, interlaced },
          extras,
        );
        const greys = samples.map((row) => row.map(greyOf));
        const isMaze = greys.flat().every((grey) => grey === 0 || grey === white);
        const costOf = (grey) => (isMaze ? 1 : grey);
        expect(costsOf(await read(bytes))).toEqual(greys.map((row) => row.map((grey) => (grey ? costOf(grey) : X))));
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("what is transparent is white, however it is stored", async () => {
    const pictures = [
      png(
        [
          [
            [0, 255],
            [0, 0],
          ],
        ],
        { colourType: 4 },
      ),
      png([[[0], [7]]], {}, [chunk("tRNS", [0, 7])]),
      png(
        [
          [
            [0, 0, 0],
            [1, 2, 3],
          ],
        ],
        { colourType: 2 },
        [chunk("tRNS", [0, 1, 0, 2, 0, 3])],
      ),
      png([[[1], [0]]], { colourType: 3 }, [chunk("PLTE", Array(6).fill(0)), chunk("tRNS", [0])]),
    ];
    for (const bytes of pictures) expect(costsOf(await read(bytes))).toEqual([[X, 1]]);
  });

  test("colours become grey, and the notes say so", async () => {
    const reading = await read(
      png(
        [
          [
            [255, 0, 0],
            [0, 255, 0],
          ],
        ],
        { colourType: 2 },
      ),
    );
    expect(costsOf(reading)).toEqual([[76, 150]]);
    expect(reading.notes).toContain("colours turned to grey");
  });

  test("white can be the wall", async () => {
    expect(costsOf(await read(png([[[0], [255]]]), { wall: 255 }))).toEqual([[1, X]]);
  });

  test("a changed byte is noticed", async () => {
    const bytes = png([[[10], [20]]]);
    bytes[bytes.length - 22] ^= 1;
    await expect(read(bytes)).rejects.toThrow(/checksum of its IDAT chunk/);
  });
});

test.each([
  ["P2\n# made by GIMP\n3 1\n# more\n9\n0 5\n9\n", [X, 5, 9]],
  ["P5 3 1 255\n\x00\x0a\x20", [X, 10, 32]],
  ["P5\r\n3 1\r\n255\r\n\x00\x0a\x20", [X, 10, 32]],
  ["P5\n3 1\n65535\n\x00\x00\x01\x02\xff\xff", [X, 258, 65535]],
  ["P1\n3 1\n101\n", [X, 1, X]],
  ["P4\n3 1\n\xa0", [X, 1, X]],
  ["P6\n1 1\n255\n\x07\x07\x07", [7]],
])("the Netpbm picture %j", async (text, row) => {
  expect(costsOf(await read(Buffer.from(text, "latin1")))).toEqual([row]);
});

describe("a ROS map", () => {
  const picture = file("P2 5 1 255 0 100 205 254 20", "floor.pgm");
  const yaml = (lines = "free_thresh: 0.196") =>
    `image: maps/floor.pgm\nresolution: 0.05\norigin: [0, 0, 0]\n${lines}\n`;
  const open = (text, options) => readFiles([picture, file(text)], options);

  test.each([
    ["free_thresh: 0.196", [X, X, X, 1, X]],
    ["free_thresh: 0.25\nmode: Trinary", [X, X, 1, 1, X]],
    ['free_thresh: "0.25"\nmode: scale', [X, X, 1, 1, X]],
    ["free_thresh: 0.25\nnegate: 1", [1, X, X, X, 1]],
    ["limit: &low 0.05\nfree_thresh: *low\nnegate: true", [1, X, X, X, X]],
    ["free_thresh: 0.25\nmode: raw", [1, X, X, X, 1]],
  ])("with %j", async (lines, row) => {
    for (const resave of Object.values(RESAVINGS)) expect(costsOf(await open(resave(yaml(lines))))).toEqual([row]);
  });

  test("takes the mean of a PNG's colours, and blocks what is not opaque", async () => {
    const bytes = png(
      [
        [
          [255, 255, 120, 255],
          [205, 205, 205, 255],
          [255, 255, 255, 0],
        ],
      ],
      { colourType: 6 },
    );
    expect(costsOf(await readFiles([file(yaml()), file(bytes, "other.png")]))).toEqual([[1, X, X]]);
  });

  test("has eight moves, a scale and room for the robot", async () => {
    const files = [file(yaml()), file("P2 6 1 255 0 254 254 254 254 254", "floor.pgm")];
    const { scene } = await readScene(files);
    expect(scene).toMatchObject({ metresPerCell: 0.05, map: { moves: 8 } });
    expect(costsOf(await readFiles(files, { radius: 0.15 }))).toEqual([[X, X, X, X, 1, 1]]);
  });

  test("names its picture", async () => {
    expect(await companionsOf(file(yaml()))).toEqual([{ path: "maps/floor.pgm", required: true }]);
    await expect(read(yaml())).rejects.toThrow(/Add "floor.pgm"/);
  });

  test.each([
    ["free_thresh: 25", /line 4: free_thresh is "25". Give a number from 0 to 1/],
    ["occupied_thresh: 0.65", /need the key "free_thresh"/],
    ["free_thresh: 0.2\nmode: fuzzy", /line 5: mode is "fuzzy"/],
    ["free_thresh: 0.2\nfree_thresh: 0.3", /line 5: free_thresh is given a second time/],
    ["free_thresh: [0.2", /not valid YAML/],
  ])("with %j is refused", async (lines, message) => {
    await expect(open(yaml(lines))).rejects.toThrow(message);
  });
});

import { readFileSync } from "node:fs";
import { gzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readFiles } from "../../../src/formats/read.ts";
import { writeFiles } from "../../../src/formats/write.ts";
import { findPath, readScene } from "../../../src/index.ts";
import { traitsOf } from "../../../src/scene/scene.ts";
import { costsOf, file, RESAVINGS, read, X } from "../reading.ts";

const GRID = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\nNODATA_value -1\n5 6.5 7\n8 -1 0\n";
const landOf = async (files, options = {}) => (await readFiles(files, options)).scene.world.land;

describe("an ESRI grid", () => {
  const { "in a code fence": _, ...resavings } = RESAVINGS;
  test.each(
    Object.entries({
      ...resavings,
      "in capitals": (text) => text.toUpperCase(),
      "with wrapped rows": (text) => text.replace("6.5 7\n8", "6.5\n7\t8"),
      "with decimal commas": (text) => text.replace(".", ","),
      "placed by a centre": (text) => text.replaceAll("corner", "center"),
      "with NaN for no data": (text) => text.replaceAll("-1", "nan"),
      "with no word of its no-data": (text) => text.replace("NODATA_value -1\n", "").replace("-1", "-9999"),
      gzipped: (text) => gzipSync(file(text).bytes),
    }),
  )("reads %s", async (_, resave) => {
    const { map } = (await readScene([file(resave(GRID))])).scene;
    expect([0, 1, 2, 3, 4, 5].map((node) => map.heightAt(map.placeOf(node)))).toEqual([5, 6.5, 7, 8, Number.NaN, 0]);
    expect(map).toMatchObject({ moves: 8, land: { cellWidth: 10, cellHeight: 10, cost: "time" } });
  });

  test("takes its units from a .prj, or else from the size of its cells", async () => {
    const cells = async (size, prj) => {
      const grid = file(GRID.replace("cellsize 10", size).replace("yllcorner 0", "yllcorner 59.999"), "a.asc");
      const { cellWidth, cellHeight } = await landOf(prj ? [file(prj, "a.prj"), grid] : [grid]);
      return [cellWidth, cellHeight].map((side) => Number(side.toPrecision(4)));
    };
    const globe = 'GEOGCS["WGS 84",UNIT["Degree",0.0174532925199433]]';
    expect(await cells("dx 4\ndy 3")).toEqual([4, 3]);
    expect(await cells("cellsize 0.001")).toEqual([55.6, 111.2]);
    expect(await cells("cellsize 0.001", `PROJCS["UTM",${globe},UNIT["Meter",1.0]]`)).toEqual([0.001, 0.001]);
    expect(await cells("cellsize 10", `PROJCS["Plane",${globe},UNIT["Foot",0.3048]]`)).toEqual([3.048, 3.048]);
    expect(await cells("dx 0.1\ndy 0.001", globe)).toEqual([5560, 111.2]);
    expect(await cells("cellsize 0.001", "Projection GEOGRAPHIC\nUnits DD")).toEqual([55.6, 111.2]);
  });

  test("in Web Mercator has cells of half their stated size at 60° north", async () => {
    const grid = file("ncols 2\nnrows 2\nxllcorner 0\nyllcorner 8399638\ncellsize 100\n1 2\n3 4\n", "a.asc");
    const projection = file('PROJCS["WGS_1984_Web_Mercator_Auxiliary_Sphere",UNIT["Meter",1.0]]', "a.prj");
    const { cellWidth, heights } = await landOf([grid, projection]);
    expect(cellWidth).toBeCloseTo(50, 4);
    expect([...heights]).toEqual([1, 2, 3, 4]);
  });

  test("opens as costs when asked", async () => {
    expect(costsOf(await read(GRID, { as: "matrix" }))).toEqual([
      [5, 6.5, 7],
      [8, X, X],
    ]);
  });

  test("with no header can only be costs", async () => {
    const files = [file("5 6 7 8\n9 2 3 4\n", "a.asc")];
    await expect(readFiles(files)).rejects.toThrow("no header");
    expect(costsOf(await readFiles(files, { as: "matrix" }))[1]).toEqual([9, 2, 3, 4]);
  });

  test("takes a cost and a steepest slope, which only heights have", async () => {
    const { map } = (await readScene([file(GRID)], { cost: "distance", maxSlope: 20 })).scene;
    expect(findPath(map, { x: 0, y: 0 }, { x: 1, y: 0 }).cost).toBeCloseTo(Math.hypot(10, 1.5), 12);
    expect(findPath(map, { x: 0, y: 0 }, { x: 0, y: 1 }).status).toBe("unreachable");
    await expect(read(GRID, { as: "matrix", maxSlope: 20 })).rejects.toThrow("Leave out --max-slope");
  });

  test.each([
    [GRID.slice(0, -5), "cut short: it has 4 values"],
    [`${GRID}9`, "line 9: There are more values"],
    [GRID.replace("6.5", "hill"), 'line 7: "hill" is not a number'],
    [GRID.replace("cellsize 10\n", ""), "no dx or cellsize"],
    [GRID.replace("cellsize 10", "cellsize -10"), "A cell cannot be"],
    [GRID.replace("ncols 3", "ncols 90000"), "limit of 4096"],
  ])("refuses %j", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test("is kept whole by a scene file, and by no other format", async () => {
    const { scene } = await read(GRID.replace("cellsize 10", "cellsize 0.001").replace("6.5", "6.1"), { maxSlope: 35 });
    const { files } = await writeFiles(scene, undefined, "a.json");
    expect((await readFiles(files)).scene.world).toEqual(scene.world);
    for (const name of ["a.csv", "a.txt", "a.png", "a.map"]) {
      await expect(writeFiles(scene, undefined, name)).rejects.toThrow("This map has heights");
    }
  });
});

describe("an SRTM tile", () => {
  const tile = new Uint8Array(2 * 1201 * 1201);
  tile.set([1, 2, 255, 254, 128, 0]);
  const zip = zipSync({ "__MACOSX/._s34w071.hgt": new Uint8Array(9), "s34w071.hgt": tile }, { level: 1 });

  test("is big-endian, has voids, and is placed by its name", async () => {
    const { world, name } = (await readFiles([file(zip, "download.zip")])).scene;
    expect(name).toBe("s34w071");
    expect(traitsOf(world).coordinatesOf(0)).toEqual([-71, -33, 258]);
    expect(traitsOf(world).coordinatesOf(1201 * 1201 - 1)).toEqual([-70, -34, 0]);
    expect([world.land.heights[1], world.walls[2] > 0]).toEqual([-2, true]);
  });

  test.each([
    ["N01E001.hgt", tile.subarray(2), "cut short"],
    ["N01E001.hgt.zip", zip.subarray(0, -30), "cut short"],
    ["N01E001.hgt.zip", zip.with(150, zip[150] ^ 1), "damaged"],
    ["hills.hgt", tile, "placed by its name"],
  ])("is refused as %s", async (name, bytes, message) => {
    await expect(readFiles([{ name, bytes }])).rejects.toThrow(message);
  });
});

// GDAL's gdal_translate wrote these from the heights below, in cells of 0.001° from 43° N, 7° E.
describe("a GeoTIFF", () => {
  const tiff = (name) => file(readFileSync(new URL(`${name}.tif`, import.meta.url)), "a.tif");
  const heightAt = (x, y) => (x === 2 && y === 1 ? Number.NaN : 100 + ((x * x * 7 + y * 13 + x * y) % 300));

  test.each(["lzw", "packbits", "zstd", "big-endian", "float-tiles", "points"])("reads %s", async (name) => {
    const { map } = (await readScene([tiff(name)])).scene;
    const cells = Array.from({ length: 800 }, (_, node) => map.placeOf(node));
    expect(cells.map((cell) => map.heightAt(cell))).toEqual(cells.map(({ x, y }) => heightAt(x, y)));
    expect(map.land.degrees.west).toBeCloseTo(7.0005, 9);
    expect(map.land.degrees.north).toBeCloseTo(43.0195, 9);
  });

  test("is refused by name in LERC or with 64-bit integers", async () => {
    await expect(readFiles([tiff("int64")])).rejects.toThrow("64-bit integers");
    await expect(readFiles([tiff("lerc")])).rejects.toThrow("Its compression, LERC, is not");
  });

  test("is damaged if a block of Zstandard holds more than its cells", async () => {
    const bytes = Buffer.from(tiff("zstd").bytes);
    const widthEntry = bytes.indexOf(Uint8Array.of(0, 1, 3, 0, 1, 0, 0, 0, 40, 0));
    bytes[widthEntry + 8] = 4;
    await expect(readFiles([file(bytes, "a.tif")])).rejects.toThrow("damaged");
  });

  test("is refused if it has several bands, or is cut anywhere", async () => {
    await expect(readFiles([tiff("two-bands")])).rejects.toThrow("has 2 bands");
    const { bytes } = tiff("lzw");
    for (let size = 6; size < bytes.length; size += 97) {
      await expect(readFiles([file(bytes.subarray(0, size), "a.tif")])).rejects.toThrow("cut short");
    }
  });
});

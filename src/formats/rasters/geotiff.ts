import { fromArrayBuffer, type GeoTIFFImage } from "geotiff";
import { InputError } from "../../core/errors.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import {
  AS_COSTS,
  checkRasterSize,
  contentsOf,
  guessedUnit,
  mercatorUnit,
  type Placing,
  type Raster,
} from "./raster.ts";
import { samplesOf } from "./tiff-blocks.ts";

/** By EPSG code: the metre, the foot and the foot of the US survey. */
const METRES_IN: Readonly<Record<number, number>> = { 9001: 1, 9002: 0.3048, 9003: 1200 / 3937 };
const GEOGRAPHIC = 2;
const PIXEL_IS_POINT = 2;
const WEB_MERCATOR = 3857;

/** The first picture of the file, which must have one band. */
export async function readGeoTiff(file: InputFile, options: ReadOptions): Promise<Contents> {
  const raster = await rasterOf(file).catch((error) => {
    if (error instanceof InputError) throw error;
    throw new InputError("The raster is cut short or damaged. Download or export it again.", {
      code: "cut-short",
      cause: error,
    });
  });
  return contentsOf(raster, file, options);
}

async function rasterOf({ bytes }: InputFile): Promise<Raster> {
  const isWhole = bytes.length === bytes.buffer.byteLength;
  const image = await (
    await fromArrayBuffer((isWhole ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer)
  ).getImage();
  const [width, height, bands] = [image.getWidth(), image.getHeight(), image.getSamplesPerPixel()];
  if (bands !== 1) {
    const remedy = "Keep the one that holds the heights, as gdal_translate -b 1 does.";
    throw new InputError(`The raster has ${bands} bands, and a map has one. ${remedy}`, {
      code: "several-bands",
      facts: { bands },
    });
  }
  checkRasterSize(width, height);
  const samples = await samplesOf(image, bytes.length);
  const metadata = await image.getGDALMetadata(0);
  const [scale, offset] = [Number(metadata?.SCALE ?? 1), Number(metadata?.OFFSET ?? 0)];
  const isSingle = samples instanceof Float32Array;
  const declared = image.getGDALNoData() ?? Number.NaN;
  const noData = isSingle ? Math.fround(declared) : declared;
  const fitsSingle = (isSingle || samples.BYTES_PER_ELEMENT <= 2) && scale === 1 && offset === 0;
  const values = new (fitsSingle ? Float32Array : Float64Array)(samples.length);
  const [a, b, , left, c, d, , top] = await transformOf(image);
  // Rows may run from the south, and columns from the east.
  for (let y = 0, node = 0; y < height; y++) {
    for (let x = 0, row = (d > 0 ? height - 1 - y : y) * width; x < width; x++) {
      const sample = samples[row + (a < 0 ? width - 1 - x : x)];
      values[node++] = sample === noData ? Number.NaN : sample * scale + offset;
    }
  }
  const keys = image.getGeoKeys() ?? {};
  function place(): Placing {
    if (!(a && d) || b || c) {
      const fault =
        b || c
          ? "The raster is rotated. Turn it to the north, as gdalwarp does"
          : "The TIFF does not give the size of its cells. Export it as GeoTIFF";
      const message = `${fault}, or read its values as costs with --as matrix.`;
      throw new InputError(message, { text: `${fault}.`, choices: [AS_COSTS] });
    }
    const inset = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5;
    const west = left + a * (inset + (a < 0 ? width - 1 : 0));
    const north = top + d * (inset + (d > 0 ? height - 1 : 0));
    const isInFeet = /^(ft|f[eo]{2}t)$/i.test(String(metadata?.UNITTYPE));
    const isInMetres = /^m(et(re|er)s?)?$/i.test(String(metadata?.UNITTYPE));
    const heightUnit = METRES_IN[keys.VerticalUnitsGeoKey ?? (isInFeet ? 9002 : isInMetres ? 9001 : 0)];
    const grid = { west, north, across: Math.abs(a), down: Math.abs(d), heightUnit };
    if (keys.GTModelTypeGeoKey === GEOGRAPHIC) return { ...grid, unit: "degrees" };
    if (keys.ProjectedCSTypeGeoKey === WEB_MERCATOR)
      return { ...grid, ...mercatorUnit(north - (grid.down * (height - 1)) / 2, heightUnit) };
    if (keys.GTModelTypeGeoKey === undefined) return { ...grid, ...guessedUnit(grid) };
    return { ...grid, unit: METRES_IN[keys.ProjLinearUnitsGeoKey] ?? keys.ProjLinearUnitSizeGeoKey ?? 1 };
  }
  return { width, height, values, place };
}

/** The first two rows of the matrix that takes a column and a row to the map's own units. Zeros if there is none. */
async function transformOf(image: GeoTIFFImage): Promise<number[]> {
  const directory = image.getFileDirectory();
  const matrix = await directory.loadValue("ModelTransformation");
  if (matrix) return Array.from(matrix);
  const [across, down] = (await directory.loadValue("ModelPixelScale")) ?? [0, 0];
  const [column, row, , x, y] = (await directory.loadValue("ModelTiepoint")) ?? [0, 0, 0, 0, 0];
  return [across, 0, 0, x - column * across, 0, -down, 0, y + row * down];
}

import { type UnzipFileInfo, unzipSync } from "fflate";
import { InputError } from "../../core/errors.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { crc32 } from "../io/compression.ts";
import { baseNameOf } from "../io/file-names.ts";
import { contentsOf, cutShort, type Placing } from "./raster.ts";

/** Three seconds of arc apart, or one. A tile shares its outer rows and columns with its neighbours. */
const SIDES = [1201, 3601];
const VOID = -32768;
const CORNER = /([NS])(\d\d)_?([EW])(\d{3})/i;

/** One degree square of big-endian 16-bit metres, with no header. Its name gives its south-west corner. */
export function readHgt(given: InputFile, options: ReadOptions): Contents {
  const { name, bytes } = isZip(given.bytes) ? unzipped(given) : given;
  const side = sideOf(bytes.length);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const values = new Float32Array(side * side);
  for (let node = 0; node < values.length; node++) {
    const value = view.getInt16(2 * node);
    values[node] = value === VOID ? Number.NaN : value;
  }
  const place = (): Placing => placingOf([name, given.name], side);
  const contents = contentsOf({ width: side, height: side, values, place }, given, options);
  return { ...contents, scene: { ...contents.scene, name: baseNameOf(name).replace(/\.hgt$/i, "") } };
}

function sideOf(size: number): number {
  const side = SIDES.find((known) => 2 * known * known === size);
  if (side) return side;
  const fault = `it has ${size.toLocaleString("en-GB")} bytes, and a tile has 2,884,802 or 25,934,402`;
  throw size < 2 * SIDES[1] ** 2 ? cutShort(fault) : new InputError(`It is no SRTM tile: ${fault}.`);
}

function placingOf(names: readonly string[], side: number): Placing {
  const corner = names.map((name) => CORNER.exec(baseNameOf(name).toUpperCase())).find(Boolean);
  if (!corner) {
    throw new InputError(
      "An SRTM tile is placed by its name, such as N43E007.hgt. Give it the name that it came with.",
    );
  }
  const south = (corner[1] === "S" ? -1 : 1) * Number(corner[2]);
  const west = (corner[3] === "W" ? -1 : 1) * Number(corner[4]);
  return { west, north: south + 1, across: 1 / (side - 1), down: 1 / (side - 1), unit: "degrees" };
}

/** As heights, these bytes would be more than 20 km. */
function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}

function unzipped({ bytes: zip }: InputFile): InputFile {
  let count = 0;
  function filter({ name, size, originalSize }: UnzipFileInfo): boolean {
    // macOS adds a hidden namesake of each file.
    if (!/^[^.].*\.hgt$/i.test(baseNameOf(name))) return false;
    if (++count > 1) throw new InputError("The zip holds several tiles. Unpack it, and open one.");
    sideOf(originalSize);
    return size <= 2 * originalSize;
  }
  try {
    const [[name, bytes]] = Object.entries(unzipSync(zip, { filter }));
    if (listsChecksum(zip, crc32(bytes))) return { name, bytes };
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError("The zip is cut short or damaged, or holds no .hgt file. Download it again.", {
    code: "cut-short",
  });
}

/** Whether an entry of the zip's directory has this checksum. fflate neither verifies nor reports them. */
function listsChecksum(zip: Uint8Array, checksum: number): boolean {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  for (let at = zip.length - 20; at >= 0; at--) {
    if (view.getUint32(at, true) === 0x02014b50 && view.getUint32(at + 16, true) === checksum) return true;
  }
  return false;
}

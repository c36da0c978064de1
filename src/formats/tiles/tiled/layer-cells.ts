import { checkBoardSize } from "../../../board/checks.ts";
import { InputError } from "../../../core/errors.ts";
import { crc32, inflateInto } from "../../io/compression.ts";
import { counted, quoted } from "../../io/wording.ts";
import type { CellData } from "../cell-data.ts";
import { Numbers, SAVE_AGAIN } from "../fields.ts";
import type { Patch } from "../tile-map.ts";
import type { Chunk, Layer, TiledDocument } from "./document.ts";

/** The four bits above these flip and turn a tile. */
const ID_BITS = 0x0fff_ffff;

/** The rectangles that a layer's data fills. Their cells are counted against the limit, so that no bomb is unpacked. */
export function chunksOf({ fields, chunks, data }: Layer, map: TiledDocument): readonly Chunk[] {
  const end = data?.flush() ?? 0;
  const isInChunks = chunks.length > 0 || (end === 0 && isInfinite(map));
  if (!isInChunks) {
    const numbers = new Numbers({ ...map.fields, ...fields }, ownerOf(fields.name));
    const [width, height] = [numbers.positive("width"), numbers.positive("height")];
    checkBoardSize(width, height);
    chunks = [{ x: 0, y: 0, width, height, end }];
  }
  for (const { width, height } of chunks) map.allowance.take("cells", width * height);
  return chunks;
}

export function isInfinite({ fields }: TiledDocument): boolean {
  return fields.infinite === "1" || fields.infinite === "true";
}

/** Each cell's global id. */
export function cellsOf(
  { fields }: Layer,
  data: CellData,
  chunks: readonly Chunk[],
): { ids: Uint32Array; patches: Patch[] } {
  const owner = ownerOf(fields.name);
  const total = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  const ids = data.isBase64 ? new Uint32Array(total) : data.numbers.subarray(0, total);
  let next = 0;
  const patches = chunks.map(({ x, y, width, height, end }, index): Patch => {
    const [at, start] = [next, chunks[index - 1]?.end ?? 0];
    next += width * height;
    const count = data.isBase64
      ? unpackInto(ids.subarray(at, next), data.bytes.subarray(start, end), fields.compression, owner)
      : end - start;
    if (count === width * height) return { x, y, width, height, at };
    const held = count > width * height ? "more" : counted(Math.floor(count), "tile");
    throw new InputError(`${owner} has room for ${width} × ${height} tiles, and holds ${held}. ${SAVE_AGAIN}`);
  });
  for (let at = 0; at < ids.length; at++) ids[at] &= ID_BITS;
  return { ids, patches };
}

/** Gives how many ids there were, which may be more than fit. */
function unpackInto(ids: Uint32Array, packed: Uint8Array, compression: string | undefined, owner: string): number {
  const bytes = new Uint8Array(ids.buffer, ids.byteOffset, ids.byteLength);
  if (!compression) {
    bytes.set(packed.subarray(0, bytes.length));
    return packed.length / 4;
  }
  if (compression !== "zlib" && compression !== "gzip") {
    const name = compression === "zstd" ? "Zstandard (zstd)" : quoted(compression);
    const remedy = "In Tiled's map properties, set the tile layer format to CSV or zlib, and save it again.";
    throw new InputError(`${owner} is compressed with ${name}, which Pathfront does not read. ${remedy}`);
  }
  const { size, isWhole } = inflateInto(bytes, packed, compression);
  if (size > bytes.length || (isWhole && isSound(bytes.subarray(0, size), packed, compression))) return size / 4;
  throw new InputError(`${owner} has ${compression} data that is cut short or damaged. ${SAVE_AGAIN}`);
}

/** Whether the checksum at the stream's end is right. fflate verifies none. */
function isSound(bytes: Uint8Array, packed: Uint8Array, compression: "zlib" | "gzip"): boolean {
  if (packed.length < 8) return false;
  const trailer = new DataView(packed.buffer, packed.byteOffset + packed.length - 8, 8);
  if (compression === "gzip") return trailer.getUint32(0, true) === crc32(bytes);
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; at++) {
    low = (low + bytes[at]) % 65_521;
    high = (high + low) % 65_521;
  }
  return trailer.getUint16(4) === high && trailer.getUint16(6) === low;
}

function ownerOf(name = ""): string {
  return `The layer ${quoted(name)}`;
}

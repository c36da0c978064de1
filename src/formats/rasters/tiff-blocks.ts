import { BaseDecoder, type GeoTIFFImage, type Pool, type TypedArray } from "geotiff";
import { InputError } from "../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { inflateInto } from "../io/compression.ts";
import { cutShort } from "./raster.ts";

/** Fills the target as far as it can, and says how many bytes there were. */
type Unpacker = (target: Uint8Array, packed: Uint8Array) => number;

const inflate: Unpacker = (target, packed) => inflateInto(target, packed, "zlib").size;

/** By the number of the compression. geotiff's own decoders for these take whatever memory a block unpacks to. */
const UNPACKERS = new Map([
  [5, unpackLzw],
  [8, inflate],
  [32946, inflate],
]);
const UNCOMPRESSED = 1;
/** PackBits, LERC and Zstandard, which geotiff unpacks, in blocks up to `MAX_OTHER_BYTES`. */
const OTHERS = [32773, 34887, 50000];
const MAX_OTHER_BYTES = 4 * 2 ** 20;
const MAX_BLOCKS = 2 ** 17;
const SAVE_AGAIN = "Save it with gdal_translate -co TILED=YES -co COMPRESS=DEFLATE.";

/** The picture's one band. Its strips or tiles are checked against the file's size before any is unpacked. */
export async function samplesOf(image: GeoTIFFImage, fileSize: number): Promise<TypedArray> {
  const directory = image.getFileDirectory();
  const [offsets = [], sizes = []] = await Promise.all(
    (image.isTiled ? (["TileOffsets", "TileByteCounts"] as const) : (["StripOffsets", "StripByteCounts"] as const)).map(
      (tag) => directory.loadValue(tag),
    ),
  );
  const [across, down] = [image.getTileWidth(), image.getTileHeight()];
  const count = Math.ceil(image.getWidth() / across) * Math.ceil(image.getHeight() / down);
  const blockBytes = across * down * image.getBytesPerPixel();
  const compression = directory.getValue("Compression") ?? UNCOMPRESSED;
  const unpack = UNPACKERS.get(compression);
  const isOther = !unpack && compression !== UNCOMPRESSED;
  if (isOther && !OTHERS.includes(compression)) {
    throw new InputError(`Its compression, number ${compression}, is not one that Pathfront reads. ${SAVE_AGAIN}`);
  }
  const predictor = (await directory.loadValue("Predictor")) ?? 1;
  // geotiff undoes a predictor as if every file were little-endian.
  const swapped = image.littleEndian || predictor === 1 ? 1 : image.getBytesPerPixel();
  if (swapped > 1 && (isOther || predictor !== 2)) {
    throw new InputError(`It is big-endian, with a predictor that Pathfront does not read so. ${SAVE_AGAIN}`);
  }
  const isTooLarge = count * across * down > 2 * MAX_BOARD_SIDE ** 2 || (isOther && blockBytes > MAX_OTHER_BYTES);
  if (!(count <= MAX_BLOCKS && image.getBitsPerSample() <= 64) || isTooLarge) {
    throw new InputError(`Its blocks of ${across} × ${down} cells are past the limits. ${SAVE_AGAIN}`, {
      code: "too-large",
    });
  }
  for (let block = 0, total = 0; block < count; block++) {
    const size = Number(sizes[block]);
    total += size;
    if (Math.max(total, Number(offsets[block]) + size) <= fileSize && !(isOther && size > 2 * MAX_OTHER_BYTES))
      continue;
    throw cutShort(`block ${block + 1} of ${count} runs past the end of the file`);
  }
  class Decoder extends BaseDecoder {
    override decodeBlock(packed: ArrayBufferLike): ArrayBufferLike {
      const block = new Uint8Array(blockBytes);
      const size = unpack?.(block, new Uint8Array(packed)) ?? 0;
      return reversed(size < blockBytes ? block.slice(0, size).buffer : block.buffer, swapped);
    }

    override async decode(packed: ArrayBufferLike): Promise<ArrayBufferLike> {
      return reversed(await super.decode(packed), swapped);
    }
  }
  // A pool is how geotiff takes a decoder for one call.
  const pool: Pick<Pool, "bindParameters"> = { bindParameters: (_, parameters) => new Decoder(parameters) };
  return image.readRasters({ interleave: true, pool: unpack ? (pool as Pool) : null });
}

/** Reverses, in place, each run of so many bytes. */
function reversed(buffer: ArrayBufferLike, run: number): ArrayBufferLike {
  for (let at = 0; run > 1 && at + run <= buffer.byteLength; at += run) new Uint8Array(buffer, at, run).reverse();
  return buffer;
}

const CLEAR = 256;
const END = 257;
const CODES = 4096;

/** TIFF's LZW. Each code's string already stands in the output, so the table holds only where. */
function unpackLzw(target: Uint8Array, packed: Uint8Array): number {
  const startOf = new Int32Array(CODES + 1);
  let [size, next] = [0, END];
  for (let bit = 0; size < target.length; ) {
    // Codes widen one entry early.
    const width = Math.min(12, 32 - Math.clz32(next + 1));
    if (bit + width > 8 * packed.length) break;
    const at = bit >>> 3;
    const code =
      (((packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2]) >> (24 - width - (bit & 7))) & ((1 << width) - 1);
    bit += width;
    if (code === END || code > next) break;
    if (code === CLEAR) {
      next = END;
      continue;
    }
    // An entry is one code's string and the first byte of the next.
    if (next < CODES) startOf[++next] = size;
    if (code < CLEAR) target[size++] = code;
    else for (let from = startOf[code], last = startOf[code + 1]; from <= last; from++) target[size++] = target[from];
  }
  return size;
}

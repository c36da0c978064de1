import { inflateInto } from "../io/compression.ts";

/** Fills the target as far as it can, and says how many bytes there were. */
type Unpacker = (target: Uint8Array, packed: Uint8Array) => number;

const inflate: Unpacker = (target, packed) => inflateInto(target, packed, "zlib").size;

/** By the number of the compression. geotiff's own decoders take whatever memory a block unpacks to. */
export const UNPACKERS = new Map<number, () => Unpacker | Promise<Unpacker>>([
  [5, () => unpackLzw],
  [8, () => inflate],
  [32773, () => unpackBits],
  [32946, () => inflate],
  [50000, zstandard],
]);

/** geotiff has a decoder for LERC, but it takes no bound, and drops the mask that marks no-data. */
export const UNREAD_COMPRESSIONS = new Map([
  [7, "JPEG"],
  [34887, "LERC"],
  [34925, "LZMA"],
]);

async function zstandard(): Promise<Unpacker> {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  return (target, packed) => {
    // It gives nothing if the block holds more than this.
    const bytes = decoder.decode(packed, target.length);
    target.set(bytes);
    return bytes.length;
  };
}

/** PackBits: a byte below 128 comes before bytes to copy, and one above it before a byte to repeat. */
function unpackBits(target: Uint8Array, packed: Uint8Array): number {
  let size = 0;
  for (let at = 0; at < packed.length && size < target.length; ) {
    const header = packed[at++];
    if (header < 128) {
      for (let left = header; left >= 0 && at < packed.length; left--) target[size++] = packed[at++];
    } else if (header > 128 && at < packed.length) {
      target.fill(packed[at++], size, size + 257 - header);
      size += 257 - header;
    }
  }
  return size;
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

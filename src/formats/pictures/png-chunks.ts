import { Unzlib } from "fflate";
import { FileError, type InputFile } from "../format.ts";
import { crc32 } from "../io/crc32.ts";
import { INFLATE_STEP } from "../io/gzip.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
const NEEDED = ["IHDR", "PLTE", "tRNS", "IDAT"];

export function damagedPng(file: InputFile, fault: string): FileError {
  return new FileError(file.name, null, `The PNG is damaged: ${fault}. Save or download it again.`);
}

/** The chunks that bear on the pixels, with their checksums verified. */
export function* chunksOf(file: InputFile): Generator<{ type: string; data: Uint8Array }> {
  const { bytes } = file;
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) throw damagedPng(file, "it does not begin as a PNG does");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = SIGNATURE.length; ; ) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw damagedPng(file, "it is cut short");
    const type = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    if (type === "IEND") return;
    if (NEEDED.includes(type)) {
      if (crc32(bytes.subarray(at + 4, end - 4)) !== view.getUint32(end - 4)) {
        throw damagedPng(file, `the checksum of its ${type} chunk is wrong`);
      }
      yield { type, data: bytes.subarray(at + 8, end - 4) };
    }
    at = end;
  }
}

/** The filtered scanlines, which must come to `size` bytes. Unpacking stops as soon as they come to more. */
export function scanlinesOf(file: InputFile, size: number): Uint8Array {
  const scanlines = new Uint8Array(size);
  let filled = 0;
  const stream = new Unzlib((chunk) => {
    if (filled + chunk.length > size)
      throw damagedPng(file, "it holds more pixels than the limit that its header sets");
    scanlines.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (const { type, data } of chunksOf(file)) {
      if (type !== "IDAT") continue;
      for (let at = 0; at < data.length && filled < size; at += INFLATE_STEP)
        stream.push(data.subarray(at, at + INFLATE_STEP));
    }
    if (filled < size) stream.push(new Uint8Array(0), true);
  } catch (error) {
    throw error instanceof FileError ? error : damagedPng(file, "its pixels cannot be unpacked");
  }
  if (filled < size) throw damagedPng(file, "some of its pixels are missing");
  return scanlines;
}

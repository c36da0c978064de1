import { InputError } from "../../core/errors.ts";
import { crc32 } from "../io/compression.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
const NEEDED = ["IHDR", "PLTE", "tRNS", "IDAT"];

export function damagedPng(fault: string): InputError {
  return new InputError(`The PNG is damaged: ${fault}. Save or download it again.`);
}

/** By type, the chunks that bear on the pixels, with their checksums verified. Those of type IDAT are joined. */
export function chunksOf(bytes: Uint8Array): Map<string, Uint8Array> {
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) throw damagedPng("it does not begin as a PNG does");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks = new Map<string, Uint8Array>();
  const pixels = new Uint8Array(bytes.length);
  for (let at = SIGNATURE.length, size = 0, end = 0; ; at = end) {
    end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw damagedPng("it is cut short");
    const type = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    if (type === "IEND") return chunks.set("IDAT", pixels.subarray(0, size));
    if (!NEEDED.includes(type)) continue;
    const isSound = crc32(bytes.subarray(at + 4, end - 4)) === view.getUint32(end - 4);
    if (!isSound) throw damagedPng(`the checksum of its ${type} chunk is wrong`);
    const data = bytes.subarray(at + 8, end - 4);
    if (type === "IDAT") {
      pixels.set(data, size);
      size += data.length;
    } else if (size === 0) chunks.set(type, data);
  }
}

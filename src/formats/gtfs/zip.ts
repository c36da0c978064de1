import { Inflate, ZipPassThrough } from "fflate";
import { InputError } from "../../core/errors.ts";
import type { InputFile } from "../format.ts";
import { quoted } from "../io/wording.ts";

const SIGNATURE = { end: 0x06054b50, locator64: 0x07064b50, entry: 0x02014b50 };
const METHOD = { stored: 0, deflate: 8 };
/** Stands for a size or an offset that zip64 gives elsewhere. */
const ELSEWHERE = 0xffffffff;
const LONGEST_END = 22 + 0xffff;
/** Deflate packs at most about a thousand to one, so a step of this size unpacks to no more than 17 MB. */
const STEP = 16_384;
/** A megabyte that unpacks to nothing is no real stream, and fflate would go over it again at every step. */
const MAX_IDLE_STEPS = 64;

/** A file that is read a piece at a time, so that the whole of it is never in memory. */
export interface Entry {
  readonly name: string;
  readonly size: number;
  pieces(): Iterable<Uint8Array>;
}

/** What the zip's directory lists. fflate unpacks an entry either whole, or with no word of its size or checksum. */
export function* entriesOf(zip: Uint8Array): Generator<Entry> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  function read(at: number, bytes: 2 | 4 | 8): number {
    if (!(at >= 0 && at + bytes <= zip.length)) throw damaged();
    if (bytes === 8) return Number(view.getBigUint64(at, true));
    return bytes === 2 ? view.getUint16(at, true) : view.getUint32(at, true);
  }
  let end = zip.length - 22;
  while (read(end, 4) !== SIGNATURE.end) if (--end < zip.length - LONGEST_END) throw damaged();
  const isZip64 = end >= 20 && read(end - 20, 4) === SIGNATURE.locator64;
  let at = isZip64 ? read(read(end - 12, 8) + 48, 8) : read(end + 16, 4);
  while (read(at, 4) === SIGNATURE.entry) {
    const [flags, method, checksum] = [read(at + 8, 2), read(at + 10, 2), read(at + 16, 4)];
    const extras = at + 46 + read(at + 28, 2);
    const name = new TextDecoder().decode(zip.subarray(at + 46, extras));
    let wide = extras;
    while (wide < extras + read(at + 30, 2) && read(wide, 2) !== 1) wide += 4 + read(wide + 2, 2);
    const [size, packedSize, header] = [24, 20, 42].map((field) => {
      if (read(at + field, 4) !== ELSEWHERE) return read(at + field, 4);
      wide += 8;
      return read(wide - 4, 8);
    });
    function pieces(): Iterable<Uint8Array> {
      if (flags & 1) throw new InputError(`${quoted(name)} in the zip has a password. Unpack it, and open the folder.`);
      if (!Object.values(METHOD).includes(method)) {
        throw new InputError(
          `${quoted(name)} is packed by a method other than deflate. Unpack it, and open the folder.`,
        );
      }
      const start = header + 30 + read(header + 26, 2) + read(header + 28, 2);
      const packed = zip.subarray(start, start + packedSize);
      return verified(method === METHOD.stored ? piecesOf(packed) : inflated(packed), size, checksum);
    }
    yield { name, size, pieces };
    at = extras + read(at + 30, 2) + read(at + 32, 2);
  }
}

export function asEntry({ name, bytes }: InputFile): Entry {
  return { name, size: bytes.length, pieces: () => piecesOf(bytes) };
}

function* piecesOf(bytes: Uint8Array, step: number = 16 * STEP): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += step) yield bytes.subarray(at, at + step);
}

function* inflated(packed: Uint8Array): Generator<Uint8Array> {
  const unpacked: Uint8Array[] = [];
  const stream = new Inflate((piece) => piece.length > 0 && unpacked.push(piece));
  let idleSteps = 0;
  for (const step of piecesOf(packed, STEP)) {
    try {
      stream.push(step);
    } catch {
      throw damaged();
    }
    idleSteps = unpacked.length > 0 ? 0 : idleSteps + 1;
    if (idleSteps > MAX_IDLE_STEPS) throw damaged();
    for (const piece of unpacked.splice(0)) yield* piecesOf(piece);
  }
}

/** Stops as soon as there is more than the directory said, so that its sizes can be trusted. */
function* verified(pieces: Iterable<Uint8Array>, size: number, checksum: number): Generator<Uint8Array> {
  const summed = Object.assign(new ZipPassThrough(""), { ondata: () => {} });
  for (const piece of pieces) {
    summed.push(piece);
    if (summed.size > size) throw damaged();
    yield piece;
  }
  summed.push(new Uint8Array(), true);
  if (summed.size !== size || summed.crc >>> 0 !== checksum) throw damaged();
}

function damaged(): InputError {
  return new InputError("The zip is cut short or damaged. Download it again.", { code: "damaged" });
}

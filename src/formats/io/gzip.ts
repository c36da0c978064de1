import { Gunzip } from "fflate";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { FileError, type InputFile } from "../format.ts";
import { crc32 } from "./crc32.ts";

/** Deflate packs at most about a thousand to one, so a step of this size unpacks to no more than 17 MB. */
export const INFLATE_STEP = 16_384;
const MAX_HEADER_BYTES = 2 ** 20;
const TRAILER_BYTES = 8;

/** Where a member of a gzip file ends, before and after unpacking. */
interface MemberEnd {
  readonly packed: number;
  readonly unpacked: number;
}

/** The file without its gzip wrapping and `.gz`, or as it is if it has none. Either way it is within the limit. */
export function unpack(file: InputFile): InputFile {
  checkSize(file, file.bytes.length);
  const name = file.name.replace(/(?<=.)\.gz(ip)?$/i, "");
  if (file.bytes[0] !== 0x1f || file.bytes[1] !== 0x8b) return name === file.name ? file : { name, bytes: file.bytes };
  if (file.bytes.length < 10 + TRAILER_BYTES) throw damaged(file);

  // The size in the trailer is only a claim. What overruns it is counted and not kept, so a bomb takes no memory.
  const view = new DataView(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const claimed = view.getUint32(view.byteLength - 4, true);
  let bytes = new Uint8Array(claimed <= MAX_UNPACKED_BYTES ? claimed : 0);
  const members = inflateInto(bytes, file);
  const size = members[members.length - 1].unpacked;
  if (members.length === 1 && size !== claimed) throw damaged(file);
  if (size !== bytes.length) {
    bytes = new Uint8Array(size);
    inflateInto(bytes, file);
  }
  members.forEach(({ packed, unpacked }, index) => {
    const member = bytes.subarray(members[index - 1]?.unpacked ?? 0, unpacked);
    if (crc32(member) !== view.getUint32(packed - TRAILER_BYTES, true)) throw damaged(file);
  });
  return { name, bytes };
}

function inflateInto(target: Uint8Array, file: InputFile): MemberEnd[] {
  const members: MemberEnd[] = [];
  let unpacked = 0;
  let headerBytes = 0;
  const stream = new Gunzip((chunk) => {
    checkSize(file, unpacked + chunk.length);
    if (unpacked + chunk.length <= target.length) target.set(chunk, unpacked);
    unpacked += chunk.length;
    headerBytes = 0;
  });
  stream.onmember = (packed) => members.push({ packed, unpacked });
  try {
    for (let at = 0; at < file.bytes.length; at += INFLATE_STEP) {
      headerBytes += INFLATE_STEP;
      if (headerBytes > MAX_HEADER_BYTES) throw damaged(file);
      stream.push(file.bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= file.bytes.length);
    }
  } catch (error) {
    throw error instanceof FileError ? error : damaged(file);
  }
  return [...members, { packed: file.bytes.length, unpacked }];
}

function checkSize(file: InputFile, size: number): void {
  if (size <= MAX_UNPACKED_BYTES) return;
  throw new FileError(
    file.name,
    null,
    "It is larger than the limit of 256 MB unpacked. Use a smaller part of the map.",
    { code: "too-large" },
  );
}

function damaged(file: InputFile): FileError {
  return new FileError(file.name, null, "The gzip data is cut short or damaged. Download or compress the file again.");
}

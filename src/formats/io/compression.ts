import { Gunzip, Unzlib, ZipPassThrough } from "fflate";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { FileError, type InputFile } from "../format.ts";

/** Deflate packs at most about a thousand to one, so a step of this size unpacks to no more than 17 MB. */
const STEP = 16_384;
/** A megabyte that unpacks to nothing is no real stream, and fflate would go over it again at every step. */
const MAX_IDLE_STEPS = 64;

interface Inflated {
  readonly size: number;
  /** False if the stream is not deflate, was given up, or is gzip that is cut short. */
  readonly isWhole: boolean;
  /** Where each member of the stream ends, before and after unpacking. */
  readonly ends: readonly { readonly packed: number; readonly unpacked: number }[];
}

/** Gives up once past `most` bytes. What overruns the target is counted and not kept, so a bomb takes no memory. */
export function inflateInto(
  target: Uint8Array,
  packed: Uint8Array,
  kind: "gzip" | "zlib",
  most = target.length,
): Inflated {
  const ends: { packed: number; unpacked: number }[] = [];
  let [at, size, idleSteps] = [0, 0, 0];
  const stream = new (kind === "gzip" ? Gunzip : Unzlib)((chunk) => {
    if (size + chunk.length <= target.length) target.set(chunk, size);
    if (chunk.length > 0) idleSteps = 0;
    size += chunk.length;
  });
  if (stream instanceof Gunzip) stream.onmember = (end) => ends.push({ packed: end, unpacked: size });
  try {
    while (at < packed.length && size <= most && idleSteps++ < MAX_IDLE_STEPS) {
      // The last step takes in a short remainder, so that it holds the whole trailer.
      const end = at + STEP + 8 < packed.length ? at + STEP : packed.length;
      // A zlib stream is judged by its size, since some writers of PNG leave its end off.
      stream.push(packed.subarray(at, end), kind === "gzip" && end === packed.length);
      at = end;
    }
  } catch {
    // `at` has stopped short of the end.
  }
  return { size, isWhole: at === packed.length, ends: [...ends, { packed: at, unpacked: size }] };
}

/** The checksum of gzip and PNG. fflate verifies none, but works one out for each entry of a zip. */
export function crc32(bytes: Uint8Array): number {
  const entry = Object.assign(new ZipPassThrough(""), { ondata: () => {} });
  entry.push(bytes, true);
  return entry.crc >>> 0;
}

/** The file without its gzip wrapping and `.gz`, or as it is if it has none. Either way it is within the limit. */
export function unpack(file: InputFile): InputFile {
  const name = file.name.replace(/(?<=.)\.gz(ip)?$/i, "");
  const isPacked = file.bytes[0] === 0x1f && file.bytes[1] === 0x8b;
  checkSize(file, file.bytes.length);
  const bytes = isPacked ? gunzipped(file) : file.bytes;
  if (bytes) return { name, bytes };
  throw new FileError(file.name, null, "The gzip data is cut short or damaged. Download or compress the file again.");
}

/** Null if it is not gzip, or is cut short or damaged. Throws if it is past the limit. */
export function gunzipped(file: InputFile): Uint8Array | null {
  if (file.bytes.length < 18) return null;
  // A member ends in its checksum and its size. The size is only a claim, and is not the sum where there are several.
  const view = new DataView(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const claimed = view.getUint32(view.byteLength - 4, true);
  let bytes = new Uint8Array(claimed <= MAX_UNPACKED_BYTES ? claimed : 0);
  const { size, isWhole, ends } = inflateInto(bytes, file.bytes, "gzip", MAX_UNPACKED_BYTES);
  checkSize(file, size);
  if (!isWhole || (ends.length === 1 && size !== claimed)) return null;
  if (size !== bytes.length) {
    bytes = new Uint8Array(size);
    inflateInto(bytes, file.bytes, "gzip");
  }
  const isSound = ends.every(
    ({ packed, unpacked }, at) =>
      crc32(bytes.subarray(ends[at - 1]?.unpacked, unpacked)) === view.getUint32(packed - 8, true),
  );
  return isSound ? bytes : null;
}

function checkSize({ name }: InputFile, size: number): void {
  if (size <= MAX_UNPACKED_BYTES) return;
  const reason = "It is larger than the limit of 256 MB unpacked. Use a smaller part of the map.";
  throw new FileError(name, null, reason, { code: "too-large" });
}

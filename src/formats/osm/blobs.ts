import { zlibSync } from "fflate";
import { PbfReader } from "pbf";
import { InputError } from "../../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { CUT_SMALLER, FETCH_AGAIN } from "../../streets/extract.ts";
import { inflateInto } from "../io/compression.ts";

/** One block of a PBF file, still packed. */
export interface Blob {
  readonly type: string;
  readonly data: Uint8Array;
  /** How long `data` is once inflated, or null if it is stored as it is. */
  readonly inflatedSize: number | null;
}

/** Bytes that break the format. The reader turns this, like any failure of a decoder, into one message. */
export class Damage extends Error {}

const HEADER_FIELD = { type: 1, dataSize: 3 };
const BLOB_FIELD = { raw: 1, rawSize: 2, zlib: 3 };
const OTHER_COMPRESSIONS: Readonly<Record<number, string>> = { 4: "LZMA", 5: "bzip2", 6: "LZ4", 7: "Zstandard" };
const MAX_HEADER_BYTES = 2 ** 16;
/** Real blocks hold thousands of objects each, so real files within the other limits have a few thousand. */
const MAX_BLOBS = 100_000;

/** Splits a file into its blocks, and checks their stated sizes against the limit before any is inflated. */
export function splitBlobs(bytes: Uint8Array): Blob[] {
  let at = 0;
  const take = (length: number): Uint8Array => {
    if (at + length > bytes.length)
      throw new InputError(`The extract is cut short at byte ${bytes.length}. ${FETCH_AGAIN}`);
    at += length;
    return bytes.subarray(at - length, at);
  };

  const blobs: Blob[] = [];
  let unpacked = 0;
  do {
    const headerSize = take(4).reduce((size, byte) => 256 * size + byte, 0);
    if (headerSize > MAX_HEADER_BYTES) throw new Damage();
    const header = new PbfReader(take(headerSize));
    let type = "";
    let size = 0;
    for (let field = header.nextField(); field; field = header.nextField()) {
      if (field === HEADER_FIELD.type) type = header.readString();
      else if (field === HEADER_FIELD.dataSize) size = header.readVarint();
    }
    const blob = readBlob(type, new PbfReader(take(size)));
    unpacked += blob.inflatedSize ?? blob.data.length;
    if (unpacked > MAX_UNPACKED_BYTES) {
      throw new InputError(`The extract is larger than the limit of 256 MB unpacked. ${CUT_SMALLER}`);
    }
    if (blobs.push(blob) > MAX_BLOBS) {
      throw new InputError(`The extract has more blocks than the limit of 100,000. ${CUT_SMALLER}`);
    }
  } while (at < bytes.length);
  return blobs;
}

function readBlob(type: string, reader: PbfReader): Blob {
  let deflated: Uint8Array | undefined;
  let inflatedSize: number | undefined;
  for (let field = reader.nextField(); field; field = reader.nextField()) {
    if (field === BLOB_FIELD.raw) return { type, data: nextBytes(reader), inflatedSize: null };
    if (field === BLOB_FIELD.rawSize) inflatedSize = reader.readVarint();
    else if (field === BLOB_FIELD.zlib) deflated = nextBytes(reader);
    else if (field in OTHER_COMPRESSIONS) {
      const remedy = "Save it with zlib, as in: osmium cat in.osm.pbf -o out.osm.pbf";
      throw new InputError(
        `The extract is compressed with ${OTHER_COMPRESSIONS[field]}, which is not supported. ${remedy}`,
      );
    }
  }
  if (!deflated || inflatedSize === undefined) throw new Damage();
  return { type, data: deflated, inflatedSize };
}

/** The value of a length-delimited field. The decoder alone would let one run off the end unnoticed. */
export function nextBytes(reader: PbfReader): Uint8Array {
  const bytes = reader.readBytes();
  if (reader.pos > reader.length) throw new Damage();
  return bytes;
}

/** A block's bytes, which must match its stated size and its checksum. */
export function unpack({ data, inflatedSize }: Blob): Uint8Array {
  if (inflatedSize === null) return data;
  const inflated = new Uint8Array(inflatedSize);
  const { size, isWhole } = inflateInto(inflated, data, "zlib");
  // fflate verifies no checksum, but ends what it stores with one. Without it a flipped bit could move a street.
  const checksum = zlibSync(inflated, { level: 0 }).subarray(-4);
  if (!isWhole || size !== inflatedSize || checksum.join() !== data.subarray(-4).join()) throw new Damage();
  return inflated;
}

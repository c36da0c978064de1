import { zlibSync } from "fflate";
import { PbfReader } from "pbf";
import { InputError } from "../../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import { FETCH_AGAIN } from "../../streets/extract.ts";
import { CUT_SMALLER } from "../../streets/roads.ts";
import { inflateInto } from "../io/compression.ts";
import { Damage, fieldsOf, MISSING } from "./protobuf.ts";

/** One block of a PBF file, still packed. */
export interface Blob {
  readonly type: string;
  readonly data: Uint8Array;
  /** How long `data` is once inflated, or null if it is stored as it is. */
  readonly inflatedSize: number | null;
}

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
    const header = fieldsOf(take(headerSize));
    const type = new TextDecoder().decode(header[HEADER_FIELD.type]);
    const blob = blobOf(type, fieldsOf(take(new PbfReader(header[HEADER_FIELD.dataSize]).readVarint())));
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

function blobOf(type: string, fields: readonly Uint8Array[]): Blob {
  if (fields[BLOB_FIELD.raw] !== MISSING) return { type, data: fields[BLOB_FIELD.raw], inflatedSize: null };
  const other = Object.entries(OTHER_COMPRESSIONS).find(([field]) => fields[Number(field)] !== MISSING);
  if (other) {
    const remedy = "Save it with zlib, as in: osmium cat in.osm.pbf -o out.osm.pbf";
    throw new InputError(`The extract is compressed with ${other[1]}, which is not supported. ${remedy}`);
  }
  if (fields[BLOB_FIELD.zlib] === MISSING || fields[BLOB_FIELD.rawSize] === MISSING) throw new Damage();
  return { type, data: fields[BLOB_FIELD.zlib], inflatedSize: new PbfReader(fields[BLOB_FIELD.rawSize]).readVarint() };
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

import { PbfReader } from "pbf";

const LENGTH_DELIMITED = 2;
export const MISSING = new Uint8Array(0);

/** Bytes that break the format. The reader turns this, like any failure of a decoder, into one message. */
export class Damage extends Error {}

/** The value of a length-delimited field. The decoder alone would let one run off the end unnoticed. */
export function nextBytes(reader: PbfReader): Uint8Array {
  const bytes = reader.readBytes();
  if (reader.pos > reader.length) throw new Damage();
  return bytes;
}

/** The bytes of a message's fields by number, up to 10. A missing field is empty. */
export function fieldsOf(message: Uint8Array): Uint8Array[] {
  const fields = new Array<Uint8Array>(11).fill(MISSING);
  const reader = new PbfReader(message);
  for (let field = reader.nextField(); field; field = reader.nextField()) {
    if (field >= fields.length) continue;
    if (reader.type === LENGTH_DELIMITED) {
      fields[field] = nextBytes(reader);
    } else {
      const start = reader.pos;
      reader.skip(reader.type);
      fields[field] = message.subarray(start, reader.pos);
    }
  }
  return fields;
}

import { withRoom } from "../../core/columns.ts";
import { InputError } from "../../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";
import type { InputFile } from "../format.ts";

const BATCH_LENGTH = 65_536;

/** A UTF-8 file of these lines, encoded in batches so that it is never one string. */
export function textFile(name: string, lines: Iterable<string>): InputFile {
  let bytes = new Uint8Array(0);
  let size = 0;
  let batch = "";
  const flush = (): void => {
    const encoded = new TextEncoder().encode(batch);
    if (size + encoded.length > MAX_UNPACKED_BYTES) {
      throw new InputError(`${name} would be larger than the limit of 256 MB. Choose a more compact format.`);
    }
    bytes = withRoom(bytes, size + encoded.length);
    bytes.set(encoded, size);
    size += encoded.length;
    batch = "";
  };
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length > BATCH_LENGTH) flush();
  }
  flush();
  return { name, bytes: bytes.subarray(0, size) };
}

/** The header's lines, and then a line for each row of the board. */
export function* boardLines(
  { width, height }: { readonly width: number; readonly height: number },
  header: readonly string[],
  separator: string,
  cellOf: (node: number) => string,
): Generator<string> {
  yield* header;
  for (let y = 0; y < height; y++) yield Array.from({ length: width }, (_, x) => cellOf(y * width + x)).join(separator);
}

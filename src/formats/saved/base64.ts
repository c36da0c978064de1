import { gzipSync, strFromU8, strToU8 } from "fflate";
import { FileError } from "../format.ts";
import { unpack } from "../io/gzip.ts";

const GZIP_LEVELS = { quick: 1, small: 9 } as const;

/** The bytes gzipped, in base64. The same bytes always give the same text. */
export function packBase64(bytes: Uint8Array, aim: keyof typeof GZIP_LEVELS): string {
  return btoa(strFromU8(gzipSync(bytes, { level: GZIP_LEVELS[aim], mtime: 0 }), true));
}

/** Null if the text is cut short or damaged. Throws, with `name`, if it unpacks to more than the limit. */
export function unpackBase64(name: string, base64: string): Uint8Array | null {
  try {
    const packed = strToU8(atob(base64), true);
    const { bytes } = unpack({ name, bytes: packed });
    return bytes === packed ? null : bytes;
  } catch (error) {
    if (error instanceof FileError && error.code === "too-large") throw error;
    return null;
  }
}

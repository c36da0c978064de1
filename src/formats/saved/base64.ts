import { gzipSync, strFromU8, strToU8 } from "fflate";
import { gunzipped } from "../io/compression.ts";

const GZIP_LEVELS = { quick: 1, small: 9 } as const;

/** The bytes gzipped, in base64. The same bytes always give the same text. */
export function packBase64(bytes: Uint8Array, aim: keyof typeof GZIP_LEVELS): string {
  return btoa(strFromU8(gzipSync(bytes, { level: GZIP_LEVELS[aim], mtime: 0 }), true));
}

/** Null if the text is cut short or damaged. Throws, with `name`, if it unpacks to more than the limit. */
export function unpackBase64(name: string, base64: string): Uint8Array | null {
  let binary: string;
  try {
    binary = atob(base64);
  } catch {
    return null;
  }
  return gunzipped({ name, bytes: strToU8(binary, true) });
}

/** As `packBase64`, for a link: as small as can be, and in base64url. */
export function packBase64Url(bytes: Uint8Array): string {
  return packBase64(bytes, "small").replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpackBase64Url(name: string, base64url: string): Uint8Array | null {
  return unpackBase64(name, base64url.replaceAll("-", "+").replaceAll("_", "/"));
}

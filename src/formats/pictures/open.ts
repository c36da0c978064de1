import { InputError } from "../../core/errors.ts";
import type { OnProgress } from "../../core/progress.ts";
import { FileError, type InputFile } from "../format.ts";
import { extensionOf } from "../io/file-names.ts";
import type { Image } from "./image.ts";
import { openNetpbm } from "./netpbm.ts";
import { openPng } from "./png.ts";

/** A PNG or a PGM, whichever the content shows. */
export function openImage(file: InputFile, onProgress?: OnProgress): Image {
  const isPng = file.bytes[0] === 0x89 || (file.bytes[0] !== 0x50 && extensionOf(file.name) === ".png");
  try {
    return (isPng ? openPng : openNetpbm)(file, onProgress);
  } catch (error) {
    throw error instanceof InputError && !(error instanceof FileError)
      ? new FileError(file.name, null, error.message)
      : error;
  }
}

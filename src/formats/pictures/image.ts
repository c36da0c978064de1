import type { OnProgress } from "../../core/progress.ts";
import { type InputFile, inFile } from "../format.ts";
import { extensionOf } from "../io/file-names.ts";
import { openNetpbm } from "./netpbm.ts";
import { openPng } from "./png.ts";

/** Hears one pixel: its place in the image row by row, its channels from 0 to `white`, and its opacity from 0 to 1. */
export type OnPixel = (pixel: number, red: number, green: number, blue: number, opacity: number) => void;

/** A picture whose header has been read and found to be within the limits. */
export interface Image {
  readonly width: number;
  readonly height: number;
  /** The value of a channel at its brightest. */
  readonly white: number;
  /** Visits every pixel once, in no set order. Throws if the picture is damaged. */
  decode(onPixel: OnPixel): void;
}

/** A PNG or a PGM, whichever the content shows. */
export function openImage(file: InputFile, onProgress?: OnProgress): Image {
  const isPng = file.bytes[0] === 0x89 || (file.bytes[0] !== 0x50 && extensionOf(file.name) === ".png");
  const image = inFile(file.name, () => (isPng ? openPng : openNetpbm)(file, onProgress));
  return { ...image, decode: (onPixel) => inFile(file.name, () => image.decode(onPixel)) };
}

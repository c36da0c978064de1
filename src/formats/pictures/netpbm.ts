import { checkBoardSize } from "../../board/checks.ts";
import { InputError } from "../../core/errors.ts";
import type { OnProgress } from "../../core/progress.ts";
import { FileError, type InputFile } from "../format.ts";
import type { Image } from "./image.ts";

const [LF, CR, SPACE, HASH, ZERO] = [10, 13, 32, 35, 48];

/** A PGM, or its relatives PBM and PPM, in text (P1 to P3) or in binary (P4 to P6). */
export function openNetpbm(file: InputFile, onProgress?: OnProgress): Image {
  const magic = /^P([1-6])/.exec(new TextDecoder().decode(file.bytes.subarray(0, 5)));
  if (!magic) throw new InputError("It does not begin as a PGM does, with P2 or P5. Save it as PGM or PNG.");
  const kind = Number(magic[1]);
  // A byte-order mark may stand before the P.
  const scanner = new Scanner(file, file.bytes.indexOf(0x50) + 2);
  const width = scanner.number();
  const height = scanner.number();
  checkBoardSize(width, height);
  const white = kind % 3 === 1 ? 1 : scanner.number();
  if (white < 1 || white > 65_535) throw scanner.error(`The largest value is ${white}, but must be from 1 to 65535.`);
  const channels = kind % 3 === 0 ? 3 : 1;
  const rowBytes = kind === 4 ? Math.ceil(width / 8) : width * channels * (white > 255 ? 2 : 1);
  const raster = kind > 3 ? scanner.raster(rowBytes * height) : file.bytes;

  let at = 0;
  const unchecked = (x: number, y: number): number => {
    // In a bitmap 1 is black.
    if (kind === 1) return 1 - scanner.number(1);
    if (kind === 4) return 1 - ((raster[y * rowBytes + (x >> 3)] >> (7 - (x & 7))) & 1);
    if (kind < 4) return scanner.number();
    return white > 255 ? (raster[at++] << 8) | raster[at++] : raster[at++];
  };
  const next = (x: number, y: number): number => {
    const value = unchecked(x, y);
    if (value >= 0 && value <= white) return value;
    throw new InputError(`The pixel at ${x},${y} is above the header's largest value, ${white}. Correct either.`);
  };
  const decode: Image["decode"] = (onPixel) => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const red = next(x, y);
        onPixel(y * width + x, red, channels > 1 ? next(x, y) : red, channels > 1 ? next(x, y) : red, 1);
      }
      onProgress?.(y / height);
    }
  };
  return { width, height, white, decode };
}

export function pgmOf(
  name: string,
  { width, height }: Pick<Image, "width" | "height">,
  greys: Uint8Array | Uint16Array,
): InputFile {
  const isDeep = greys instanceof Uint16Array;
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n${isDeep ? 65_535 : 255}\n`);
  const bytes = new Uint8Array(header.length + greys.byteLength);
  bytes.set(header);
  const view = new DataView(bytes.buffer, header.length);
  if (isDeep) for (let node = 0; node < greys.length; node++) view.setUint16(2 * node, greys[node]);
  else bytes.set(greys, header.length);
  return { name, bytes };
}

class Scanner {
  private line = 1;

  constructor(
    private readonly file: InputFile,
    private at: number,
  ) {}

  /** The next whole number, past spaces and comments. */
  number(mostDigits = 15): number {
    const { bytes } = this.file;
    for (let inComment = false; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at];
      if (byte === LF) this.line++;
      if (byte === LF || byte === CR) inComment = false;
      else if (byte === HASH) inComment = true;
      else if (byte > SPACE && !inComment) break;
    }
    if (this.at === bytes.length) throw this.error("The picture is cut short. Save or download it again.");
    const start = this.at;
    let value = 0;
    while (this.at - start < mostDigits && bytes[this.at] >= ZERO && bytes[this.at] <= ZERO + 9) {
      value = 10 * value + bytes[this.at++] - ZERO;
    }
    if (this.at === start) throw this.error("A whole number is expected here. Correct it, or save the picture again.");
    return value;
  }

  /** The bytes after the one space that ends the header. */
  raster(size: number): Uint8Array {
    const { bytes } = this.file;
    const isCrlf = bytes[this.at] === CR && bytes[this.at + 1] === LF && bytes.length - this.at - 2 >= size;
    const raster = bytes.subarray(this.at + (isCrlf ? 2 : 1));
    if (raster.length >= size) return raster;
    const fault = `The picture is cut short, with ${raster.length} of its ${size} bytes of pixels.`;
    throw new InputError(`${fault} Save or download it again.`);
  }

  error(reason: string): FileError {
    return new FileError(this.file.name, this.line, reason);
  }
}

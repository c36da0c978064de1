// fast-png, which writes our PNGs, cannot read them: it unpacks without a bound, and garbles interlaced pictures of
// fewer than 8 bits a pixel, which mazes often are.

import { checkBoardSize } from "../../board/checks.ts";
import type { OnProgress } from "../../core/progress.ts";
import type { InputFile } from "../format.ts";
import { inflateInto } from "../io/compression.ts";
import type { Image, OnPixel } from "./image.ts";
import { chunksOf, damagedPng } from "./png-chunks.ts";

const PALETTE = 3;
const COLOUR_TYPES = new Map([
  [0, { channels: 1, depths: [1, 2, 4, 8, 16] }],
  [2, { channels: 3, depths: [8, 16] }],
  [PALETTE, { channels: 1, depths: [1, 2, 4, 8] }],
  [4, { channels: 2, depths: [8, 16] }],
  [6, { channels: 4, depths: [8, 16] }],
]);

type Pass = readonly [left: number, top: number, across: number, down: number];
const WHOLE: readonly Pass[] = [[0, 0, 1, 1]];
const ADAM7: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** What each filter takes a byte to be, from the bytes to its left, above it, and above that left one. */
const PREDICTORS: readonly ((left: number, up: number, corner: number) => number)[] = [
  () => 0,
  (left) => left,
  (_, up) => up,
  (left, up) => (left + up) >> 1,
  (left, up, corner) => {
    const toLeft = Math.abs(up - corner);
    const toUp = Math.abs(left - corner);
    const toCorner = Math.abs(left + up - 2 * corner);
    if (toLeft <= toUp && toLeft <= toCorner) return left;
    return toUp <= toCorner ? up : corner;
  },
];

/** How the samples of a row stand for colours. */
interface Colours {
  readonly depth: number;
  readonly channels: number;
  readonly palette: Uint8Array | null;
  /** The opacity of each colour of the palette, or else the one colour that is clear. */
  readonly transparency: Uint8Array | undefined;
}

export function openPng({ bytes }: InputFile, onProgress?: OnProgress): Image {
  // The size comes first, so that a picture past the limit is refused by that whatever else is wrong with it.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const hasHeader = bytes.length > 24 && String.fromCharCode(...bytes.subarray(12, 16)) === "IHDR";
  const [width, height] = hasHeader ? [view.getUint32(16), view.getUint32(20)] : [1, 1];
  checkBoardSize(width, height);
  const chunks = chunksOf(bytes);
  const header = chunks.get("IHDR");
  if (!hasHeader || header?.length !== 13) throw damagedPng("it has no header");
  const [depth, colourType, compression, filtering, interlace] = header.subarray(8);
  const { channels = 0, depths = [] } = COLOUR_TYPES.get(colourType) ?? {};
  if (!depths.includes(depth) || compression !== 0 || filtering !== 0 || interlace > 1) {
    throw damagedPng("its header names a kind of picture that does not exist");
  }
  const palette = colourType === PALETTE ? (chunks.get("PLTE") ?? new Uint8Array(0)) : null;
  const passes = (interlace ? ADAM7 : WHOLE)
    .filter(([left, top]) => left < width && top < height)
    .map(([left, top, across, down]) => {
      const rowBytes = Math.ceil((Math.ceil((width - left) / across) * channels * depth) / 8);
      return { left, top, across, down, rowBytes, size: Math.ceil((height - top) / down) * (1 + rowBytes) };
    });

  const decode = (onPixel: OnPixel): void => {
    const scanlines = new Uint8Array(passes.reduce((sum, { size }) => sum + size, 0));
    const { size } = inflateInto(scanlines, chunks.get("IDAT") ?? new Uint8Array(0), "zlib");
    if (size > scanlines.length) throw damagedPng("it holds more pixels than the limit that its header sets");
    if (size < scanlines.length) throw damagedPng("some of its pixels are missing");
    const emit = emitterOf({ depth, channels, palette, transparency: chunks.get("tRNS") }, onPixel);
    let at = 0;
    for (const { left, top, across, down, rowBytes } of passes) {
      let above: Uint8Array = new Uint8Array(rowBytes);
      for (let y = top; y < height; y += down, at += 1 + rowBytes) {
        const row = scanlines.subarray(at + 1, at + 1 + rowBytes);
        if (scanlines[at] >= PREDICTORS.length) throw damagedPng("a row has an unknown filter");
        if (scanlines[at] > 0) unfilter(row, above, scanlines[at], Math.ceil((channels * depth) / 8));
        for (let x = left, sample = 0; x < width; x += across, sample += channels) emit(y * width + x, row, sample);
        above = row;
        onProgress?.(at / scanlines.length);
      }
    }
  };
  return { width, height, white: depth === 16 ? 65_535 : 255, decode };
}

function unfilter(row: Uint8Array, above: Uint8Array, filter: number, pixelBytes: number): void {
  const predict = PREDICTORS[filter];
  for (let at = 0; at < pixelBytes; at++) row[at] += predict(0, above[at], 0);
  for (let at = pixelBytes; at < row.length; at++)
    row[at] += predict(row[at - pixelBytes], above[at], above[at - pixelBytes]);
}

/** Makes the function that reports the pixel whose samples begin at a given place in a row. */
function emitterOf(colours: Colours, onPixel: OnPixel): (pixel: number, row: Uint8Array, sample: number) => void {
  const { depth, channels, palette, transparency } = colours;
  const largest = 2 ** depth - 1;
  const sampleAt = (row: Uint8Array, sample: number): number => {
    if (depth === 16) return (row[2 * sample] << 8) | row[2 * sample + 1];
    const bit = sample * depth;
    return (row[bit >> 3] >> (8 - depth - (bit & 7))) & largest;
  };
  if (palette) {
    return (pixel, row, sample) => {
      const colour = sampleAt(row, sample);
      if (3 * colour + 2 >= palette.length) throw damagedPng("a pixel's colour is not in its palette");
      const opacity = transparency && colour < transparency.length ? transparency[colour] / 255 : 1;
      onPixel(pixel, palette[3 * colour], palette[3 * colour + 1], palette[3 * colour + 2], opacity);
    };
  }
  const scale = depth < 8 ? 255 / largest : 1;
  const isColour = channels >= 3;
  const clear = [0, 1, 2].map((channel) => {
    const at = isColour ? 2 * channel : 0;
    return transparency ? (transparency[at] << 8) | transparency[at + 1] : -1;
  });
  return (pixel, row, sample) => {
    const red = sampleAt(row, sample);
    const green = isColour ? sampleAt(row, sample + 1) : red;
    const blue = isColour ? sampleAt(row, sample + 2) : red;
    let opacity = red === clear[0] && green === clear[1] && blue === clear[2] ? 0 : 1;
    if (channels % 2 === 0) opacity = sampleAt(row, sample + channels - 1) / largest;
    onPixel(pixel, red * scale, green * scale, blue * scale, opacity);
  };
}

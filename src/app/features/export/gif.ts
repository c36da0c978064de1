import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

/** GIF's code for leaving a frame in place under the next. */
const KEEP_FRAME = 1;

/** A looping GIF with one palette. A pixel that does not change is transparent, which packs to almost nothing. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly palette: number[][];
  /** By the exact colour: gifenc's own mapping goes by coarser bins, and makes still ground flicker. */
  private readonly indexOf = new Map<number, number>();
  private shown: Uint8Array | undefined;

  constructor(
    private readonly width: number,
    private readonly height: number,
    samples: Uint8ClampedArray,
  ) {
    this.palette = quantize(samples, 255);
  }

  add(rgba: Uint8ClampedArray, milliseconds: number): void {
    const { shown, palette } = this;
    const clear = palette.length;
    const indexes = new Uint8Array(rgba.length / 4).map((_, pixel) => this.nearest(rgba, 4 * pixel));
    const changes = shown ? indexes.map((index, pixel) => (index === shown[pixel] ? clear : index)) : indexes;
    this.encoder.writeFrame(changes, this.width, this.height, {
      palette: shown ? undefined : [...palette, [0, 0, 0]],
      delay: milliseconds,
      transparent: !!shown,
      transparentIndex: clear,
      dispose: KEEP_FRAME,
    });
    this.shown = indexes;
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: "image/gif" });
  }

  private nearest(rgba: Uint8ClampedArray, at: number): number {
    const colour = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
    let index = this.indexOf.get(colour);
    if (index === undefined) {
      index = nearestColorIndex(this.palette, [rgba[at], rgba[at + 1], rgba[at + 2]]);
      this.indexOf.set(colour, index);
    }
    return index;
  }
}

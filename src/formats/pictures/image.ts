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

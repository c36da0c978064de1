/** Of the variance in grey, the share between the two tones. An even slope from black to white has 0.75. */
const LEAST_SEPARATION = 0.78;
/** Between the two tones, as a share of white. Costs such as 1 and 9 are far closer. */
const LEAST_CONTRAST = 0.2;

/** Parts dark from light by Otsu's method, given how many pixels have each grey, and says if they are two tones. */
export function tonesOf(tally: Int32Array): { lightestDark: number; areFarApart: boolean; areTwo: boolean } {
  const [count, sum, squares] = [0, 1, 2].map((power) =>
    tally.reduce((total, n, grey) => total + n * grey ** power, 0),
  );
  let best = { lightestDark: 0, between: 0, contrast: 0 };
  for (let grey = 0, darkCount = 0, darkSum = 0; grey < tally.length; grey++) {
    darkCount += tally[grey];
    darkSum += tally[grey] * grey;
    const contrast = (sum - darkSum) / (count - darkCount) - darkSum / darkCount;
    const between = (darkCount * (count - darkCount) * contrast ** 2) / count;
    if (between > best.between) best = { lightestDark: grey, between, contrast };
  }
  const isSeparate = best.between > LEAST_SEPARATION * (squares - sum ** 2 / count);
  const areFarApart = best.contrast > LEAST_CONTRAST * tally.length;
  return { lightestDark: best.lightestDark, areFarApart, areTwo: areFarApart && isSeparate };
}

/** The pixels of one colour, which mark a place if they lie close together. */
export class Dot {
  private readonly pixels: Uint8Array;
  private readonly box = { left: Infinity, right: -1, top: Infinity, bottom: -1 };
  private count = 0;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.pixels = new Uint8Array(width * height);
  }

  add(pixel: number): void {
    const { box } = this;
    const [x, y] = [pixel % this.width, Math.floor(pixel / this.width)];
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    this.pixels[pixel] = 1;
    this.count++;
  }

  /** Makes the dot floor, and gives its middle. Null if the colour is absent, or is spread as walls or floor are. */
  openIn(walls: Uint8Array): number | null {
    const { left, right, top, bottom } = this.box;
    const area = (right - left + 1) * (bottom - top + 1);
    if (this.count < area / 4 || area > walls.length / 3) return null;
    const middle = ((top + bottom) >> 1) * this.width + ((left + right) >> 1);
    for (let node = 0; node < walls.length; node++) if (this.pixels[node] || node === middle) walls[node] = 0;
    return middle;
  }
}

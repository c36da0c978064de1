import type { Random } from "../../core/random.ts";

const SHARE_OF_ROCK = 0.44;
const SMOOTHINGS = 4;

/** Random rock, smoothed by letting each cell side with the majority of its 3 × 3 neighbourhood. */
export function caves(width: number, height: number, random: Random): Uint8Array {
  let rock = new Uint8Array(width * height).map(() => (random() < SHARE_OF_ROCK ? 1 : 0));
  for (let round = 0; round < SMOOTHINGS; round++) {
    const before = rock;
    rock = before.map((_, node) => {
      const x = node % width;
      let around = 0;
      for (let row = node - width; row <= node + width; row += width) {
        if (row < 0 || row >= before.length) continue;
        around += before[row] + (x > 0 ? before[row - 1] : 1) + (x < width - 1 ? before[row + 1] : 1);
      }
      return around >= 5 ? 1 : 0;
    });
  }
  return rock;
}

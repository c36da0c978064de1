import { type Random, randomInteger } from "../../core/random.ts";

const SHARE_COVERED = 0.24;

export function scatteredBlocks(width: number, height: number, random: Random): Uint8Array {
  const walls = new Uint8Array(width * height);
  const longestSide = Math.max(1, Math.round(Math.sqrt(Math.min(width, height)) / 2));
  for (let covered = 0; covered < SHARE_COVERED * walls.length; ) {
    const across = randomInteger(random, 1, longestSide);
    const down = randomInteger(random, 1, longestSide);
    const corner = randomInteger(random, 0, height - down) * width + randomInteger(random, 0, width - across);
    for (let row = corner; row < corner + down * width; row += width) walls.fill(1, row, row + across);
    covered += across * down;
  }
  return walls;
}

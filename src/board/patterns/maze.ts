import { type Random, randomInteger } from "../../core/random.ts";

/** Junctions lie on even coordinates, and a depth-first walk opens the cell between each and the next. */
export function perfectMaze(width: number, height: number, random: Random): Uint8Array {
  const walls = new Uint8Array(width * height).fill(1);
  const trail = [0];
  walls[0] = 0;
  while (trail.length > 0) {
    const node = trail[trail.length - 1];
    const x = node % width;
    const steps = [x >= 2 ? -1 : 0, x + 2 < width ? 1 : 0, -width, width].filter((step) => walls[node + 2 * step]);
    if (steps.length === 0) {
      trail.pop();
      continue;
    }
    const step = steps[randomInteger(random, 0, steps.length - 1)];
    walls[node + step] = 0;
    walls[node + 2 * step] = 0;
    trail.push(node + 2 * step);
  }
  return walls;
}

const SHARE_OPENED = 0.15;

export function mazeWithLoops(width: number, height: number, random: Random): Uint8Array {
  const walls = perfectMaze(width, height, random);
  const partitions: number[] = [];
  for (let y = 0; y < height - ((height + 1) % 2); y++) {
    for (let x = (y + 1) % 2; x < width - ((width + 1) % 2); x += 2) {
      if (walls[y * width + x]) partitions.push(y * width + x);
    }
  }
  for (let opened = 0; opened < partitions.length * SHARE_OPENED; opened++) {
    walls[partitions[randomInteger(random, 0, partitions.length - 1)]] = 0;
  }
  return walls;
}

import type { Point } from "../../../board/board.ts";
import { cellsAlong } from "../../../board/line.ts";

// Where cells lie. Points are in map units, in which cell x,y spans x to x + 1 and y to y + 1.

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Null off the board. */
export function cellAt({ width, height }: Size, point: Point): number | null {
  const { x, y } = floored(point);
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : null;
}

/** An unbroken line of cells, without those off the board. */
export function cellsBetween(size: Size, from: Point, to: Point): number[] {
  return cellsAlong(floored(from), floored(to)).flatMap((cell) => cellAt(size, cell) ?? []);
}

/** The cells that a round brush sweeps between two cells, each with its weight: 1 in the middle, near 0 at the rim. */
export function cellsUnderBrush({ width, height }: Size, from: Point, to: Point, radius: number): Map<number, number> {
  const [a, b] = [floored(from), floored(to)];
  const [across, down] = [b.x - a.x, b.y - a.y];
  // However small the brush, its trail has no gap.
  const rim = Math.max(radius, 0.75);
  const span = Math.floor(rim);
  const weights = new Map<number, number>();
  for (let y = Math.max(0, Math.min(a.y, b.y) - span); y <= Math.min(height - 1, Math.max(a.y, b.y) + span); y++) {
    for (let x = Math.max(0, Math.min(a.x, b.x) - span); x <= Math.min(width - 1, Math.max(a.x, b.x) + span); x++) {
      const along = Math.min(1, Math.max(0, ((x - a.x) * across + (y - a.y) * down) / (across ** 2 + down ** 2 || 1)));
      const away = Math.sqrt((x - a.x - along * across) ** 2 + (y - a.y - along * down) ** 2);
      if (away < rim) weights.set(y * width + x, 1 - away / rim);
    }
  }
  return weights;
}

function floored({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

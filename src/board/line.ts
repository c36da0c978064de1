import type { Point } from "./board.ts";

/** The cells from one to another, both included. Each shares a side with the last, so a wall of them has no gap. */
export function cellsAlong(from: Point, to: Point): Point[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const cells = [from];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((1 + 2 * x) * down < (1 + 2 * y) * across) x++;
    else y++;
    cells.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return cells;
}

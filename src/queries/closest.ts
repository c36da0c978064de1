import type { Lines } from "../board/sight.ts";
import type { Network } from "../core/map.ts";
import { boardOf, linesOf } from "./lines.ts";

/** Of the cells that it is shown, keeps those nearest to an end in a straight line. */
export class Nearest {
  readonly cells = new Set<number>();
  /** Of their distance, as `Lines` measures it. */
  square = Infinity;
  private readonly lines: Lines;

  constructor(network: Network) {
    this.lines = linesOf(network);
  }

  consider(cell: number, end: number): void {
    const square = this.lines.squareOf(cell, end);
    if (square > this.square) return;
    if (square < this.square) this.cells.clear();
    this.square = square;
    this.cells.add(cell);
  }
}

/** The ends that are open, or if none is, the open cells nearest to one. The board must have an open cell. */
export function nearestOpenCells(network: Network, ends: readonly number[]): number[] {
  const board = boardOf(network);
  const { width, height } = board;
  const nearest = new Nearest(network);
  for (let reach = 0; ; reach = 2 * reach + 1) {
    for (const end of ends) {
      const { x, y } = board.placeOf(end);
      for (let row = Math.max(0, y - reach); row <= y + reach && row < height; row++) {
        for (let column = Math.max(0, x - reach); column <= x + reach && column < width; column++) {
          if (board.isOpen(row * width + column)) nearest.consider(row * width + column, end);
        }
      }
    }
    // Any cell not yet looked at is more than three quarters of the reach away, among hexagons too.
    if (nearest.square <= (3 * reach) ** 2) return [...nearest.cells];
  }
}

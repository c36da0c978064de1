import type { Board } from "./board.ts";

/**
 * The board of a unit that covers `size` × `size` cells and stands on the top left one. A cell costs the dearest of
 * those, and is a wall unless all are land or all are water. It is made once, and then follows the log of its source.
 */
export class SizedBoard {
  private seen = -Infinity;

  /** `board` is like `source`, but all walls. */
  constructor(
    private readonly source: Board,
    readonly size: number,
    private readonly board: Board,
  ) {
    board.portals = source.portals;
    board.sizing = this;
  }

  /** The board, brought up to date. */
  current(): Board {
    const { source, board, size } = this;
    const { width, height, edits } = source;
    const edited = edits.since(this.seen);
    if (edited && edited.length * size * size < source.nodeCount) {
      for (const cell of edited) {
        const { x, y } = source.placeOf(cell);
        this.cover(
          Math.max(x - size + 1, 0),
          Math.max(y - size + 1, 0),
          Math.min(x + size, width),
          Math.min(y + size, height),
        );
      }
    } else this.cover(0, 0, width, height);
    // A portal may have changed, where no cell has.
    if (edited) for (const cell of edited) board.edits.add(cell);
    else board.edits.forget();
    this.seen = edits.count;
    return board;
  }

  /** Works out the cells at which the unit lies wholly in a rectangle. `right` and `bottom` lie just outside it. */
  private cover(left: number, top: number, right: number, bottom: number): void {
    const { source, size } = this;
    const across = right - left;
    // Land is its cost, water is its cost negated, and a wall is 0.
    const costs = new Float64Array(across * (bottom - top));
    for (let y = top, at = 0; y < bottom; y++) {
      for (let cell = y * source.width + left, x = left; x < right; x++, cell++) {
        costs[at++] = source.isOpen(cell) ? source.terrain[cell] * (source.walls[cell] ? -1 : 1) : 0;
      }
    }
    // Each pass doubles what a cell stands for, first along rows and then down columns.
    for (const stride of [1, across]) {
      for (let span = 1; span < size; span *= 2) {
        const step = stride * Math.min(span, size - span);
        for (let at = 0; at + step < costs.length; at++) costs[at] = joined(costs[at], costs[at + step]);
      }
    }
    for (let y = top; y + size <= bottom; y++) {
      for (let x = left; x + size <= right; x++) {
        const cell = y * source.width + x;
        this.board.edit(cell, Math.abs(costs[(y - top) * across + x - left]) || Infinity, source.walls[cell]);
      }
    }
  }
}

function joined(one: number, other: number): number {
  if (one > 0) return other > 0 ? Math.max(one, other) : 0;
  return one < 0 && other < 0 ? Math.min(one, other) : 0;
}

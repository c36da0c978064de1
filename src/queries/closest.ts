import type { Lines } from "../board/sight.ts";
import { edgesFor, type Outward } from "../core/edges.ts";
import type { Network } from "../core/map.ts";
import { boardOf, linesOf } from "./lines.ts";

/** Round an end, so many cells and so many pockets are looked into before a search of the map is left to tell. */
const MOST_POCKET_CELLS = 2048;
const MOST_POCKETS = 8;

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

/**
 * The ends, or else the cells nearest to one, that are not walls or plainly walled off. They can nearly always be
 * reached, and then no flood is needed to show that nothing nearer can.
 */
export function goalsNear(
  network: Network,
  start: number,
  ends: readonly number[],
  isKnownCutOff?: (cell: number) => boolean,
): number[] {
  const backward = network.reversed?.() as Outward;
  const edges = edgesFor(backward);
  const shutOff = new Set<number>();
  const isCutOff = (cell: number): boolean => isKnownCutOff?.(cell) || shutOff.has(cell);
  for (let pockets = 0; ; pockets++) {
    const goals = nearestOpenCells(network, ends, isCutOff);
    const pocket = new Set(goals);
    for (const cell of pocket) {
      if (cell === start || pocket.size > MOST_POCKET_CELLS || pockets === MOST_POCKETS) return goals;
      shutOff.add(cell);
      for (let i = backward.edgesFrom(cell, edges) - 1; i >= 0; i--) pocket.add(edges.neighbour[i]);
    }
  }
}

/** The ends that are open, or if none is, the open cells nearest to one. There must be one that is not cut off. */
export function nearestOpenCells(
  network: Network,
  ends: readonly number[],
  isCutOff?: (cell: number) => boolean,
): number[] {
  const board = boardOf(network);
  const { width, height } = board;
  const nearest = new Nearest(network);
  for (let reach = 0; ; reach = 2 * reach + 1) {
    for (const end of ends) {
      const { x, y } = board.placeOf(end);
      for (let row = Math.max(0, y - reach); row <= y + reach && row < height; row++) {
        for (let column = Math.max(0, x - reach); column <= x + reach && column < width; column++) {
          const cell = row * width + column;
          if (board.isOpen(cell) && !isCutOff?.(cell)) nearest.consider(cell, end);
        }
      }
    }
    // Any cell not yet looked at is more than three quarters of the reach away, among hexagons too.
    if (nearest.square <= (3 * reach) ** 2) return [...nearest.cells];
  }
}

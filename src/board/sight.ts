import type { Board } from "./board.ts";
import type { Topology } from "./topology.ts";

/**
 * A board's straight lines, from centre to centre. They are worked out in half cells, in which every centre is a whole
 * number, so that a line through a corner is known to be one.
 */
export class Lines {
  /** Four times the square of a column's width, and of a row's height: 4, or 3 where hexagons interlock. */
  private readonly wide: number;
  private readonly tall: number;
  /** From a centre to those beyond each of its sides. */
  private readonly sides: [across: number, down: number][] = [];

  constructor(
    private readonly board: Board,
    private readonly topology: Topology,
  ) {
    this.wide = topology.columnShift ? 3 : 4;
    this.tall = topology.rowShift ? 3 : 4;
    for (let across = -2; across <= 2; across++) {
      for (let down = -2; down <= 2; down++) {
        if (this.#product(across, down, across, down) === 16) this.sides.push([across, down]);
      }
    }
  }

  /** The square of the line's length, times 16, which is whole. */
  squareOf(from: number, to: number): number {
    const across = this.#leftOf(to) - this.#leftOf(from);
    const down = this.#topOf(to) - this.#topOf(from);
    return this.#product(across, down, across, down);
  }

  /**
   * The line's length in each cell times that cell's cost, or null if it touches a wall, even at a corner. Water is
   * a wall to land, and land to water. Where it runs between two hexagons, the dearer counts.
   */
  costOf(from: number, to: number): number | null {
    const { walls, terrain } = this.board;
    if (!this.board.isOpen(from)) return null;
    const [left, top] = [this.#leftOf(from), this.#topOf(from)];
    const [across, down] = [this.#leftOf(to) - left, this.#topOf(to) - top];
    const ahead = this.sides
      .map(([x, y]) => ({ x, y, pace: this.#product(x, y, across, down) }))
      .filter(({ pace }) => pace > 0)
      .sort((one, other) => one.pace - other.pace);
    const exits = ahead.map(() => 0);
    let cost = 0;
    let entered = 0;
    for (let cell = from; cell !== to; ) {
      const [x, y] = [this.#leftOf(cell), this.#topOf(cell)];
      // How far along the line each side is crossed. Equal fractions of small whole numbers divide to equal floats.
      let exit = Infinity;
      for (let i = 0; i < ahead.length; i++) {
        exits[i] = (this.#product(ahead[i].x, ahead[i].y, x - left, y - top) + 8) / ahead[i].pace;
        exit = Math.min(exit, exits[i]);
      }
      cost += (exit - entered) * terrain[cell];
      entered = exit;
      // At a corner two sides tie. The one that is only grazed comes first, and is left again at once.
      let pace = 0;
      for (let i = 0; i < ahead.length; i++) {
        const next = exits[i] === exit ? this.#cellAt(x + ahead[i].x, y + ahead[i].y) : -1;
        if (next < 0) continue;
        if (walls[next] !== walls[from]) return null;
        if (pace === 0 || (pace === ahead[i].pace && terrain[next] > terrain[cell])) cell = next;
        pace = ahead[i].pace;
      }
    }
    return (cost + (1 - entered) * terrain[to]) * (Math.sqrt(this.squareOf(from, to)) / 4);
  }

  #product(across: number, down: number, otherAcross: number, otherDown: number): number {
    return this.wide * across * otherAcross + this.tall * down * otherDown;
  }

  #leftOf(cell: number): number {
    const { width } = this.board;
    return 2 * ((cell % width) + this.topology.rowShift * ((cell / width) & 1));
  }

  #topOf(cell: number): number {
    const { width } = this.board;
    return 2 * (((cell / width) | 0) + this.topology.columnShift * ((cell % width) & 1));
  }

  /** -1 off the board, along whose rim a line among hexagons may run. */
  #cellAt(left: number, top: number): number {
    const { width, height } = this.board;
    const x = left / 2 - this.topology.rowShift * ((top / 2) & 1);
    const y = top / 2 - this.topology.columnShift * ((left / 2) & 1);
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }
}

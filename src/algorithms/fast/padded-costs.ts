import type { Board } from "../../board/board.ts";

const BLOCK_BITS = 10;

/**
 * A board's byte costs with a wall all round, so that no step needs a check of bounds. 0 is a wall, and a search may
 * turn cells into walls as it goes. Rows are copied only as a search nears them.
 */
export class PaddedCosts {
  /** One wall ends a row and begins the next. */
  readonly stride: number;
  readonly costOf: Uint8Array;
  private readonly board: Board;
  private readonly isRowCopied: Uint8Array;
  /** For each block of cells, whether all their neighbours are copied. */
  private readonly isBlockReady: Uint8Array;
  private copiedCells = 0;

  constructor(board: Board) {
    this.board = board;
    this.stride = board.width + 1;
    this.costOf = new Uint8Array(this.stride * (board.height + 2));
    this.isRowCopied = new Uint8Array(board.height);
    this.isBlockReady = new Uint8Array((this.costOf.length >> BLOCK_BITS) + 1);
  }

  cellOf(node: number): number {
    return node + ((node / this.board.width) | 0) + this.stride;
  }

  nodeOf(cell: number): number {
    return cell - ((cell / this.stride) | 0) - this.board.width;
  }

  /** Must be called for a cell before its neighbours are read. */
  approach(cell: number): void {
    if (this.isBlockReady[cell >> BLOCK_BITS] === 0) this.copyAround(cell >> BLOCK_BITS);
  }

  /** Undoes a search that closed `count` cells: one by one, or by copying afresh where that is quicker. */
  reopen(count: number, closedCell: (index: number) => number): void {
    if (count * 16 > this.copiedCells) {
      this.isRowCopied.fill(0);
      this.isBlockReady.fill(0);
      this.copiedCells = 0;
      return;
    }
    for (let index = 0; index < count; index++) {
      const cell = closedCell(index);
      this.costOf[cell] = this.board.terrain[this.nodeOf(cell)];
    }
  }

  private copyAround(block: number): void {
    const top = Math.floor((block << BLOCK_BITS) / this.stride) - 2;
    const bottom = Math.floor(((block + 1) << BLOCK_BITS) / this.stride);
    for (let y = Math.max(top, 0); y <= Math.min(bottom, this.board.height - 1); y++) {
      if (this.isRowCopied[y] === 0) this.copyRow(y);
    }
    this.isBlockReady[block] = 1;
  }

  private copyRow(y: number): void {
    const { width, terrain, walls } = this.board;
    const { costOf } = this;
    const from = y * width;
    const to = (y + 1) * this.stride;
    costOf.set(terrain.subarray(from, from + width), to);
    for (let x = 0; x < width; x++) if (walls[from + x] !== 0) costOf[to + x] = 0;
    this.isRowCopied[y] = 1;
    this.copiedCells += width;
  }
}

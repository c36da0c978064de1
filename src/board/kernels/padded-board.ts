import type { Board } from "../board.ts";

export const BLOCK_BITS = 10;

/**
 * A board as bytes with a wall all round, so that no step needs a check of bounds. A wall is 0, and an open cell is its
 * cost, or 1 where costs are not bytes. A search closes cells by writing 0. Rows are copied only as it nears them.
 */
export class PaddedBoard {
  /** One wall ends a row and begins the next. */
  readonly stride: number;
  /** East, south, west and north. */
  readonly strides: Int32Array;
  readonly bytes: Uint8Array;
  private readonly isRowCopied: Uint8Array;
  /** For each block of cells, whether all their neighbours are copied. */
  readonly isBlockReady: Uint8Array;
  private copiedCells = 0;
  /** How much of the edit log the copied rows have taken in. */
  private seen: number;

  constructor(readonly board: Board) {
    this.stride = board.width + 1;
    this.strides = Int32Array.of(1, this.stride, -1, -this.stride);
    this.bytes = new Uint8Array(this.stride * (board.height + 2));
    this.isRowCopied = new Uint8Array(board.height);
    this.isBlockReady = new Uint8Array((this.bytes.length >> BLOCK_BITS) + 1);
    this.seen = board.edits.count;
  }

  cellOf(node: number): number {
    return node + ((node / this.board.width) | 0) + this.stride;
  }

  nodeOf(cell: number): number {
    return cell - ((cell / this.stride) | 0) - this.board.width;
  }

  /** Must be called for a cell before its neighbours are read. */
  approach(cell: number): void {
    if (this.isBlockReady[cell >> BLOCK_BITS] === 0) this.#copyAround(cell >> BLOCK_BITS);
  }

  /** Undoes a search that closed `count` cells, and takes in edits: one by one, or by copying afresh if that is quicker. */
  reopen(count: number, closedCell: (index: number) => number): void {
    const { edits } = this.board;
    const edited = edits.since(this.seen);
    this.seen = edits.count;
    if (!edited || count * 16 > this.copiedCells) {
      this.isRowCopied.fill(0);
      this.isBlockReady.fill(0);
      this.copiedCells = 0;
      return;
    }
    for (let index = 0; index < count; index++) this.#copyCell(this.nodeOf(closedCell(index)), closedCell(index));
    for (const node of edited) this.#copyCell(node, this.cellOf(node));
  }

  #copyCell(node: number, cell: number): void {
    const { terrain, walls } = this.board;
    this.bytes[cell] = walls[node] !== 0 ? 0 : terrain instanceof Uint8Array ? terrain[node] : 1;
  }

  #copyAround(block: number): void {
    const top = Math.floor((block << BLOCK_BITS) / this.stride) - 2;
    const bottom = Math.floor(((block + 1) << BLOCK_BITS) / this.stride);
    for (let y = Math.max(top, 0); y <= Math.min(bottom, this.board.height - 1); y++) {
      if (this.isRowCopied[y] === 0) this.#copyRow(y);
    }
    this.isBlockReady[block] = 1;
  }

  #copyRow(y: number): void {
    const { width, terrain, walls } = this.board;
    const { bytes } = this;
    const from = y * width;
    const to = (y + 1) * this.stride;
    if (terrain instanceof Uint8Array) bytes.set(terrain.subarray(from, from + width), to);
    else bytes.fill(1, to, to + width);
    for (let x = 0; x < width; x++) if (walls[from + x] !== 0) bytes[to + x] = 0;
    this.isRowCopied[y] = 1;
    this.copiedCells += width;
  }
}

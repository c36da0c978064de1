import { CostRange } from "../core/cost-range.ts";
import type { Board } from "./board.ts";

const BLOCK = 64;

/**
 * The range of a board's open cells, kept up through edits. Blocks of cells meet in a tournament, so that when the last
 * cheapest cell goes, the next cheapest is known without a look at the whole board.
 */
export class CellCosts extends CostRange {
  private readonly blockCount: number;
  /** Slot s holds the winner of slots 2s and 2s + 1. The blocks come last. */
  private readonly least: Float64Array;
  private readonly most: Float64Array;
  private readonly fractionsIn: Uint8Array;

  constructor(private readonly board: Board) {
    super();
    this.blockCount = Math.ceil(board.nodeCount / BLOCK);
    this.least = new Float64Array(2 * this.blockCount);
    this.most = this.least.slice();
    this.fractionsIn = new Uint8Array(this.blockCount);
    for (let block = 0; block < this.blockCount; block++) this.measure(block);
    for (let slot = this.blockCount - 1; slot > 0; slot--) this.play(slot);
    this.update(0);
  }

  /** Takes in an edit to the cell. Returns whether that changed the range. */
  update(cell: number): boolean {
    const { cheapest, dearest, whole } = this;
    const block = Math.floor(cell / BLOCK);
    this.measure(block);
    for (let slot = (this.blockCount + block) >> 1; slot > 0; slot >>= 1) this.play(slot);
    this.cheapest = this.least[1];
    this.dearest = this.most[1];
    return cheapest !== this.cheapest || dearest !== this.dearest || whole !== this.whole;
  }

  private measure(block: number): void {
    const { board } = this;
    const { terrain } = board;
    let least = Infinity;
    let most = -Infinity;
    let fractions = 0;
    for (let cell = block * BLOCK, end = Math.min(cell + BLOCK, terrain.length); cell < end; cell++) {
      if (!board.isOpen(cell)) continue;
      const cost = terrain[cell];
      if (cost < least) least = cost;
      if (cost > most) most = cost;
      if (Math.floor(cost) !== cost) fractions++;
    }
    this.least[this.blockCount + block] = least;
    this.most[this.blockCount + block] = most;
    this.fractionCount += fractions - this.fractionsIn[block];
    this.fractionsIn[block] = fractions;
  }

  private play(slot: number): void {
    const { least, most } = this;
    least[slot] = Math.min(least[2 * slot], least[2 * slot + 1]);
    most[slot] = Math.max(most[2 * slot], most[2 * slot + 1]);
  }
}

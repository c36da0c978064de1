import { ACROSS, DOWN } from "../../board/topology.ts";
import { centreOfCell, type Tiling } from "../kinds/board/cells.ts";

/** What `Floor.cast` gives for a line that meets a wall or leaves the board. */
export const BLOCKED = -1;

/** From `x`,`y`, which is in `cell`, on by `dx`,`dy`. A caller with many to cast fills in the same one each time. */
export interface Line {
  cell: number;
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** The sample board that the sides are measured on, and its cell from which they are. */
const SAMPLE = { side: 6, from: 2 };

/** Straight lines over squares or hexagons, in map units, followed exactly from side to side and with no allocation. */
export class Floor {
  private readonly width: number;
  private readonly height: number;
  private readonly columnWidth: number;
  private readonly rowHeight: number;
  /** By parity, where the centre of a cell in column 0 and row 0 would lie. */
  private readonly originX = new Float64Array(4);
  private readonly originY = new Float64Array(4);
  /** The way to the neighbour across each side, over its length squared. Opposite sides are 3 apart, and a square lacks the third pair. */
  private readonly sideX = new Float64Array(6);
  private readonly sideY = new Float64Array(6);
  /** By parity and side, the columns and rows to that neighbour. */
  private readonly across = new Int8Array(24);
  private readonly down = new Int8Array(24);

  constructor(tiling: Tiling) {
    ({ width: this.width, height: this.height } = tiling);
    const sample = { ...tiling, width: SAMPLE.side, height: SAMPLE.side };
    const centre = (x: number, y: number): { x: number; y: number } => centreOfCell(sample, y * SAMPLE.side + x);
    this.columnWidth = (centre(2, 0).x - centre(0, 0).x) / 2;
    this.rowHeight = (centre(0, 2).y - centre(0, 0).y) / 2;
    for (let parity = 0; parity < 4; parity++) {
      const [column, row] = [SAMPLE.from + (parity & 1), SAMPLE.from + (parity >> 1)];
      const own = centre(column, row);
      this.originX[parity] = own.x - column * this.columnWidth;
      this.originY[parity] = own.y - row * this.rowHeight;
      const sides = Array.from(ACROSS, (across, way) => {
        const { x, y } = centre(column + across, row + DOWN[way]);
        return { across, down: DOWN[way], x: x - own.x, y: y - own.y };
      })
        .filter(({ x, y }, way) => way < 4 || (tiling.moves === 6 && Math.hypot(x, y) < 1.01))
        .sort((a, b) => Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x));
      const pairs = sides.length / 2;
      sides.forEach(({ across, down, x, y }, index) => {
        const side = index < pairs ? index : index - pairs + 3;
        [this.sideX[side], this.sideY[side]] = [x, y].map((part) => part / (x * x + y * y));
        [this.across[6 * parity + side], this.down[6 * parity + side]] = [across, down];
      });
    }
  }

  centreX(cell: number): number {
    const row = (cell / this.width) | 0;
    const column = cell - row * this.width;
    return this.originX[parityOf(column, row)] + column * this.columnWidth;
  }

  centreY(cell: number): number {
    const row = (cell / this.width) | 0;
    return this.originY[parityOf(cell - row * this.width, row)] + row * this.rowHeight;
  }

  /** A line of no length yet, from a cell's centre. */
  lineFrom(cell: number): Line {
    return { cell, x: this.centreX(cell), y: this.centreY(cell), dx: 0, dy: 0 };
  }

  /**
   * The cell in which the line ends, or `BLOCKED` if it enters one that is set in `walls`. Each cell that it enters, that
   * one included, is added to `entered`.
   */
  cast(walls: Uint8Array, { cell, x, y, dx, dy }: Line, entered?: number[]): number {
    const { width, height, sideX, sideY } = this;
    let row = (cell / width) | 0;
    let column = cell - row * width;
    // Of each pair of sides, the line can leave only through the one that it is heading for.
    const towardA = dx * sideX[0] + dy * sideY[0];
    const towardB = dx * sideX[1] + dy * sideY[1];
    const towardC = dx * sideX[2] + dy * sideY[2];
    const a = towardA < 0 ? 3 : 0;
    const b = towardB < 0 ? 4 : 1;
    const c = towardC < 0 ? 5 : 2;
    const rateA = towardA === 0 ? 0 : 1 / Math.abs(towardA);
    const rateB = towardB === 0 ? 0 : 1 / Math.abs(towardB);
    const rateC = towardC === 0 ? 0 : 1 / Math.abs(towardC);
    const offX = x - this.originX[parityOf(column, row)] - column * this.columnWidth;
    const offY = y - this.originY[parityOf(column, row)] - row * this.rowHeight;
    // The share of the line at which it meets each. A side that it runs along is never met.
    let atA = towardA === 0 ? 1 : (0.5 - offX * sideX[a] - offY * sideY[a]) * rateA;
    let atB = towardB === 0 ? 1 : (0.5 - offX * sideX[b] - offY * sideY[b]) * rateB;
    let atC = towardC === 0 ? 1 : (0.5 - offX * sideX[c] - offY * sideY[c]) * rateC;
    // Crossing one side puts another this much further off.
    const ab = sideX[a] * sideX[b] + sideY[a] * sideY[b];
    const ac = sideX[a] * sideX[c] + sideY[a] * sideY[c];
    const bc = sideX[b] * sideX[c] + sideY[b] * sideY[c];
    while (atA < 1 || atB < 1 || atC < 1) {
      let side = 6 * parityOf(column, row);
      if (atA <= atB && atA <= atC) {
        side += a;
        atA += rateA;
        atB += ab * rateB;
        atC += ac * rateC;
      } else if (atB <= atC) {
        side += b;
        atA += ab * rateA;
        atB += rateB;
        atC += bc * rateC;
      } else {
        side += c;
        atA += ac * rateA;
        atB += bc * rateB;
        atC += rateC;
      }
      column += this.across[side];
      row += this.down[side];
      if (column < 0 || row < 0 || column >= width || row >= height) return BLOCKED;
      entered?.push(row * width + column);
      if (walls[row * width + column] !== 0) return BLOCKED;
    }
    return row * width + column;
  }
}

function parityOf(column: number, row: number): number {
  return (column & 1) | ((row & 1) << 1);
}

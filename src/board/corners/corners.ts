import type { BoardNetwork } from "../network.ts";
import { type Course, Headings } from "./headings.ts";

export const NO_CORNER = -1;
const STRAIGHT = 0b01010101;

/**
 * The open cells at which a route may have to bend round a wall. Some shortest route goes from corner to corner, and
 * between two of them crosses open ground on two neighbouring headings, whose steps may be taken in any order.
 */
export class Corners {
  readonly headings: Headings;
  /** The cell of each corner. */
  readonly cells: number[] = [];
  private readonly exits: Uint8Array;
  /** One more than the cell's corner, so that memory is touched only where there are some. */
  private readonly numbers: Int32Array;
  /** For each even heading and cell: twice the steps to the next corner, plus 1, or else twice those that can be taken. */
  private runs: Uint16Array[] = [];

  /** `extra` are to count as corners too. */
  constructor(
    private readonly network: BoardNetwork,
    extra: Iterable<number>,
  ) {
    const { nodeCount, places } = network;
    this.headings = new Headings(network);
    this.exits = new Uint8Array(nodeCount);
    this.numbers = new Int32Array(nodeCount);
    for (let cell = 0; cell < nodeCount; cell++)
      if (places.isOpen(cell)) this.exits[cell] = this.headings.exitsOf(cell);
    for (let cell = 0; cell < nodeCount; cell++) if (this.isCorner(cell)) this.add(cell);
    for (const cell of extra) this.add(cell);
  }

  cornerAt(cell: number): number {
    return this.numbers[cell] - 1;
  }

  /**
   * Visits each corner whose way from the cell is open in every order and meets no other corner, and perhaps a few
   * whose way is open only with its odd heading first. It sweeps lines on even headings along each odd one.
   */
  forEachNear(cell: number, visit: (corner: number, length: number) => void): void {
    const { headings, exits } = this;
    if (this.runs.length === 0) this.measureRuns();
    for (let odd = 1; odd < headings.count; odd += 2) {
      const [left, right] = [odd - 1, headings.turned(odd, 1)];
      let leftReach = this.look(cell, left, Infinity, 0, visit);
      // The next odd heading visits the corner on this line.
      let rightReach = this.look(cell, right, Infinity, 0);
      for (let at = cell, steps = 1; exits[at] & (1 << odd); steps++) {
        at += headings.strideFrom(at, odd);
        const length = steps * headings.lengths[odd];
        if (this.numbers[at] !== 0) {
          visit(this.cornerAt(at), length);
          break;
        }
        if (leftReach > 0) leftReach = this.look(at, left, leftReach, length, visit);
        if (rightReach > 0) rightReach = this.look(at, right, rightReach, length, visit);
      }
    }
  }

  /** Whether it can be walked from the cell, with its odd heading first. */
  isOpen(cell: number, { odd, oddSteps, even, evenSteps }: Course): boolean {
    const { headings, exits } = this;
    let at = cell;
    for (let step = 0; step < oddSteps + evenSteps; step++) {
      const heading = step < oddSteps ? odd : even;
      if ((exits[at] & (1 << heading)) === 0) return false;
      at += headings.strideFrom(at, heading);
    }
    return true;
  }

  /** Visits the first corner within `reach` steps on an even heading. Returns how far the next line may look. */
  private look(
    cell: number,
    heading: number,
    reach: number,
    lengthSoFar: number,
    visit?: (corner: number, length: number) => void,
  ): number {
    const run = this.runs[heading >> 1][cell];
    const steps = run >> 1;
    if (steps > reach) return reach;
    if (run & 1) visit?.(this.cornerAt(this.headings.cellAfter(cell, heading, steps)), lengthSoFar + steps);
    return steps - (run & 1);
  }

  private add(cell: number): void {
    this.numbers[cell] ||= this.cells.push(cell);
  }

  private isCorner(cell: number): boolean {
    const { headings } = this;
    const { count } = headings;
    const exits = this.exits[cell];
    if (exits === 0) return false;
    // Bit n of `ring >> places` is the exit so many places clockwise of heading n.
    const ring = exits | (exits << count);
    if (count === 4) {
      for (let heading = 0; heading < 4; heading++) {
        if (((ring >> heading) & 3) !== 3) continue;
        if ((this.exits[cell + headings.strideFrom(cell, heading)] & (1 << headings.turned(heading, 1))) === 0)
          return true;
      }
      return false;
    }
    // Where corners may be cut, a route bends beside the end of a wall, and not diagonally off it.
    if (count === 8 && this.network.grid.cutCorners) {
      return (STRAIGHT & ~exits & (((ring >> 1) & (ring >> 6)) | ((ring >> 7) & (ring >> 2)))) !== 0;
    }
    return (~exits & (ring >> 1) & (ring >> (count - 1)) & ((1 << count) - 1)) !== 0;
  }

  /** Walks each line backwards from where it ends. */
  private measureRuns(): void {
    const { headings, exits, numbers } = this;
    this.runs = Array.from({ length: headings.count / 2 }, (_, half) => {
      const [heading, back] = [2 * half, headings.turned(2 * half, headings.count / 2)];
      const runs = new Uint16Array(exits.length);
      for (let last = 0; last < exits.length; last++) {
        if (exits[last] & (1 << heading)) continue;
        for (let cell = last; exits[cell] & (1 << back); ) {
          const run = numbers[cell] === 0 ? runs[cell] + 2 : 3;
          cell += headings.strideFrom(cell, back);
          runs[cell] = run;
        }
      }
      return runs;
    });
  }
}

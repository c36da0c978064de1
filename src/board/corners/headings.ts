import type { BoardNetwork } from "../network.ts";
import { ACROSS, DOWN } from "../topology.ts";

/** The shortest way over open ground: so many steps on an odd heading, and so many on an even one beside it. */
export interface Course {
  readonly odd: number;
  readonly oddSteps: number;
  readonly even: number;
  readonly evenSteps: number;
}

/**
 * The straight lines along which a board can be walked, numbered clockwise, so that squares and hexagons are handled
 * alike. With eight moves the odd ones are the diagonals. Among hexagons, a line takes two strides by turns.
 */
export class Headings {
  readonly count: number;
  /** What two steps on each heading add to a cell's number. */
  private readonly twoStrides: Int32Array;
  /** Of one step. */
  readonly lengths: Float64Array;
  /** From centre to centre, in half columns and half rows. */
  private readonly across: Int32Array;
  private readonly down: Int32Array;
  /** The topology's direction, at 2 × heading + whether the cell lies in an odd row or column of hexagons. */
  private readonly directions: Int32Array;
  private readonly strides: Int32Array;
  private readonly width: number;
  /** In half cells. */
  private readonly rowShift: number;
  private readonly columnShift: number;

  constructor(private readonly network: BoardNetwork) {
    const { topology, grid } = network;
    this.count = grid.moves;
    this.width = grid.width;
    this.rowShift = (2 * topology.rowShift) | 0;
    this.columnShift = (2 * topology.columnShift) | 0;
    const [even, odd] = [this.stepsFrom(0), this.stepsFrom(1)];
    this.across = Int32Array.from(even, (step) => step.across);
    this.down = Int32Array.from(even, (step) => step.down);
    this.lengths = Float64Array.from(even, (step) => topology.lengths[step.direction]);
    this.directions = Int32Array.from(even.flatMap((step, heading) => [step.direction, odd[heading].direction]));
    this.strides = this.directions.map((direction) => network.strides[direction]);
    this.twoStrides = this.across.map((across, heading) => across + this.down[heading] * grid.width);
  }

  /** The heading so many places clockwise, which may be as few as −`count`. */
  turned(heading: number, places: number): number {
    return (heading + places + this.count) % this.count;
  }

  /** A bit for each heading on which a step can be taken from the cell. */
  exitsOf(cell: number): number {
    const open = this.network.topology.exitsOf(this.network.grid, cell);
    const parity = this.parityOf(cell);
    let exits = 0;
    for (let heading = 0; heading < this.count; heading++) {
      exits |= ((open >> this.directions[2 * heading + parity]) & 1) << heading;
    }
    return exits;
  }

  strideFrom(cell: number, heading: number): number {
    return this.strides[2 * heading + this.parityOf(cell)];
  }

  cellAfter(cell: number, heading: number, steps: number): number {
    return cell + (steps >> 1) * this.twoStrides[heading] + (steps & 1) * this.strideFrom(cell, heading);
  }

  /** Adds steps to a path whose last cell is at `at`, and returns where the last is then. */
  walk(path: Int32Array, at: number, heading: number, steps: number): number {
    const both = this.twoStrides[heading];
    let cell = path[at];
    let stride = this.strideFrom(cell, heading);
    for (let step = 1; step <= steps; step++, stride = both - stride) {
      cell += stride;
      path[at + step] = cell;
    }
    return at + steps;
  }

  courseBetween(from: number, to: number): Course {
    const { width, across, down, count } = this;
    const fromY = (from / width) | 0;
    const toY = (to / width) | 0;
    const fromX = from - fromY * width;
    const toX = to - toY * width;
    const x = 2 * (toX - fromX) + this.rowShift * ((toY & 1) - (fromY & 1));
    const y = 2 * (toY - fromY) + this.columnShift * ((toX & 1) - (fromX & 1));
    for (let left = count - 1, right = 0; ; left = right++) {
      const towardsRight = across[left] * y - down[left] * x;
      const towardsLeft = x * down[right] - y * across[right];
      if (towardsRight < 0 || towardsLeft < 0) continue;
      const area = across[left] * down[right] - down[left] * across[right];
      const leftSteps = (towardsLeft / area) | 0;
      const rightSteps = (towardsRight / area) | 0;
      return left & 1
        ? { odd: left, oddSteps: leftSteps, even: right, evenSteps: rightSteps }
        : { odd: right, oddSteps: rightSteps, even: left, evenSteps: leftSteps };
    }
  }

  lengthOf({ odd, oddSteps, even, evenSteps }: Course): number {
    return oddSteps * this.lengths[odd] + evenSteps * this.lengths[even];
  }

  private parityOf(cell: number): number {
    if (this.count !== 6) return 0;
    return (this.rowShift ? cell / this.width : cell % this.width) & 1;
  }

  /** Clockwise from the east. */
  private stepsFrom(parity: number): { direction: number; across: number; down: number }[] {
    const sign = parity ? -1 : 1;
    const angleOf = ({ across, down }: { across: number; down: number }): number =>
      (Math.atan2(down, across) + 2 * Math.PI) % (2 * Math.PI);
    return Array.from({ length: this.count === 4 ? 4 : 8 }, (_, direction) => ({
      direction,
      across: 2 * ACROSS[direction] + (DOWN[direction] & 1) * sign * this.rowShift,
      down: 2 * DOWN[direction] + (ACROSS[direction] & 1) * sign * this.columnShift,
    }))
      .filter(({ across, down }) => Math.max(Math.abs(across), Math.abs(down)) === 2)
      .sort((one, other) => angleOf(one) - angleOf(other));
  }
}

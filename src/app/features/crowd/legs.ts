import { NO_NODE } from "../../../core/map.ts";

/** Where a unit that is not on the map is drawn. */
const OUT_OF_SIGHT = -1e6;

/** The straight leg that each unit is on. Its place follows from the time, so a frame writes nothing here. */
export class Legs {
  /** In seconds. */
  now = 0;
  /** Infinity for a unit that waits for a spawn point with a route. */
  readonly endsAt: Float64Array;
  /** The cell in which the leg ends, or `NO_NODE` for a unit that is not on the map. */
  readonly endsIn: Int32Array;
  /** In parts of a `TURN`. */
  readonly heading: Int32Array;
  /** Four numbers a unit: the x and y that its line has at time 0, and its velocity. */
  private readonly lines: Float64Array;

  constructor(count: number) {
    this.endsAt = new Float64Array(count).fill(Infinity);
    this.endsIn = new Int32Array(count).fill(NO_NODE);
    this.heading = new Int32Array(count);
    this.lines = new Float64Array(4 * count);
  }

  xOf(unit: number, time = this.now): number {
    return this.lines[4 * unit] + this.lines[4 * unit + 2] * time;
  }

  yOf(unit: number, time = this.now): number {
    return this.lines[4 * unit + 1] + this.lines[4 * unit + 3] * time;
  }

  begin(unit: number, time: number, x: number, y: number, vx: number, vy: number, end: number, seconds: number): void {
    const { lines } = this;
    lines[4 * unit] = x - vx * time;
    lines[4 * unit + 1] = y - vy * time;
    lines[4 * unit + 2] = vx;
    lines[4 * unit + 3] = vy;
    this.endsAt[unit] = time + seconds;
    this.endsIn[unit] = end;
  }

  stand(unit: number, time: number, x: number, y: number, cell: number, seconds: number): void {
    this.begin(unit, time, x, y, 0, 0, cell, seconds);
  }

  hide(unit: number, until: number): void {
    this.stand(unit, 0, OUT_OF_SIGHT, OUT_OF_SIGHT, NO_NODE, until);
  }
}

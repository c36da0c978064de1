import { NO_NODE } from "../../../core/map.ts";
import { BLOCKED, type Floor } from "../../simulation/floor.ts";
import type { LiveField } from "../../simulation/live-field.ts";

/** Angles are whole numbers, with this many to a full turn. */
export const TURN = 1024;
export const COSINE = Float64Array.from({ length: TURN }, (_, angle) => Math.cos((2 * Math.PI * angle) / TURN));
export const SINE = COSINE.map((_, angle) => Math.sin((2 * Math.PI * angle) / TURN));

export function angleOf(x: number, y: number): number {
  return Math.round((Math.atan2(y, x) * TURN) / (2 * Math.PI)) & (TURN - 1);
}

/** What a unit does in a cell. `close` is a walk of which the end, at a goal or a portal, is in sight. */
export const Deed = { walk: 1, close: 2, arrive: 3, jump: 4, wait: 5 } as const;

// A course is one number, so that steering reads memory once: the deed, the angle, the pace and the reach.
export const deedOf = (course: number): number => course & 7;
export const bearingOf = (course: number): number => (course >> 3) & (TURN - 1);
/** From 0 to 1: dear ground is slow. */
export const paceOf = (course: number): number => ((course >> 13) & 255) / 255;
/** How far the way ahead is clear, in map units. */
export const reachOf = (course: number): number => course >> 21;

const SLOWEST_PACE = 0.4;

/**
 * The field as a flow. Its steps point in only four, six or eight ways, so a cell's course is instead for the farthest
 * of the next few cells of its route that it can see. Courses are worked out as units come to need them.
 */
export class Flow {
  private readonly courses: Int32Array;
  private readonly ahead: Int32Array;
  private cheapest = 1;

  constructor(
    public field: LiveField,
    readonly floor: Floor,
    stepsAhead: number,
  ) {
    this.courses = new Int32Array(field.nextOf.length);
    this.ahead = new Int32Array(stepsAhead);
    this.follow(field);
  }

  /** Takes in a repaired field or a new one. */
  follow(field: LiveField): void {
    this.field = field;
    this.courses.fill(0);
    this.cheapest = this.field.board.costRange().cheapest;
  }

  courseAt(cell: number): number {
    return this.courses[cell] || this.workOut(cell);
  }

  /** The cell that a walk from this one heads for. */
  aimFrom(cell: number): number {
    const { field, floor, ahead } = this;
    let count = 0;
    for (let last = cell; count < ahead.length && !this.endsWalk(last); count++) {
      last = field.nextOf[last];
      ahead[count] = last;
    }
    const line = floor.lineFrom(cell);
    for (; count > 1; count = (3 * count) >> 2) {
      line.dx = floor.centreX(ahead[count - 1]) - line.x;
      line.dy = floor.centreY(ahead[count - 1]) - line.y;
      if (floor.cast(field.board.walls, line) !== BLOCKED) break;
    }
    return ahead[count - 1];
  }

  private workOut(cell: number): number {
    const { field, floor } = this;
    let course: number = field.costFrom[cell] === Infinity ? Deed.wait : Deed.arrive;
    if (!this.endsWalk(cell)) {
      const aim = this.aimFrom(cell);
      const [x, y] = [floor.centreX(aim) - floor.centreX(cell), floor.centreY(aim) - floor.centreY(cell)];
      const pace = Math.max(SLOWEST_PACE, (this.cheapest / field.board.terrain[cell]) ** 0.25);
      course = this.endsWalk(aim) ? Deed.close : Deed.walk;
      course |= (angleOf(x, y) << 3) | ((255 * pace) << 13) | (Math.round(Math.sqrt(x * x + y * y)) << 21);
    } else if (field.nextOf[cell] !== NO_NODE) course = Deed.jump;
    this.courses[cell] = course;
    return course;
  }

  private endsWalk(cell: number): boolean {
    return this.field.nextOf[cell] === NO_NODE || this.field.jumpsFrom(cell);
  }
}

import { seededRandom } from "../../../core/random.ts";
import type { Crowding } from "./crowding.ts";
import { BLOCKED } from "./floor.ts";
import { angleOf, bearingOf, COSINE, Deed, deedOf, type Flow, paceOf, reachOf, SINE, TURN } from "./flow.ts";
import type { Legs } from "./legs.ts";

const LEG_SECONDS = 0.13;
/** The widest turns from the flow. Together they are under a quarter turn, so a unit keeps gaining ground. */
const SWAY = 0.055 * TURN;
const PUSH = 0.15 * TURN;
/** The share of the way to a new heading that is turned in one leg. */
const AGILITY = 0.6;
/** The width of the square about a cell's centre over which units are spread. It fits in a hexagon. */
const SPREAD = 0.66;
/** A prime, so that units that draw in turn do not fall into step. */
const CHANCES = 4099;
const CHANCE = Float64Array.from({ length: CHANCES }, seededRandom(1));

/** How a unit moves. Each method begins a new leg where the last one ended, and none that touches a wall. */
export class Gait {
  private draws = 0;

  constructor(
    private readonly legs: Legs,
    private readonly flow: Flow,
    private readonly crowding: Crowding,
    private readonly speed: number,
  ) {}

  /** Goes with the flow, swaying and leaning away from the crush. Where a wall forbids that, it keeps closer to the field. */
  press(unit: number, course: number): void {
    const { legs, flow } = this;
    const time = legs.endsAt[unit];
    const cell = legs.endsIn[unit];
    const temper = CHANCE[unit % CHANCES];
    const speed = this.speed * paceOf(course) * (0.8 + 0.4 * temper);
    const seconds = Math.min(LEG_SECONDS * (0.75 + 0.5 * this.chance()), reachOf(course) / speed);
    const bearing = bearingOf(course);
    const push = this.crowding.pushOn(unit, legs.xOf(unit, time), legs.yOf(unit, time), COSINE[bearing], SINE[bearing]);
    // A unit that swayed and swung about next to its goal would orbit it.
    if (deedOf(course) === Deed.walk || reachOf(course) > 1 + 2 * speed * seconds) {
      const sway = SINE[(time * (0.2 + 0.3 * temper) * TURN + 37 * unit) & (TURN - 1)];
      const wanted = (bearing + PUSH * push + SWAY * sway) | 0;
      const turn = ((wanted - legs.heading[unit] + TURN / 2) & (TURN - 1)) - TURN / 2;
      if (this.walk(unit, legs.heading[unit] + ((AGILITY * turn) | 0), speed, seconds)) return;
      if (this.walk(unit, bearing, speed, seconds)) return;
    } else if (this.walkTo(unit, flow.aimFrom(cell), SPREAD, speed, seconds)) return;
    const next = flow.field.nextOf[cell];
    if (this.walkTo(unit, next, SPREAD, speed, seconds) || this.walkTo(unit, next, 0, speed, seconds)) return;
    // The next cell's centre is in sight from all of this one, unless rounding has left the unit on a wall's very edge.
    legs.stand(unit, time, flow.floor.centreX(cell), flow.floor.centreY(cell), cell, seconds);
  }

  /** Drifts about, for want of a route. */
  mill(unit: number): void {
    const { legs } = this;
    const time = legs.endsAt[unit];
    legs.heading[unit] = (legs.heading[unit] + ((this.chance() - 0.5) * TURN) / 2) & (TURN - 1);
    if (this.walk(unit, legs.heading[unit], 0.1 * this.speed, LEG_SECONDS * (2 + 4 * this.chance()))) return;
    legs.stand(unit, time, legs.xOf(unit, time), legs.yOf(unit, time), legs.endsIn[unit], LEG_SECONDS);
  }

  /** At a spawn point or a portal's exit, facing roughly the right way, so that units fan out. */
  appear(unit: number, cell: number): void {
    const { legs, flow } = this;
    const x = flow.floor.centreX(cell) + SPREAD * leanOf(unit);
    const y = flow.floor.centreY(cell) + SPREAD * leanOf(unit + 1);
    legs.stand(unit, legs.endsAt[unit], x, y, cell, LEG_SECONDS * (0.05 + 0.2 * this.chance()));
    legs.heading[unit] = (bearingOf(flow.courseAt(cell)) + (this.chance() - 0.5) * 0.7 * TURN) & (TURN - 1);
  }

  /** False, with nothing begun, if a wall is in the way. */
  private walk(unit: number, heading: number, speed: number, seconds: number): boolean {
    const angle = heading & (TURN - 1);
    return this.tryLeg(unit, angle, speed * COSINE[angle], speed * SINE[angle], seconds);
  }

  /** The same, for a point of the unit's own in the cell, and no further. */
  private walkTo(unit: number, cell: number, spread: number, speed: number, seconds: number): boolean {
    const { legs, flow } = this;
    const dx = flow.floor.centreX(cell) + spread * leanOf(unit) - legs.xOf(unit, legs.endsAt[unit]);
    const dy = flow.floor.centreY(cell) + spread * leanOf(unit + 1) - legs.yOf(unit, legs.endsAt[unit]);
    const needed = Math.sqrt(dx * dx + dy * dy) / speed;
    return this.tryLeg(unit, angleOf(dx, dy), dx / needed, dy / needed, Math.min(seconds, needed));
  }

  private tryLeg(unit: number, heading: number, vx: number, vy: number, seconds: number): boolean {
    const { legs, flow } = this;
    const time = legs.endsAt[unit];
    const x = legs.xOf(unit, time);
    const y = legs.yOf(unit, time);
    const end = flow.floor.cast(flow.field.board.walls, legs.endsIn[unit], x, y, vx * seconds, vy * seconds);
    if (end === BLOCKED) return false;
    legs.begin(unit, time, x, y, vx, vy, end, seconds);
    legs.heading[unit] = heading;
    return true;
  }

  private chance(): number {
    this.draws = this.draws + 1 === CHANCES ? 0 : this.draws + 1;
    return CHANCE[this.draws];
  }
}

/** From -0.5 to 0.5, and always the same for a unit. */
function leanOf(unit: number): number {
  return CHANCE[(unit + 1) % CHANCES] - 0.5;
}

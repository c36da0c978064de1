import { seededRandom } from "../../../core/random.ts";
import { BLOCKED, type Line } from "../../simulation/floor.ts";
import { clamp } from "../../state/plane.ts";
import type { Crowding } from "./crowding.ts";
import { angleOf, bearingOf, COSINE, Deed, deedOf, type Flow, paceOf, reachOf, SINE, TURN } from "./flow.ts";
import type { Legs } from "./legs.ts";

/** In a large crowd the eye follows no one unit, so its legs can be longer, and a frame steers no more of them. */
const LEGS = { aSecond: 27_000, shortest: 0.1, longest: 0.37 };
/** The widest turns from the flow. Together they are under a quarter turn, so a unit keeps gaining ground. */
const SWAY = 0.055 * TURN;
const PUSH = 0.15 * TURN;
/** The share of the way to a new heading that is turned in one leg. */
const AGILITY = 0.65;
/** The width of the square about a cell's centre over which units are spread. It fits in a hexagon. */
const SPREAD = 0.66;
/** A prime, so that units that draw in turn do not fall into step. */
const CHANCES = 4099;
const CHANCE = Float64Array.from({ length: CHANCES }, seededRandom(1));

/** How a unit moves. Each method begins a new leg where the last one ended, and none that touches a wall. */
export class Gait {
  // The leg being tried is kept here and not passed along, since a fraction that is passed to a function is allocated.
  private readonly line: Line;
  private speed = 0;
  private seconds = 0;
  private draws = 0;
  private readonly legSeconds: number;

  constructor(
    private readonly legs: Legs,
    private readonly flow: Flow,
    private readonly crowding: Crowding,
    private readonly fullSpeed: number,
  ) {
    this.legSeconds = clamp(legs.endsAt.length / LEGS.aSecond, LEGS.shortest, LEGS.longest);
    this.line = flow.floor.lineFrom(0);
  }

  /** Goes with the flow, swaying and leaning away from the crush. Where a wall forbids that, it keeps closer to the field. */
  press(unit: number, course: number): void {
    const { legs, line } = this;
    const temper = CHANCE[unit % CHANCES];
    const bearing = bearingOf(course);
    this.takeUp(unit);
    this.speed = this.fullSpeed * paceOf(course) * (0.8 + 0.4 * temper);
    this.seconds = Math.min(this.legSeconds * (0.75 + 0.5 * this.chance()), reachOf(course) / this.speed);
    const push = this.crowding.pushOn(unit, line.x, line.y, COSINE[bearing], SINE[bearing]);
    // A unit that swayed and swung about next to its goal would orbit it.
    if (deedOf(course) === Deed.walk || reachOf(course) > 1 + this.speed * this.seconds) {
      const sway = SINE[(legs.endsAt[unit] * (0.2 + 0.3 * temper) * TURN + 37 * unit) & (TURN - 1)];
      const wanted = (bearing + PUSH * push + SWAY * sway) | 0;
      const turn = ((wanted - legs.heading[unit] + TURN / 2) & (TURN - 1)) - TURN / 2;
      if (this.walk(unit, legs.heading[unit] + ((AGILITY * turn) | 0)) || this.walk(unit, bearing)) return;
    } else if (this.walkTo(unit, this.flow.aimFrom(line.cell), SPREAD)) return;
    this.takeNextStep(unit);
  }

  /** Drifts about, for want of a route. */
  mill(unit: number): void {
    const { legs, line } = this;
    this.takeUp(unit);
    this.speed = 0.1 * this.fullSpeed;
    this.seconds = this.legSeconds * (2 + 3 * this.chance());
    legs.heading[unit] = (legs.heading[unit] + ((this.chance() - 0.5) * TURN) / 2) & (TURN - 1);
    if (!this.walk(unit, legs.heading[unit]))
      legs.stand(unit, legs.endsAt[unit], line.x, line.y, line.cell, this.legSeconds);
  }

  /** At a spawn point or a portal's exit, facing roughly the right way, so that units fan out. */
  appear(unit: number, cell: number): void {
    const { legs, flow } = this;
    const x = flow.floor.centreX(cell) + SPREAD * leanOf(unit);
    const y = flow.floor.centreY(cell) + SPREAD * leanOf(unit + 1);
    legs.stand(unit, legs.endsAt[unit], x, y, cell, LEGS.shortest * (0.1 + 0.4 * this.chance()));
    legs.heading[unit] = (bearingOf(flow.courseAt(cell)) + (this.chance() - 0.5) * 0.7 * TURN) & (TURN - 1);
  }

  private takeUp(unit: number): void {
    const { legs, line } = this;
    line.cell = legs.endsIn[unit];
    line.x = legs.xOf(unit, legs.endsAt[unit]);
    line.y = legs.yOf(unit, legs.endsAt[unit]);
  }

  private takeNextStep(unit: number): void {
    const { legs, flow } = this;
    const { cell } = this.line;
    const next = flow.field.nextOf[cell];
    if (this.walkTo(unit, next, SPREAD) || this.walkTo(unit, next, 0)) return;
    // The next cell's centre is in sight from all of this one, unless rounding has left the unit on a wall's very edge.
    legs.stand(unit, legs.endsAt[unit], flow.floor.centreX(cell), flow.floor.centreY(cell), cell, this.legSeconds);
  }

  /** False, with nothing begun, if a wall is in the way. */
  private walk(unit: number, heading: number): boolean {
    const angle = heading & (TURN - 1);
    this.line.dx = this.speed * this.seconds * COSINE[angle];
    this.line.dy = this.speed * this.seconds * SINE[angle];
    return this.tryLine(unit, angle);
  }

  /** The same, for a point of the unit's own in the cell, and no further. */
  private walkTo(unit: number, cell: number, spread: number): boolean {
    const { line, flow } = this;
    const dx = flow.floor.centreX(cell) + spread * leanOf(unit) - line.x;
    const dy = flow.floor.centreY(cell) + spread * leanOf(unit + 1) - line.y;
    const needed = Math.sqrt(dx * dx + dy * dy) / this.speed;
    this.seconds = Math.min(this.seconds, needed);
    line.dx = (dx * this.seconds) / needed;
    line.dy = (dy * this.seconds) / needed;
    return this.tryLine(unit, angleOf(dx, dy));
  }

  private tryLine(unit: number, heading: number): boolean {
    const { legs, flow, line, seconds } = this;
    const end = flow.floor.cast(flow.field.board.walls, line);
    if (end === BLOCKED) return false;
    legs.begin(unit, legs.endsAt[unit], line.x, line.y, line.dx / seconds, line.dy / seconds, end, seconds);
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

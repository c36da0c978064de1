import { NO_NODE } from "../../../core/map.ts";
import { randomInteger, seededRandom } from "../../../core/random.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { boundsOfCells, cellAt, shapeOf } from "../../kinds/board/cells.ts";
import { Floor } from "../../simulation/floor.ts";
import type { LiveField } from "../../simulation/live-field.ts";
import { clamp } from "../../state/plane.ts";
import { Crowding } from "./crowding.ts";
import { Deed, deedOf, Flow, paceOf } from "./flow.ts";
import { Gait } from "./gait.ts";
import { Legs } from "./legs.ts";

const SECONDS = { acrossMap: 9, ahead: 0.55, longestRelease: 30 };
const CELLS_A_SECOND = { least: 2, most: 90 };
/** On average, with diagonals and swaying. */
const LENGTH_OF_STEP = 1.2;
/** The share of a trip by which setting out is put off at random, so that a misjudged trip leaves no gap in the stream. */
const BLUR = 0.6;
const STEPS_AHEAD = { least: 3, most: 24 };

/** The units of a crowd, from setting out to arriving. Each is steered only when its leg ends. */
export class Units {
  readonly legs: Legs;
  /** By unit, 1 while it has no route. */
  readonly isStranded: Uint8Array;
  /** By unit, the number of the spawn point that it sets out from, again and again. */
  readonly homeOf: Uint8Array;
  /** How many have reached a goal, and how many a new wall has sent back. */
  arrived = 0;
  buried = 0;
  private readonly crowding: Crowding;
  private readonly speed: number;
  private readonly flow: Flow;
  private readonly gait: Gait;
  private readonly random = seededRandom(1);
  private spawns: readonly number[] = [];

  constructor(
    private readonly layers: BoardLayers,
    field: LiveField,
    readonly count: number,
    spawns: readonly number[],
  ) {
    const { right, bottom } = boundsOfCells(layers);
    const side = Math.max(right, bottom);
    this.speed = clamp(side / SECONDS.acrossMap, CELLS_A_SECOND.least, CELLS_A_SECOND.most);
    const stepsAhead = Math.ceil(clamp(SECONDS.ahead * this.speed, STEPS_AHEAD.least, STEPS_AHEAD.most));
    this.flow = new Flow(field, new Floor(layers), stepsAhead);
    this.crowding = new Crowding(count, side);
    this.legs = new Legs(count);
    this.gait = new Gait(this.legs, this.flow, this.crowding, this.speed);
    this.isStranded = new Uint8Array(count);
    this.homeOf = new Uint8Array(count);
    this.follow(field, spawns);
  }

  advance(seconds: number): void {
    const { legs, count } = this;
    const { endsAt } = legs;
    const now = legs.now + seconds;
    legs.now = now;
    for (let unit = 0; unit < count; unit++) while (endsAt[unit] <= now) this.steer(unit);
  }

  /** Whether the cells of `layers` lie where those of this crowd's board do. */
  fits(layers: BoardLayers): boolean {
    const own = this.layers;
    return layers.width === own.width && layers.height === own.height && shapeOf(layers) === shapeOf(own);
  }

  /** How long it takes for all to have set out. */
  get releaseSeconds(): number {
    return (1 + BLUR) * Math.max(0, ...this.spawns.map((spawn) => this.secondsFrom(spawn)));
  }

  /** Takes in a repaired field or a new one. Every unit breaks off its leg, which may now lead into a wall. */
  follow(field: LiveField, spawns: readonly number[]): void {
    const { legs } = this;
    this.flow.follow(field);
    this.shareOut(spawns);
    for (let unit = 0; unit < this.count; unit++) {
      if (legs.endsIn[unit] === NO_NODE) continue;
      const [x, y] = [legs.xOf(unit), legs.yOf(unit)];
      const cell = cellAt(this.layers, { x, y });
      if (cell !== null && !field.board.walls[cell]) {
        legs.stand(unit, legs.now, x, y, cell, 0);
        this.isStranded[unit] = Number(field.costFrom[cell] === Infinity);
      } else {
        this.buried++;
        this.withdraw(unit, Infinity);
      }
    }
    this.releaseSlowly();
  }

  /** A new spawn point takes its share of the units from the others, and those of one that has gone are shared out. */
  private shareOut(spawns: readonly number[]): void {
    const before = this.spawns;
    this.spawns = spawns;
    if (spawns.length === before.length || spawns.length === 0) return;
    const homeNow = before.map((spawn) => spawns.indexOf(spawn));
    for (let unit = 0; unit < this.count; unit++) {
      const [home = -1, offer] = [homeNow[this.homeOf[unit]], randomInteger(this.random, 0, spawns.length - 1)];
      const moves = home < 0 || !homeNow.includes(offer);
      this.homeOf[unit] = moves ? offer : home;
      if (moves) this.withdraw(unit, Infinity);
    }
  }

  /** Spreads those that wait to set out over one trip, so that they make a stream and not a clump. */
  private releaseSlowly(): void {
    const { legs } = this;
    const trips = this.spawns.map((spawn) => this.hasRoute(spawn) && this.secondsFrom(spawn));
    for (let unit = 0; unit < this.count; unit++) {
      const trip = legs.endsAt[unit] === Infinity && (trips[this.homeOf[unit]] ?? false);
      if (trip !== false) this.withdraw(unit, legs.now + trip * (unit / this.count + BLUR * this.random()));
    }
  }

  private secondsFrom(spawn: number): number {
    const { nextOf } = this.flow.field;
    let seconds = 0;
    for (let cell = spawn; nextOf[cell] !== NO_NODE && seconds < SECONDS.longestRelease; cell = nextOf[cell]) {
      seconds += LENGTH_OF_STEP / (this.speed * (paceOf(this.flow.courseAt(cell)) || 1));
    }
    return seconds;
  }

  private hasRoute(spawn: number): boolean {
    return this.flow.field.costFrom[spawn] < Infinity;
  }

  private steer(unit: number): void {
    const { legs, flow } = this;
    const time = legs.endsAt[unit];
    const cell = legs.endsIn[unit];
    const course = cell === NO_NODE ? 0 : flow.courseAt(cell);
    const deed = deedOf(course);
    if (deed === Deed.walk || deed === Deed.close) this.gait.press(unit, course);
    else if (deed === Deed.wait) this.gait.mill(unit);
    else if (deed === Deed.jump) this.gait.appear(unit, flow.field.nextOf[cell]);
    else if (deed === Deed.arrive) {
      this.arrived++;
      this.withdraw(unit, time);
    } else {
      // A spawn point with no route sends nobody, until `follow` brings it one.
      const spawn = this.spawns[this.homeOf[unit]];
      if (this.hasRoute(spawn)) this.gait.appear(unit, spawn);
      else this.withdraw(unit, Infinity);
    }
  }

  private withdraw(unit: number, until: number): void {
    this.legs.hide(unit, until);
    this.crowding.remove(unit);
    this.isStranded[unit] = 0;
  }
}

import type { Board } from "../../../board/board.ts";
import { NO_NODE } from "../../../core/map.ts";
import { type BoardLayers, Wall } from "../../../scene/board/layers.ts";
import { footprintOf } from "../../../scene/board/unit.ts";
import { mapOf } from "../../../scene/scene.ts";
import { LiveField, type Repair } from "../../simulation/live-field.ts";
import { Sensor } from "./sensor.ts";

export type Progress = "driving" | "arrived" | "no-route" | "buried";

/**
 * A robot that knows the ground's costs but not its walls. It takes all that it has not seen to be open, follows a field
 * to the goal, and repairs that field whenever its sensor shows it to be wrong.
 */
export class Robot {
  readonly field: LiveField;
  readonly trail: number[];
  /** By cell, 1 once it has been seen as it is now. */
  readonly isSeen: Uint8Array;
  /** The cells whose `isSeen` has changed, in order. */
  readonly sightings: number[] = [];
  cost = 0;
  repairs = 0;
  repairedCells = 0;
  private sensor: Sensor;
  /** As a search does, it keeps to land, or to water if it starts there. */
  private readonly medium: number;

  constructor(
    private layers: BoardLayers,
    start: number,
    readonly goal: number,
    { range, size = 1 }: { readonly range: number; readonly size?: number },
    private readonly onRepair: (cells: Repair) => void = () => {},
  ) {
    const board = mapOf(layers) as Board;
    // It knows the ground, and so where there is none.
    this.isSeen = layers.walls.map((bits) => (bits & Wall.noData ? 1 : 0));
    this.field = new LiveField(layers, [board.placeOf(goal)], this.isSeen.slice(), size);
    this.trail = [start];
    this.medium = layers.walls[start] & Wall.water;
    this.sensor = new Sensor(layers, range, size);
    this.look();
  }

  get cell(): number {
    return this.trail[this.trail.length - 1];
  }

  /** In map units, from its centre. */
  get sight(): number {
    return this.sensor.reach;
  }

  get progress(): Progress {
    const covered = this.cellsUnder(this.cell);
    if (covered.length < this.field.size ** 2 || covered.some((cell) => this.isBlocked(cell))) return "buried";
    if (this.cell === this.goal) return "arrived";
    return this.field.nextOf[this.cell] === NO_NODE ? "no-route" : "driving";
  }

  /** The route that it now means to take, from its own cell on. */
  plan(longest = Infinity): number[] {
    const cells: number[] = [];
    for (let cell = this.cell; cell !== NO_NODE && cells.length < longest; cell = this.field.nextOf[cell])
      cells.push(cell);
    return cells;
  }

  step(): void {
    if (this.progress !== "driving") return;
    const { nextOf, costFrom } = this.field;
    const next = nextOf[this.cell];
    this.cost += costFrom[this.cell] - costFrom[next];
    this.trail.push(next);
    this.look();
  }

  /** Takes in an edited board. What it had seen of the edited cells is forgotten, so it never believes in a wall that has gone. */
  follow(layers: BoardLayers, range: number): void {
    const before = this.layers;
    this.layers = layers;
    this.sensor = new Sensor(layers, range, this.field.size);
    const changed = this.field.follow(layers);
    for (const cell of changed) {
      if (this.isSeen[cell] && layers.walls[cell] !== before.walls[cell]) {
        this.isSeen[cell] = 0;
        this.sightings.push(cell);
      }
      this.field.set(cell, this.isSeen[cell] === 1 && this.isBlocked(cell));
    }
    if (changed.length > 0) this.repair();
    this.look();
  }

  /** A wall beside its plan makes no other route cheaper, so the repair waits for one that is in the way. */
  private look(): void {
    const { field } = this;
    let inSight = this.sensor.cellsSeenFrom(this.cell);
    while (inSight.length > 0) {
      const walls = inSight.filter((cell) => this.findsWallAt(cell));
      if (walls.length > 0 && !field.isClearFrom(this.cell)) this.repair();
      // It looks through a portal before it steps in.
      const next = field.nextOf[this.cell];
      inSight = next === NO_NODE ? [] : this.cellsUnder(next).filter((cell) => !this.isSeen[cell]);
    }
  }

  /** Sees the cell, and gives whether that is a wall which it did not know of. */
  private findsWallAt(cell: number): boolean {
    if (this.isSeen[cell]) return false;
    this.isSeen[cell] = 1;
    this.sightings.push(cell);
    if (this.isBlocked(cell)) this.field.set(cell, true);
    return this.isBlocked(cell);
  }

  private repair(): void {
    const cells = this.field.repair();
    if (cells?.length === 0) return;
    this.repairs++;
    this.repairedCells += cells?.length ?? this.isSeen.length;
    this.onRepair(cells);
  }

  private cellsUnder(cell: number): number[] {
    return footprintOf(this.field.board, cell, this.field.size);
  }

  /** On a robot's map this holds too where its body would touch a wall. */
  private isBlocked(cell: number): boolean {
    return this.layers.walls[cell] !== this.medium;
  }
}

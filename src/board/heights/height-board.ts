import { InputError } from "../../core/errors.ts";
import type { Moves, StepRules } from "../../core/map.ts";
import { shown } from "../../core/option-names.ts";
import { Board, type Point, type Terrain } from "../board.ts";
import { type Land, MAX_HEIGHT, NO_DATA } from "./land.ts";
import { SlopeNetwork } from "./slope-network.ts";

export const NO_HEXAGONS =
  "Heights cannot have six moves, as they are measured on a grid of rectangles. Use four or eight.";

/** A board on which a step costs by its slope. A cell's own cost is a factor on the steps into it, and 1 at first. */
export class HeightBoard extends Board {
  /** @internal */
  declare land: Land;
  /** @internal Counts the calls of `setHeight` that changed something. */
  heightChanges = 0;

  /** Not to be called: use `boardFromHeights`. */
  constructor(useBoardFromHeights: never);
  /** @internal Takes the arrays as they are, unchecked and uncopied. */
  constructor(width: number, height: number, terrain: Terrain, walls: Uint8Array, moves: Moves, land: Land);
  constructor(width: number, height = 0, terrain?: Terrain, walls?: Uint8Array, moves: Moves = 8, land?: Land) {
    super(width, height, terrain as Terrain, walls as Uint8Array, moves);
    this.land = land as Land;
  }

  /** In metres. NaN where there is no data. */
  heightAt(point: Point): number {
    const node = this.nodeOf(point);
    return this.walls[node] & NO_DATA ? Number.NaN : this.land.heights[node];
  }

  /** Finders and fields made earlier see the change. A cell that had no data opens, and a wall stays a wall. */
  setHeight(point: Point, metres: number): void {
    const node = this.nodeOf(point);
    if (!(typeof metres === "number" && Math.abs(metres) <= MAX_HEIGHT)) {
      throw new InputError(`A height cannot be ${shown(metres)}. Give metres, within a million of 0.`);
    }
    if (metres === this.heightAt(point)) return;
    this.land.heights[node] = metres;
    if (this.land.heights[node] !== metres) {
      this.land = { ...this.land, heights: new Float64Array(this.land.heights) };
      this.land.heights[node] = metres;
    }
    if (this.walls[node] & NO_DATA) super.edit(node, 1, 0);
    this.heightChanges++;
    this.edits.add(node);
  }

  /** @internal */
  override edit(node: number, cost: number, ground: number): void {
    if (cost !== Infinity) this.checkData(node, "cell", "Give it one with setHeight.");
    super.edit(node, cost, ground);
  }

  /** @internal */
  override networkFor(rules: StepRules): SlopeNetwork {
    if (rules.moves === 6) throw new InputError(NO_HEXAGONS, { code: "refused", facts: { option: "moves" } });
    return new SlopeNetwork(this, this.forSize(rules.size), rules);
  }

  /** @internal */
  override nodeOf(point: Point, role?: string): number {
    if (role) this.checkData(super.nodeOf(point), role, "Choose a cell that has one.");
    return super.nodeOf(point, role);
  }

  private checkData(node: number, role: string, remedy: string): void {
    if (!(this.walls[node] & NO_DATA)) return;
    throw new InputError(`The ${role} ${this.nameOf(node)} is on no-data: the map has no height there. ${remedy}`, {
      code: "on-no-data",
      facts: { role, ...this.placeOf(node) },
    });
  }
}

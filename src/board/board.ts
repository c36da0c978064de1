import { CostRange } from "../core/cost-range.ts";
import { EditLog } from "../core/edit-log.ts";
import { InputError } from "../core/errors.ts";
import { MAX_BOARD_SIDE } from "../core/limits.ts";
import { MOVES, type Moves, type StepRules } from "../core/map.ts";
import { checkOptionNames, shown } from "../core/option-names.ts";
import { BoardNetwork } from "./network.ts";
import type { Stagger } from "./topology.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Costs row by row: bytes where all are whole and small, which is the usual case and an eighth of the memory. */
export type Terrain = Uint8Array | Float64Array;

/** In place of a wall: a cell that can be crossed, but only by a route that keeps to water. */
export const WATER = 8;

/** A grid of cells, each with a cost to enter or a wall. `0,0` is the top left. */
export class Board {
  readonly width: number;
  readonly height: number;
  /** The moves that a search makes unless told otherwise. */
  readonly moves: Moves;
  /** With six moves, which hexagons are shifted. Odd rows, unless the board comes from a file that says otherwise. */
  readonly stagger: Stagger;
  /** @internal Finite and above 0 everywhere, under walls too. */
  terrain: Terrain;
  /** @internal 0 for open ground, `WATER`, or else a wall. */
  readonly walls: Uint8Array;
  /** @internal */
  readonly nodeCount: number;
  /** @internal */
  readonly edits: EditLog;
  private mayHaveWater: boolean | undefined;
  private range: CostRange | undefined;

  /** Not to be called: use `Board.fromCosts`. */
  constructor(useFromCosts: never);
  /** @internal Takes the arrays as they are, unchecked and uncopied. */
  constructor(width: number, height: number, terrain: Terrain, walls: Uint8Array, moves: Moves, stagger?: Stagger);
  constructor(
    width: number,
    height = 0,
    terrain?: Terrain,
    walls?: Uint8Array,
    moves: Moves = 4,
    stagger: Stagger = "odd-rows",
  ) {
    if (!terrain || !(walls instanceof Uint8Array)) {
      throw new InputError("Make a board with Board.fromCosts(width, height, costs).");
    }
    this.nodeCount = width * height;
    this.width = width;
    this.height = height;
    this.terrain = terrain;
    this.walls = walls;
    this.moves = moves;
    this.stagger = stagger;
    this.edits = new EditLog(this.nodeCount);
  }

  /** @internal */
  get revision(): number {
    return this.edits.count;
  }

  /** Copies `costs`, given row by row. A cost is above 0, and `Infinity` is a wall. */
  static fromCosts(width: number, height: number, costs: ArrayLike<number>, options: { moves?: Moves } = {}): Board {
    checkOptionNames(options, ["moves"]);
    const { moves = 4 } = options;
    if (typeof width !== "number") {
      throw new InputError(
        `The width cannot be ${shown(width)}. Call Board.fromCosts(width, height, costs), with one flat list of costs.`,
      );
    }
    checkBoardSize(width, height);
    if (!MOVES.includes(moves)) throw new InputError(`moves is ${shown(moves)}, but must be 4, 6 or 8.`);
    if (typeof costs?.[0] === "object" && costs[0] !== null && "length" in costs[0]) {
      throw new InputError("The costs are a list of rows. Give one flat list, row by row: rows.flat().");
    }
    const cells = width * height;
    if (costs?.length !== cells) {
      throw new InputError(
        `A ${width} × ${height} board needs ${cells} costs, row by row, but got ${shown(costs?.length ?? costs)}.`,
      );
    }
    const board = new Board(width, height, new Uint8Array(cells).fill(1), new Uint8Array(cells), moves);
    board.mayHaveWater = false;
    for (let node = 0; node < cells; node++) board.write(node, costs[node]);
    return board;
  }

  /** What it costs to enter the cell: `Infinity` for a wall, and for water. */
  costAt(point: Point): number {
    const node = this.nodeOf(point);
    return this.walls[node] ? Infinity : this.terrain[node];
  }

  /** Changes one cell. Finders made earlier see the change at their next query. */
  setCost(point: Point, cost: number): void {
    const node = this.nodeOf(point);
    const before = this.isOpen(node) ? this.terrain[node] : Infinity;
    // Writing back what `costAt` gave changes nothing, so water stays water.
    if (cost === this.costAt(point)) return;
    this.write(node, cost);
    this.edits.add(node);
    if (cost !== Infinity) this.range?.add(cost);
    if (before !== Infinity && !this.range?.remove(before)) this.range = undefined;
  }

  /** @internal Gathered once, then kept up through edits. */
  costRange(): CostRange {
    if (this.range) return this.range;
    const { terrain } = this;
    const range = new CostRange();
    for (let node = 0; node < terrain.length; node++) if (this.isOpen(node)) range.add(terrain[node]);
    this.range = range;
    return range;
  }

  /** @internal */
  networkFor(rules: StepRules): BoardNetwork {
    return new BoardNetwork(this, rules);
  }

  /** @internal */
  isOpen(node: number): boolean {
    return (this.walls[node] & ~WATER) === 0;
  }

  /** @internal */
  get hasWater(): boolean {
    this.mayHaveWater ??= this.walls.includes(WATER);
    return this.mayHaveWater;
  }

  /** @internal */
  whyUnreachable(start: number, end: number): string {
    if (this.walls[start] !== this.walls[end])
      return "one end is on water and the other on land, and no step joins the two";
    if (this.walls[start] === WATER) return "land cuts the start off from the end";
    return "walls cut the start off from the end";
  }

  /** @internal */
  nodeOf(point: Point, role?: string): number {
    const { width, height } = this;
    if (typeof point?.x !== "number" || typeof point.y !== "number") {
      throw new InputError(`${shown(point)} is not a point. On a board, give numbers as { x, y }.`);
    }
    const { x, y } = point;
    const whole = Number.isInteger(x) && Number.isInteger(y);
    if (whole && x >= 0 && y >= 0 && x < width && y < height) {
      if (!role || this.isOpen(y * width + x)) return y * width + x;
      throw new InputError(`The ${role} ${x},${y} is on a wall. Choose an open cell.`, {
        code: "on-wall",
        facts: { role, x, y },
      });
    }
    throw new InputError(
      `${x},${y} is ${whole ? "off the board" : "not a cell"}. ` +
        `Give a whole x from 0 to ${width - 1} and a whole y from 0 to ${height - 1}.`,
    );
  }

  /** @internal */
  placeOf(node: number): Point {
    const x = node % this.width;
    return { x, y: (node - x) / this.width };
  }

  /** @internal */
  nameOf(node: number): string {
    const { x, y } = this.placeOf(node);
    return `${x},${y}`;
  }

  private write(node: number, cost: number): void {
    if (typeof cost !== "number" || !(cost > 0)) {
      const given = Array.isArray(cost) ? "a list" : `${typeof cost === "string" ? "the text " : ""}${shown(cost)}`;
      throw new InputError(
        `The cost at ${this.nameOf(node)} is ${given}. Give a number above 0, or Infinity for a wall.`,
      );
    }
    this.walls[node] = cost === Infinity ? 1 : 0;
    if (cost === Infinity) return;
    if ((cost & 255) !== cost && this.terrain instanceof Uint8Array) this.terrain = new Float64Array(this.terrain);
    this.terrain[node] = cost;
  }
}

export function checkBoardSize(width: number, height: number): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_BOARD_SIDE)) return;
  throw new InputError(
    `A board cannot be ${shown(width)} × ${shown(height)}. Each side is a whole number from 1 to the limit of ${MAX_BOARD_SIDE} cells.`,
  );
}

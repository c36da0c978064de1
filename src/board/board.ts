import type { CostRange } from "../core/cost-range.ts";
import { EditLog } from "../core/edit-log.ts";
import { InputError } from "../core/errors.ts";
import type { Moves, StepRules } from "../core/map.ts";
import { badOption, checkOptionNames, shown } from "../core/option-names.ts";
import { CellCosts } from "./cell-costs.ts";
import { badCost, checkBoardShape } from "./checks.ts";
import { BoardNetwork } from "./network.ts";
import { PortalNetwork } from "./portal-network.ts";
import { Portals } from "./portals.ts";
import { Lines } from "./sight.ts";
import { SizedBoard } from "./sized-board.ts";
import { type Stagger, topologyOf } from "./topology.ts";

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
  /** @internal */
  portals = new Portals();
  /** @internal Set where this is another board as a larger unit finds it. */
  sizing: SizedBoard | undefined = undefined;
  /** @internal Counts the edits that changed the range of costs, how they are stored, or whether there is water. */
  factChanges = 0;
  private mayHaveWater: boolean | undefined = undefined;
  private range: CellCosts | undefined = undefined;
  private readonly sizedBoards = new Map<number, SizedBoard>();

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
    checkBoardShape(width, height, costs, moves);
    const cells = width * height;
    const board = new Board(width, height, new Uint8Array(cells).fill(1), new Uint8Array(cells), moves);
    board.mayHaveWater = false;
    for (let node = 0; node < cells; node++) board.write(node, costs[node], 0);
    return board;
  }

  /** What it costs to enter the cell: `Infinity` for a wall, and for water. */
  costAt(point: Point): number {
    const node = this.nodeOf(point);
    return this.walls[node] ? Infinity : this.terrain[node];
  }

  /** Whether the line between the cells' centres touches no wall, not even at a corner. Water is a wall to land. */
  canSee(from: Point, to: Point): boolean {
    return new Lines(this, topologyOf(this)).costOf(this.nodeOf(from), this.nodeOf(to)) !== null;
  }

  /** Changes one cell. Finders and fields made earlier see the change at their next query. */
  setCost(point: Point, cost: number): void {
    // Writing back what `costAt` gave changes nothing, so water stays water.
    if (cost !== this.costAt(point)) this.edit(this.nodeOf(point), cost, 0);
  }

  /**
   * Adds a one-way portal, or changes its cost. That is all that the step costs, with nothing for the cell entered. It
   * is shut for as long as either cell is a wall.
   */
  link(from: Point, to: Point, cost: number): void {
    if (!(Number.isFinite(cost) && cost >= 0)) {
      throw new InputError(`A portal cannot cost ${shown(cost)}. Give a finite number, 0 or more.`);
    }
    this.setPortal(from, to, cost);
  }

  /** Removes the portal, if there is one. */
  unlink(from: Point, to: Point): void {
    this.setPortal(from, to, Infinity);
  }

  /** @internal A cost of Infinity makes a wall. `ground` is 0 or `WATER`. */
  edit(node: number, cost: number, ground: number): void {
    const { terrain, walls, edits } = this;
    if (cost === Infinity ? !this.isOpen(node) : walls[node] === ground && terrain[node] === cost) return;
    this.write(node, cost, ground);
    const isFirstWater = walls[node] === WATER && !this.mayHaveWater;
    if (isFirstWater) this.mayHaveWater = true;
    if (this.range?.update(node) || terrain !== this.terrain || isFirstWater) this.factChanges++;
    edits.add(node);
    for (const from of this.portals.entering.get(node)?.keys() ?? []) edits.add(from);
  }

  /** @internal Gathered once, then kept up through edits. */
  costRange(): CostRange {
    this.range ??= new CellCosts(this);
    return this.range;
  }

  /** @internal */
  networkFor(rules: StepRules): BoardNetwork {
    const board = this.forSize(rules.size);
    return new (this.portals.isEmpty ? BoardNetwork : PortalNetwork)(board, rules);
  }

  /** @internal The board as it is for a unit of that size. */
  forSize(size = 1): Board {
    if (size === 1) return this;
    const { width, height, nodeCount, moves, stagger } = this;
    if (size > width || size > height)
      throw badOption("size", size, `No such unit fits on a ${width} × ${height} board.`);
    const ones = (): Uint8Array => new Uint8Array(nodeCount).fill(1);
    const sized =
      this.sizedBoards.get(size) ??
      new SizedBoard(this, size, new Board(width, height, ones(), ones(), moves, stagger));
    this.sizedBoards.set(size, sized);
    return sized.current();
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
  nodeOf(point: Point, role?: string): number {
    const { width, height } = this;
    if (typeof point?.x !== "number" || typeof point.y !== "number") {
      throw new InputError(`${shown(point)} is not a point. On a board, give numbers as { x, y }.`);
    }
    const { x, y } = point;
    const whole = Number.isInteger(x) && Number.isInteger(y);
    if (whole && x >= 0 && y >= 0 && x < width && y < height) {
      if (!role || this.isOpen(y * width + x)) return y * width + x;
      const fault = this.sizing ? `has no room for a unit of size ${this.sizing.size}` : "is on a wall";
      throw new InputError(`The ${role} ${x},${y} ${fault}. Choose an open cell.`, {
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
    const y = (node / this.width) | 0;
    return { x: node - y * this.width, y };
  }

  /** @internal */
  nameOf(node: number): string {
    const { x, y } = this.placeOf(node);
    return `${x},${y}`;
  }

  private setPortal(from: Point, to: Point, cost: number): void {
    const [entrance, exit] = [this.nodeOf(from), this.nodeOf(to)];
    if (cost === this.portals.costOf(entrance, exit)) return;
    this.portals.set(entrance, exit, cost);
    this.edits.add(entrance);
  }

  private write(node: number, cost: number, ground: number): void {
    if (typeof cost !== "number" || !(cost > 0)) throw badCost(this.nameOf(node), cost);
    this.walls[node] = cost === Infinity ? 1 : ground;
    if (cost === Infinity) return;
    if ((cost & 255) !== cost && this.terrain instanceof Uint8Array) this.terrain = new Float64Array(this.terrain);
    this.terrain[node] = cost;
  }
}

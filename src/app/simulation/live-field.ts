import type { Board, Point } from "../../board/board.ts";
import { firstOf } from "../../board/topology.ts";
import { NO_NODE } from "../../core/map.ts";
import { NodeField } from "../../queries/field.ts";
import { type BoardLayers, compileBoard } from "../../scene/board/layers.ts";
import { mapOf } from "../../scene/scene.ts";

/** The cells that a repair worked out again, or null for all. */
export type Repair = readonly number[] | null;

/** A scene never changes, and a field follows a board that does. So this has a board of its own, which is edited to match. */
export class LiveField {
  readonly board: Board;
  readonly costFrom: Float64Array;
  readonly nextOf: Int32Array;
  private readonly field: NodeField;
  private network: ReturnType<Board["networkFor"]>;

  /** `walls` is set for each cell that is closed at first, and is taken over. */
  constructor(
    private layers: BoardLayers,
    goals: readonly Point[],
    walls: Uint8Array,
  ) {
    this.board = compileBoard({ ...layers, ground: terrainOf(layers).slice(), relief: null, walls });
    this.field = new NodeField(this.board, goals);
    this.network = this.board.networkFor({});
    ({ costFrom: this.costFrom, nextOf: this.nextOf } = this.field);
  }

  /** Whether `layers` differs at most in its walls, costs and portals. */
  canFollow(layers: BoardLayers): boolean {
    return LAYOUT.every((part) => layers[part] === this.layers[part]);
  }

  /** Goes over to `layers`, and gives the cells that differ there. Each is then to be `set`. */
  follow(layers: BoardLayers): number[] {
    const [oldWalls, oldTerrain] = [this.layers.walls, terrainOf(this.layers)];
    const [walls, terrain] = [layers.walls, terrainOf(layers)];
    const changed = layers.portals === this.layers.portals ? [] : this.relink(layers);
    this.layers = layers;
    if (walls === oldWalls && terrain === oldTerrain) return changed;
    for (let cell = 0; cell < walls.length; cell++) {
      if (walls[cell] !== oldWalls[cell] || terrain[cell] !== oldTerrain[cell]) changed.push(cell);
    }
    return changed;
  }

  set(cell: number, isClosed: boolean): void {
    this.board.setCost(this.board.placeOf(cell), isClosed ? Infinity : terrainOf(this.layers)[cell]);
  }

  repair(): Repair {
    return this.field.update();
  }

  /** Whether the route from the cell can still be walked, after edits that have not been repaired yet. */
  isClearFrom(start: number): boolean {
    const { network, nextOf } = this;
    const edges = { neighbour: new Int32Array(network.maxDegree), cost: new Float64Array(network.maxDegree) };
    for (let cell = start; nextOf[cell] !== NO_NODE; cell = nextOf[cell]) {
      if (!edges.neighbour.subarray(0, network.edgesFrom(cell, edges)).includes(nextOf[cell])) return false;
    }
    return true;
  }

  /** Whether the cell's next step is through a portal. It must have one. */
  jumpsFrom(cell: number): boolean {
    const { network } = this;
    for (let exits = network.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      if (cell + network.strides[firstOf(exits)] === this.nextOf[cell]) return false;
    }
    return true;
  }

  /** Gives the entrances of the portals that have come or gone. */
  private relink({ portals: after = [] }: BoardLayers): number[] {
    const { board } = this;
    const { portals: before = [] } = this.layers;
    const [had, has] = [new Set(before), new Set(after)];
    const [gone, added] = [before.filter((portal) => !has.has(portal)), after.filter((portal) => !had.has(portal))];
    for (const { from, to } of gone) board.unlink(board.placeOf(from), board.placeOf(to));
    for (const { from, to, cost } of added) board.link(board.placeOf(from), board.placeOf(to), cost);
    this.network = board.networkFor({});
    return [...gone, ...added].map(({ from }) => from);
  }
}

const LAYOUT = ["width", "height", "moves", "stagger"] as const;

function terrainOf(layers: BoardLayers): Board["terrain"] {
  return (mapOf(layers) as Board).terrain;
}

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
  /** As a unit of that size finds it, at the last repair. */
  readonly board: Board;
  readonly costFrom: Float64Array;
  readonly nextOf: Int32Array;
  private readonly edited: Board;
  private readonly field: NodeField;
  private network: ReturnType<Board["networkFor"]>;

  /** `walls` is set for each cell that is closed at first, and is taken over. */
  constructor(
    private layers: BoardLayers,
    goals: readonly Point[],
    walls: Uint8Array,
    readonly size = 1,
  ) {
    this.edited = compileBoard({ ...layers, ground: terrainOf(layers).slice(), relief: liftsOf(layers), walls });
    this.field = new NodeField(this.edited, goals, { size });
    this.board = this.edited.forSize(size);
    this.network = this.edited.networkFor({ size });
    ({ costFrom: this.costFrom, nextOf: this.nextOf } = this.field);
  }

  /** Whether `layers` differs at most in its walls, costs and portals. */
  canFollow(layers: BoardLayers, size: number): boolean {
    const own = this.layers;
    return size === this.size && liftsOf(layers) === liftsOf(own) && LAYOUT.every((part) => layers[part] === own[part]);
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
    this.edited.setCost(this.edited.placeOf(cell), isClosed ? Infinity : terrainOf(this.layers)[cell]);
  }

  repair(): Repair {
    this.network = this.edited.networkFor({ size: this.size });
    return this.field.update();
  }

  /** Whether the route from the cell can still be walked, after edits that have not been repaired yet. */
  isClearFrom(start: number): boolean {
    const { nextOf, size } = this;
    const network = this.edited.networkFor({ size });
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
    const board = this.edited;
    const { portals: before = [] } = this.layers;
    const [had, has] = [new Set(before), new Set(after)];
    const [gone, added] = [before.filter((portal) => !has.has(portal)), after.filter((portal) => !had.has(portal))];
    for (const { from, to } of gone) board.unlink(board.placeOf(from), board.placeOf(to));
    for (const { from, to, cost } of added) board.link(board.placeOf(from), board.placeOf(to), cost);
    return [...gone, ...added].map(({ from }) => from);
  }
}

const LAYOUT = ["width", "height", "moves", "stagger", "land"] as const;

/** What the brush has added to heights. What it has added to costs is in the terrain. */
function liftsOf({ land, relief }: BoardLayers): BoardLayers["relief"] {
  return land ? relief : null;
}

function terrainOf(layers: BoardLayers): Board["terrain"] {
  return (mapOf(layers) as Board).terrain;
}

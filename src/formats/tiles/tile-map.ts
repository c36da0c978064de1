import type { Point } from "../../board/board.ts";
import type { Stagger } from "../../board/topology.ts";

/** A level as an editor keeps it, before it is settled what is a wall. */
export interface TileMap {
  readonly layers: readonly TileLayer[];
  /** Whether the file has a mark for walls, even if no cell bears it. */
  readonly marksWalls: boolean;
  /** How a file of this kind marks them, to follow "such as". */
  readonly usualMarks: string;
  /** What `--wall` takes for each tile that the file describes, though no cell may hold it. */
  readonly tileNames: readonly string[];
  readonly markers: readonly Marker[];
  /** The board's cells, given the layers that have walls. */
  frameFor(walled: readonly TileLayer[]): Frame;
}

/** Where cells lie, in any unit that all of a map's grids share. */
export interface CellGrid {
  readonly cellSize: number;
  readonly left: number;
  readonly top: number;
}

export interface Frame extends CellGrid {
  readonly width: number;
  readonly height: number;
  /** Set for hexagons. */
  readonly stagger?: Stagger;
}

export interface TileLayer {
  /** The names of its groups, and then its own. */
  readonly path: readonly string[];
  /** Whether the file marks all of it as wall. */
  readonly isWall: boolean;
  readonly grid: CellGrid;
  /** Each patch's cells, row by row. 0 is an empty cell. */
  readonly ids: Uint32Array;
  readonly patches: readonly Patch[];
  /** Unset where its tiles cannot be told apart. */
  tileOf?(id: number): Tile;
}

/** A rectangle of a layer's cells. */
export interface Patch extends Point {
  readonly width: number;
  readonly height: number;
  /** Where it begins in the layer's `ids`. */
  readonly at: number;
}

export interface Tile {
  /** What `--wall` takes for it. The first stands for this tile alone. */
  readonly names: readonly string[];
  readonly label: string;
  /** Whether the file marks it as a wall. */
  readonly isWall: boolean;
  /** By their names in lower case. */
  readonly properties?: ReadonlyMap<string, string>;
  readonly colour?: string;
  readonly picture?: TilePicture;
}

/** A part of a picture's file, in pixels. A side of 0 stands for the whole. */
export interface TilePicture extends Point {
  readonly path: string;
  readonly width: number;
  readonly height: number;
}

/** An object that stands for an endpoint, at a point in the unit of the grids. */
export interface Marker extends Point {
  readonly role: Role;
  readonly name: string;
}

export type Role = "start" | "end";

/** The endpoint that an object of this name or class stands for, if any. */
export function roleOf(name = ""): Role | undefined {
  const word = name.toLowerCase().replace(/[\s_-]/g, "");
  if (/^((player)?(start|spawn)(point)?|player)$/.test(word)) return "start";
  return /^(end|goal|exit|finish)(point)?$/.test(word) ? "end" : undefined;
}

export function isCollisionLayer(name: string): boolean {
  return /^collisions?$/i.test(name.trim());
}

/** Visits the cells that hold a tile, in the layer's own columns and rows. */
export function eachTile({ ids, patches }: TileLayer, visit: (id: number, x: number, y: number) => void): void {
  for (const { x: left, y: top, width, height, at: first } of patches) {
    for (let y = top, at = first; y < top + height; y++) {
      for (let x = left; x < left + width; x++, at++) if (ids[at] !== 0) visit(ids[at], x, y);
    }
  }
}

/** Visits the board's cells that each tile overlaps, a row's run at a time. The end is one past the last. */
export function eachRun(layer: TileLayer, frame: Frame, visit: (id: number, first: number, end: number) => void): void {
  const { cellSize, left, top } = layer.grid;
  const [across, down] = [left - frame.left, top - frame.top];
  eachTile(layer, (id, x, y) => {
    const first = Math.max(0, Math.floor((across + x * cellSize) / frame.cellSize));
    const end = Math.min(frame.width, Math.ceil((across + (x + 1) * cellSize) / frame.cellSize));
    const bottom = Math.min(frame.height, Math.ceil((down + (y + 1) * cellSize) / frame.cellSize));
    for (
      let row = Math.max(0, Math.floor((down + y * cellSize) / frame.cellSize));
      row < bottom && first < end;
      row++
    ) {
      visit(id, row * frame.width + first, row * frame.width + end);
    }
  });
}

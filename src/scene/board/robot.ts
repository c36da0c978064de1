import { NO_HEXAGONS } from "../../board/heights/height-board.ts";
import { InputError } from "../../core/errors.ts";
import type { Moves } from "../../core/map.ts";
import { type BoardLayers, Wall } from "./layers.ts";

/** Lets 0.15 m reach three cells of 0.05 m, though the quotient falls just short of 3. */
const ROUNDING = 1 + 1e-9;

/** The board for a round robot: open floor is margin if its centre is within the radius of the centre of a wall. */
export function withRadius(layers: BoardLayers, radiusMetres: number): BoardLayers {
  const { robot } = layers;
  if (!robot) throw new InputError("A radius in metres needs a robot map, which gives the size of a cell.");
  if (!Number.isFinite(radiusMetres) || radiusMetres < 0) {
    throw new InputError(`The radius is ${radiusMetres}. Give a number of metres, 0 or more.`);
  }
  const resized = { ...layers, robot: { ...robot, radius: radiusMetres } };
  return { ...resized, walls: withMargin(layers.walls, layers.width, radiusInCells(resized)) };
}

/** A robot map's cells are squares of a real floor. As hexagons they would move, and its metres would be wrong. */
export function refusalOfMoves({ robot, land }: BoardLayers, moves: Moves): string | undefined {
  if (land && moves === 6) return NO_HEXAGONS;
  if (!robot || moves !== 6) return undefined;
  return `A robot map cannot have six moves, as its cells are squares of ${robot.resolution} m. Use four or eight.`;
}

export function withMoves(layers: BoardLayers, moves: Moves): BoardLayers {
  const refusal = refusalOfMoves(layers, moves);
  if (refusal) throw new InputError(refusal);
  return { ...layers, moves };
}

/** Whether a wall on one cell blocks the other. Without a robot, it blocks only itself. */
export function isWithinRadius(layers: BoardLayers, a: number, b: number): boolean {
  return cellsApart(layers, a, b) <= radiusInCells(layers);
}

export function cellsApart({ width }: BoardLayers, a: number, b: number): number {
  return Math.hypot((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width));
}

/** Adds, in place, the margin of walls just drawn. */
export function growMargin(layers: BoardLayers, drawn: readonly number[]): void {
  const radius = radiusInCells(layers);
  if (radius < 1) return;
  const [first, end] = rowsAround(layers, drawn, radius);
  const alone = new Uint8Array(end - first);
  for (const node of drawn) alone[node - first] = Wall.drawn;
  const grown = withMargin(alone, layers.width, radius);
  for (let node = first; node < end; node++) layers.walls[node] ||= grown[node - first];
}

/** Takes away, in place, the margin that only the walls just erased gave. */
export function trimMargin(layers: BoardLayers, erased: readonly number[]): void {
  const { walls, width } = layers;
  const radius = radiusInCells(layers);
  if (radius < 1) return;
  for (const node of erased) walls[node] |= Wall.margin;
  const [first, end] = rowsAround(layers, erased, radius);
  const [outerFirst, outerEnd] = rowsAround(layers, erased, 2 * radius);
  const left = withMargin(walls.subarray(outerFirst, outerEnd), width, radius);
  for (let node = first; node < end; node++) walls[node] &= left[node - outerFirst];
}

function radiusInCells({ robot, width, height }: BoardLayers): number {
  return robot ? Math.min((robot.radius / robot.resolution) * ROUNDING, width + height) : 0;
}

/** The range of cells in the rows within `reach` of `nodes`. An edit works on no more, so that a stroke stays quick. */
function rowsAround({ width, height }: BoardLayers, nodes: readonly number[], reach: number): [number, number] {
  const top = Math.floor(nodes.reduce((a, b) => Math.min(a, b)) / width) - Math.floor(reach);
  const bottom = Math.floor(nodes.reduce((a, b) => Math.max(a, b)) / width) + Math.floor(reach);
  return [Math.max(0, top) * width, Math.min(height, bottom + 1) * width];
}

/** Rows of walls with their margin made anew. The time is linear in the cells, whatever the radius. */
function withMargin(old: Uint8Array, width: number, radius: number): Uint8Array {
  const tooFar = Math.floor(radius) + 1;
  // How far a wall reaches to each side, in a row that is so many rows from it.
  const reachAt = Int32Array.from({ length: tooFar + 1 }, (_, rows) =>
    rows === tooFar ? -1 : Math.floor(Math.sqrt(radius ** 2 - rows ** 2)),
  );
  const walls = old.map((bits) => bits & ~Wall.margin);
  const rowsToWall = rowsToNearestWall(walls, width, tooFar);
  const sweep = (first: number, step: number): void => {
    for (let done = 0, node = first, reach = -1; done < width; done++, node += step) {
      reach = Math.max(reach - 1, reachAt[rowsToWall[node]]);
      if (reach >= 0) walls[node] ||= Wall.margin;
    }
  };
  for (let first = 0; first < walls.length; first += width) {
    sweep(first, 1);
    sweep(first + width - 1, -1);
  }
  return walls;
}

/** For each cell, the distance to the nearest wall in its own column, or `most` if that is less. */
function rowsToNearestWall(walls: Uint8Array, width: number, most: number): Uint16Array {
  const rows = new Uint16Array(walls.length);
  for (let node = 0; node < rows.length; node++) {
    if (!walls[node]) rows[node] = node < width ? most : Math.min(most, rows[node - width] + 1);
  }
  for (let node = rows.length - width - 1; node >= 0; node--) rows[node] = Math.min(rows[node], rows[node + width] + 1);
  return rows;
}

import { InputError } from "../core/errors.ts";
import { type BoardLayers, Wall } from "./board-layers.ts";

/** Lets 0.15 m reach three cells of 0.05 m, though the quotient falls just short of 3. */
const ROUNDING = 1 + 1e-9;

/**
 * The board for a round robot: a cell is margin if its centre is within the radius of the centre of one of the map's
 * own walls. The time is linear in the cells, whatever the radius.
 */
export function withRadius(layers: BoardLayers, radiusMetres: number): BoardLayers {
  const { width, height, robot } = layers;
  if (!robot) throw new InputError("A radius in metres needs a robot map, which gives the size of a cell.");
  if (!Number.isFinite(radiusMetres) || radiusMetres < 0) {
    throw new InputError(`The radius is ${radiusMetres}. Give a number of metres, 0 or more.`);
  }
  const radius = Math.min((radiusMetres / robot.resolution) * ROUNDING, width + height);
  const tooFar = Math.floor(radius) + 1;
  // How far a wall reaches to each side, in a row that is so many rows from it.
  const reachAt = Int32Array.from({ length: tooFar + 1 }, (_, rows) =>
    rows === tooFar ? -1 : Math.floor(Math.sqrt(radius ** 2 - rows ** 2)),
  );
  const rowsToWall = rowsToNearestWall(layers, tooFar);
  const walls = layers.walls.map((bits) => bits & ~Wall.margin);
  const sweep = (first: number, step: number): void => {
    for (let done = 0, node = first, reach = -1; done < width; done++, node += step) {
      reach = Math.max(reach - 1, reachAt[rowsToWall[node]]);
      if (reach >= 0 && !(walls[node] & Wall.own)) walls[node] |= Wall.margin;
    }
  };
  for (let y = 0; y < height; y++) {
    sweep(y * width, 1);
    sweep((y + 1) * width - 1, -1);
  }
  return { ...layers, walls, robot: { ...robot, radius: radiusMetres } };
}

/** For each cell, the distance to the nearest wall in its own column, or `most` if that is less. */
function rowsToNearestWall({ width, walls }: BoardLayers, most: number): Uint16Array {
  const rows = new Uint16Array(walls.length);
  for (let node = 0; node < rows.length; node++) {
    if (!(walls[node] & Wall.own)) rows[node] = node < width ? most : Math.min(most, rows[node - width] + 1);
  }
  for (let node = rows.length - width - 1; node >= 0; node--) rows[node] = Math.min(rows[node], rows[node + width] + 1);
  return rows;
}

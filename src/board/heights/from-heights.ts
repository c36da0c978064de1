import { InputError } from "../../core/errors.ts";
import { badOption, checkOptionNames, shown } from "../../core/option-names.ts";
import { checkBoardSize } from "../checks.ts";
import { HeightBoard, NO_HEXAGONS } from "./height-board.ts";
import { CELL_SIZES, type Heights, type Land, MAX_HEIGHT, NO_DATA, WALKING_COSTS } from "./land.ts";

export interface HeightOptions {
  /** Metres between the centres of neighbouring cells: one number, or one along a row and one down a column. */
  readonly cellSize: number | readonly [across: number, down: number];
  /** Seconds on foot, by Tobler's hiking function, or metres along the ground. Time unless given. */
  readonly cost?: "time" | "distance";
  /** In percent. A steeper step is closed, up or down. */
  readonly maxSlope?: number;
  /** 8 unless given. */
  readonly moves?: 4 | 8;
}

/** Copies `heights`, given in metres row by row. NaN is a cell with no data, which no route may use. */
export function boardFromHeights(
  width: number,
  height: number,
  heights: ArrayLike<number>,
  options: HeightOptions,
): HeightBoard {
  checkOptionNames(options, ["cellSize", "cost", "maxSlope", "moves"]);
  checkBoardSize(width, height);
  const { cellSize, moves = 8 } = options;
  const sizes = typeof cellSize === "number" ? [cellSize, cellSize] : cellSize;
  if (!(Array.isArray(sizes) && sizes.length === 2 && sizes.every(isCellSize))) {
    throw badOption("cellSize", cellSize, "Give the metres between two cells, or [across, down].");
  }
  if (moves !== 4 && moves !== 8) throw badOption("moves", moves, moves === 6 ? NO_HEXAGONS : "Give 4 or 8.");
  const cells = width * height;
  if (heights?.length !== cells) {
    throw new InputError(
      `A ${width} × ${height} board needs ${cells} heights in one flat list, but got ${shown(heights?.length ?? heights)}.`,
    );
  }
  const { walls, narrowest } = copied(heights, width);
  const land = withWalking({ heights: narrowest, cellWidth: sizes[0], cellHeight: sizes[1], cost: "time" }, options);
  return new HeightBoard(width, height, new Uint8Array(cells).fill(1), walls, moves, land);
}

export function isCellSize(metres: unknown): boolean {
  return typeof metres === "number" && metres >= CELL_SIZES.min && metres <= CELL_SIZES.max;
}

/** The land with whichever of the two are given. A `maxSlope` of Infinity lifts the limit. */
export function withWalking(land: Land, options: Pick<HeightOptions, "cost" | "maxSlope">): Land {
  const { cost = land.cost, maxSlope = land.maxSlope ?? Infinity } = options;
  if (!WALKING_COSTS.includes(cost)) throw badOption("cost", cost, "Choose from time, distance.");
  if (!(typeof maxSlope === "number" && maxSlope >= 0))
    throw badOption("maxSlope", maxSlope, "Give a percentage, 0 or more.");
  return { ...land, cost, maxSlope: maxSlope < Infinity ? maxSlope : undefined };
}

function copied(heights: ArrayLike<number>, width: number): { walls: Uint8Array; narrowest: Heights } {
  const walls = new Uint8Array(heights.length);
  let [areShort, areSingle] = [true, true];
  for (let node = 0; node < walls.length; node++) {
    const value = heights[node];
    if (Number.isNaN(value)) walls[node] = NO_DATA;
    else if (typeof value === "number" && Math.abs(value) <= MAX_HEIGHT) {
      areShort &&= (value << 16) >> 16 === value;
      areSingle &&= Math.fround(value) === value;
    } else {
      const cell = `${node % width},${Math.floor(node / width)}`;
      throw new InputError(
        `The height at ${cell} is ${shown(value)}. Give metres, within a million of 0, or NaN for no data.`,
      );
    }
  }
  const narrowest = new (areShort ? Int16Array : areSingle ? Float32Array : Float64Array)(walls.length);
  for (let node = 0; node < walls.length; node++) if (!walls[node]) narrowest[node] = heights[node];
  return { walls, narrowest };
}

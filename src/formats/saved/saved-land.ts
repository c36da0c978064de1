import * as v from "valibot";
import { CELL_SIZES, type Land, MAX_HEIGHT, WALKING_COSTS } from "../../board/heights/land.ts";
import { Column, type Rule, readColumn, writeColumn } from "./column.ts";

const Finite = v.pipe(v.number(), v.finite());
const CellSize = v.pipe(v.number(), v.minValue(CELL_SIZES.min), v.maxValue(CELL_SIZES.max));

export const SavedLand = v.strictObject({
  cellWidth: CellSize,
  cellHeight: CellSize,
  cost: v.picklist(WALKING_COSTS),
  maxSlope: v.optional(v.pipe(Finite, v.minValue(0))),
  degrees: v.optional(v.strictObject({ west: Finite, north: Finite, across: Finite, down: Finite })),
  heights: Column,
});

const HEIGHT: Rule = { expected: "metres, within a million of 0", allows: (value) => Math.abs(value) <= MAX_HEIGHT };

export function writeLand({ cellWidth, cellHeight, cost, maxSlope, degrees, heights }: Land, width: number): object {
  return { cellWidth, cellHeight, cost, maxSlope, degrees, heights: writeColumn(heights, width) };
}

export function readLand(saved: v.InferOutput<typeof SavedLand>, cells: number): Land {
  const read = readColumn("map.land.heights", saved.heights, cells, HEIGHT);
  return {
    ...saved,
    heights: read instanceof Uint8Array || read instanceof Int32Array ? new Float64Array(read) : read,
  };
}

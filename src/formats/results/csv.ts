import Papa from "papaparse";
import { NO_NODE } from "../../core/map.ts";
import type { World } from "../../scene/scene.ts";
import { FORMULA, markFor } from "../tables/cells.ts";
import { labelOf } from "./labels.ts";

export type Cell = string | number | null;

const ROWS_A_BATCH = 10_000;

/** CSV about `world` that a spreadsheet opens as it was meant, in parts of whole lines. */
export function* csvParts(world: World, header: string[], rows: Iterable<Cell[]>): Generator<string> {
  let mark = world.kind === "graph" ? markFor(world.names) : "";
  let batch: Cell[][] = [header];
  for (const row of rows) {
    if (batch.length === ROWS_A_BATCH) {
      yield mark + linesOf(batch);
      [mark, batch] = ["", []];
    }
    batch.push(row);
  }
  yield mark + linesOf(batch);
}

/** Only text is escaped, so a negative number stays a number. */
function linesOf(rows: Cell[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}

/** A node takes two cells on a board and one in a graph. They are empty for NO_NODE. */
export function cellsOf(world: World, node: number): Cell[] {
  if (node === NO_NODE) return world.kind === "board" ? [null, null] : [null];
  const label = labelOf(world, node);
  return typeof label === "string" ? [label] : [label.x, label.y];
}

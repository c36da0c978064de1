import Papa from "papaparse";
import type { World } from "../../scene/scene.ts";
import { NO_NODE } from "../../space.ts";
import { labelOf } from "./labels.ts";

export type Cell = string | number | null;

/** Only text is escaped, so a negative number stays a number. */
const FORMULA_START = /^[=+\-@\t\r]/;
const ROWS_A_BATCH = 10_000;

/** CSV about `world` that a spreadsheet opens as it was meant, in parts of whole lines. */
export function* csvParts(world: World, header: string[], rows: Iterable<Cell[]>): Generator<string> {
  // Without a byte-order mark Excel takes UTF-8 for a legacy encoding, and garbles such names.
  let mark = world.kind === "graph" && world.names.some((name) => /\P{ASCII}/u.test(name)) ? "\uFEFF" : "";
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

function linesOf(rows: Cell[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA_START })}\r\n`;
}

/** A node takes two cells on a board and one in a graph. They are empty for NO_NODE. */
export function cellsOf(world: World, node: number): Cell[] {
  if (node === NO_NODE) return world.kind === "board" ? [null, null] : [null];
  const label = labelOf(world, node);
  return typeof label === "string" ? [label] : [label.x, label.y];
}

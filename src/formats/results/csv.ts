import Papa from "papaparse";
import type { World } from "../../scene/scene.ts";
import { NO_NODE } from "../../space.ts";
import { labelOf } from "./labels.ts";

export type Cell = string | number | null;

/** Only text is escaped, so a negative number stays a number. */
const FORMULA_START = /^[=+\-@\t\r]/;
const ROWS_A_BATCH = 10_000;

/** CSV that a spreadsheet opens as it was meant. */
export function csvOf(header: string[], rows: Iterable<Cell[]>): string {
  const parts: string[] = [];
  let batch: Cell[][] = [header];
  const flush = (): void => {
    parts.push(Papa.unparse(batch, { escapeFormulae: FORMULA_START }), "\r\n");
    batch = [];
  };
  for (const row of rows) {
    if (batch.length === ROWS_A_BATCH) flush();
    batch.push(row);
  }
  flush();
  const text = parts.join("");
  // Without a byte-order mark Excel takes UTF-8 for a legacy encoding, and shows Zürich as ZÃ¼rich.
  return /[^\p{ASCII}]/u.test(text) ? `\uFEFF${text}` : text;
}

/** A node takes two cells on a board and one in a graph. They are empty for NO_NODE. */
export function cellsOf(world: World, node: number): Cell[] {
  if (node === NO_NODE) return world.kind === "board" ? [null, null] : [null];
  const label = labelOf(world, node);
  return typeof label === "string" ? [label] : [label.x, label.y];
}

import Papa from "papaparse";
import type { Point } from "../../board/board.ts";
import { NO_NODE } from "../../core/map.ts";
import { mapOf, traitsOf, type World } from "../../scene/scene.ts";
import { FORMULA, markFor } from "../tables/cells.ts";

export type Cell = string | number | null;

const ROWS_A_BATCH = 10_000;

/** CSV about `world` that a spreadsheet opens as it was meant, in parts of whole lines. */
export function* csvParts(world: World, header: string[], rows: Iterable<Cell[]>): Generator<string> {
  let mark = markFor(traitsOf(world).lists?.names ?? []);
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

/** A cell for each field of the node's place, or one for its name. They are empty for NO_NODE. */
export function cellsOf(world: World, node: number): Cell[] {
  const place = node === NO_NODE ? null : mapOf(world).placeOf(node);
  return traitsOf(world).axes?.map((axis) => place && (place as Point)[axis]) ?? [place as string | null];
}

import { InputError } from "../../core/errors.ts";
import type { GraphLists } from "../../graph/lists.ts";
import type { InputFile } from "../format.ts";
import { extensionOf } from "../io/file-names.ts";
import { isNumber } from "../io/numbers.ts";
import { textFile } from "../io/output.ts";
import { KEEP_ALL } from "../io/wording.ts";

/** " " stands for any run of spaces and tabs. */
export type Separator = "\t" | ";" | "|" | "," | " ";

export type Cells = readonly string[];

const QUOTE = 34;
const WALL_WORD = /^([x#∞]|[+-]?inf(inity)?)$/i;

/** The ways to write a wall, other than as a number. */
export function isWallWord(cell: string): boolean {
  return WALL_WORD.test(cell);
}

/** Whether a cost matrix could hold this: a number, a wall, plain floor, the start or the end. */
export function isBoardCell(cell: string): boolean {
  return isNumber(cell) || isWallWord(cell) || /^[.SE]$/i.test(cell);
}

/**
 * The cells of a row, trimmed, with quotes as in RFC 4180. Null if a quote is still open at the end of the text.
 * CSV libraries split at neither runs of spaces nor ", " before a quote, and people type both.
 */
export function splitCells(text: string, separator: Separator): string[] | null {
  const cells: string[] = [];
  const spaced = separator === " ";
  const stop = separator.charCodeAt(0);
  let filled = 0;
  for (let at = 0; at < text.length; at++) {
    while (at < text.length && isSpace(text.charCodeAt(at)) && (spaced || text.charCodeAt(at) !== stop)) at++;
    if (at === text.length) break;
    const start = at;
    const closing = text.charCodeAt(at) === QUOTE ? closingQuote(text, at) : at;
    if (closing < 0) return null;
    at = closing;
    if (spaced) while (at < text.length && !isSpace(text.charCodeAt(at))) at++;
    else while (at < text.length && text.charCodeAt(at) !== stop) at++;
    let end = at;
    while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
    const isQuoted = closing > start && end === closing + 1;
    const cell = isQuoted ? text.slice(start + 1, closing).replaceAll('""', '"') : text.slice(start, end);
    cells.push(cell);
    if (spaced || cell !== "") filled = cells.length;
  }
  // Spreadsheets pad every row to the width of the widest.
  if (filled < cells.length) cells.length = filled;
  return cells;
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text.charCodeAt(at + 1) === QUOTE) at = text.indexOf('"', at + 2);
  return at;
}

function isSpace(code: number): boolean {
  return code <= 32 ? code === 32 || code === 9 : code === 0xa0 || code === 0x3000;
}

/** The commonest number of cells, or of several the one that comes last, since titles come first. */
export function usualWidth(rows: readonly (readonly string[])[]): number {
  const counts: number[] = [];
  let best = 0;
  for (const { length } of rows) {
    counts[length] = (counts[length] ?? 0) + 1;
    if (counts[length] >= (counts[best] ?? 0)) best = length;
  }
  return best;
}

/** Whether at least half of the items, and at least one, pass the test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.length > 0 && 2 * items.filter(test).length >= items.length;
}

/** A spreadsheet would run a cell that begins so as a formula. An apostrophe before it keeps it text. */
export const FORMULA = /^'*[=+\-@\t\r]/;

/** A name as a cell that reads back as the same name, and that a spreadsheet will not run. */
export function cellOfName(name: string, separator: Separator): string {
  const text = separator !== " " && FORMULA.test(name) ? `'${name}` : name;
  const isPlain = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.:+-]*(?<!:)$/u.test(text);
  return isPlain ? text : `"${text.replaceAll('"', '""')}"`;
}

/** Excel reads "Zürich" rightly only after a byte-order mark. Plain names go without, since some programs trip on one. */
export function markFor(names: readonly string[]): string {
  return names.some((name) => /\P{ASCII}/u.test(name)) ? "\ufeff" : "";
}

export function nameInCell(cell: string, separator: Separator): string {
  return cell.charCodeAt(0) === 39 && separator !== " " && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** What a table of this name is written with. */
export function separatorFor(fileName: string): Separator {
  const extension = extensionOf(fileName);
  if (extension === ".tsv") return "\t";
  return extension === ".txt" || extension.startsWith(".edge") ? " " : ",";
}

export function checkNames({ names }: GraphLists, format: string): void {
  if (names.length === 0) throw new InputError(`The graph is empty, and ${format} needs a node. ${KEEP_ALL}`);
  if (names.includes("")) throw new InputError(`A node has no name, and ${format} needs one. Name it, or write .dot.`);
}

/** A file of rows of cells, among which these names stand. */
export function tableFile(
  name: string,
  rows: Iterable<string[]>,
  names: readonly string[],
  separator: Separator,
): InputFile {
  function* lines(mark: string): Generator<string> {
    for (const cells of rows) {
      yield mark + cells.join(separator);
      mark = "";
    }
  }
  return textFile(name, lines(separator === " " ? "" : markFor(names)));
}

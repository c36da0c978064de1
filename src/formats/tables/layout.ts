import { costColumn } from "../io/headings.ts";
import { isNumber, numberIn } from "../io/numbers.ts";
import { quoted } from "../io/wording.ts";
import { type Cells, isBoardCell, most, usualWidth } from "./cells.ts";
import type { Row, Table } from "./table.ts";

const SPOILT_COST = /^(n\/?a|nan|null|none|[+-]?inf(inity)?|\P{L}.*|.*\s\d+|)$/iu;

/** The parts of any table, from the top down. */
export interface Layout {
  /** Lines of one or two whole numbers in all: a board's size, or the counts of nodes and edges. */
  readonly counts: readonly Row[];
  readonly header: Cells | null;
  readonly body: readonly Row[];
  readonly width: number;
  /** Whether the first cell of each row names the row. */
  readonly hasLabels: boolean;
  readonly notes: string[];
}

/** The body begins at the first row that is like those below it. What stands above is a header if it is as wide. */
export function layoutOf(table: Table, top: readonly Row[] = table.top): Layout {
  const rows = top.map(({ cells }) => cells);
  const isOneCell = table.kind === "board" && rows.length === 2 && !isBoardCell(rows[0][0]);
  const isColumn = rows.slice(isOneCell ? -1 : -2).every((cells) => cells.length === 1 && isBoardCell(cells[0]));
  const width =
    usualWidth(rows.filter((cells) => (isColumn ? cells.length > 2 && cells.some(isBoardCell) : cells.length > 1))) ||
    1;
  const start = Math.max(0, firstOfItsKind(rows, width));
  const counts = countsAt(top, start, width);
  const isNumbered = counts.length === 0 && rows[start - 1]?.length !== width && isNumbering(rows.slice(start), table);
  const first = start + counts.length + Number(isNumbered);
  const above = counts.length > 0 ? [] : (rows[first - 1] ?? []);
  const labels = rows.slice(first).map((cells) => cells[0]);
  // R leaves out the corner above the numbers of its rows.
  const lacksCorner = above.length === width - 1 && width > 2;
  const hasLabels =
    (above.length === width && (above[0] === "" || (isNumbered && above[0] !== "0"))) ||
    (lacksCorner && isCounting(labels) && above.every((cell) => /\d$/.test(cell))) ||
    !most(labels, (label) => labels.length === 1 || label === "" || isBoardCell(label));
  const header = above.length === width || (hasLabels && lacksCorner) ? above : null;
  const notes = titleNotes(top.slice(0, header ? first - 1 : start));
  if (header)
    notes.push(`line ${top[first - 1].line} taken as the header${isNumbered ? ", as it numbers the columns" : ""}`);
  return { counts, header, body: top.slice(first), width, hasLabels, notes };
}

/** A row with a slip in it still counts, so that the slip is reported and the row is not passed over as a title. */
function firstOfItsKind(rows: readonly Cells[], width: number): number {
  const usual = rows.filter((cells) => cells.length === width);
  const valued = columnsTo(width).filter((column) => most(usual, (cells) => isBoardCell(cells[column])));
  const hasNames = !valued.includes(0) || !valued.includes(1);
  const cost = valued.find((column) => column > 1) ?? (hasNames && width > 2 ? 2 : -1);
  return rows.findIndex((cells, at) => {
    if (cells.every(isBoardCell)) return true;
    if (cells.length > 2 && Math.abs(cells.length - width) <= 1 && most(cells, isBoardCell)) return true;
    if (cells.length === width && cost >= 0 && valued.length > 0 && valued.every((column) => isNumber(cells[column])))
      return true;
    if (!hasNames || costColumn(cells) === Math.max(cost, 2)) return false;
    if (cells.length === 1) return !/\s/.test(cells[0]) && valued.length < 2 && !rows[at + 1]?.every(isNumber);
    if (cells.length === width && (cost < 0 || (valued.length < 3 && SPOILT_COST.test(cells[cost])))) return true;
    const last = cells[cells.length - 1];
    if (cells.length > width && isNumber(last) && !/^(19|20)\d\d$/.test(last)) return true;
    const ends = cells.slice(0, 2);
    return valued.length < 3 && (ends.every((cell) => /^[A-Z]$|^\d+$/.test(cell)) || recurs(ends, rows.slice(at + 1)));
  });
}

/** Sedgewick and Wayne count nodes and edges on a line each, and programming contests on one line. */
function countsAt(top: readonly Row[], start: number, width: number): readonly Row[] {
  const isCount = (at: number, length: number): boolean =>
    top[start + at]?.cells.length === length && top[start + at].cells.every((cell) => /^\d+$/.test(cell));
  if (isCount(0, 1) && isCount(1, 1)) return top[start + 2]?.cells.length > 1 ? top.slice(start, start + 2) : [];
  return width > 2 && (isCount(0, 1) || isCount(0, 2)) ? [top[start]] : [];
}

/** Whether the first row numbers the columns: after a corner, or from 0 as pandas does for columns without names. */
function isNumbering([cells = [], ...below]: readonly Cells[], { separator, isArray }: Table): boolean {
  const labels = below.map((row) => row[0]);
  if (!isBoardCell(cells[0] ?? "")) return isCounting(cells.slice(1)) && (cells[0] === "" || isCounting(labels));
  if (isArray || below.length === 0 || cells.length < 2 || cells.some((cell, at) => cell !== `${at}`)) return false;
  if (below.every((row) => row.slice(0, 2).every((cell) => !isNumber(cell) && /\p{L}/u.test(cell)))) return true;
  if (below.every((row) => row.length === cells.length + 1)) return isCounting(labels) && cells.length > 2;
  // An edge such as "0 1 2" is common, and a matrix of distances may begin so.
  const isDistances = below.length === cells.length - 1 && below.every((row, at) => numberIn(row[at + 1] ?? "") === 0);
  return !isDistances && cells.length > (separator === " " ? 3 : 2);
}

/** Whether the cells count up by one from 0 or 1. */
export function isCounting(cells: Cells): boolean {
  const first = Number(cells[0]);
  return (first === 0 || first === 1) && cells.every((cell, at) => isNumber(cell) && Number(cell) === first + at);
}

export function hasEmptyDiagonal({ body, hasLabels }: Pick<Layout, "body" | "hasLabels">): boolean {
  const diagonal = body.map(({ cells }, at) => cells[at + Number(hasLabels)] ?? "");
  return diagonal.every((cell) => numberIn(cell) === 0 || /^-?$/.test(cell));
}

/** Whether one of the cells turns up again below, which marks their row as an edge and not a title or a header. */
export function recurs(ends: Cells, below: readonly Cells[]): boolean {
  return ends.length > 1 && ends.some((cell) => cell !== "" && below.some((row) => row.slice(0, 4).includes(cell)));
}

/** Only the first hundred are looked at. */
export function columnsTo(width: number): number[] {
  return Array.from({ length: Math.min(width, 100) }, (_, column) => column);
}

export function titleNotes(titles: readonly Row[]): string[] {
  if (titles.length === 0) return [];
  const [first, last] = [titles[0], titles[titles.length - 1]];
  const where = first === last ? `line ${first.line}` : `lines ${first.line} to ${last.line}`;
  return [`title ${quoted(first.cells.join(" "))} skipped (${where})`];
}

import { isNumber } from "../../io/numbers.ts";
import { quoted } from "../../io/wording.ts";
import { most, usualWidth } from "../cells.ts";
import { type Row, type Table, titleNotes } from "../table.ts";
import { costColumn, type EdgeColumns, namedColumns } from "./headings.ts";
import { plainEdge } from "./notation.ts";

const INDEX = /^(|(edge)?id|index|key|no\.?|#|unnamed.*)$/i;
const NO_COST = /^(.*[\s_]id|year|date|timestamp)$/i;
const SPOILT_COST = /^(n\/?a|nan|null|none|[+-]?inf(inity)?|\P{L}.*|.*\s\d+|)$/iu;

type Cells = readonly string[];

export interface EdgeLayout {
  readonly columns: EdgeColumns;
  /** The most cells that a row may have. */
  readonly width: number;
  /** "known" if it names the ends of the edges. */
  readonly header: "known" | "unknown" | "none";
  /** Where the edges begin. */
  readonly firstLine: number;
  /** The numbers of nodes and edges, if the file begins with them. */
  readonly counts: readonly number[];
  readonly notes: string[];
}

/** A typed text has no titles and no unknown header: whatever is not an edge there is a slip, to be pointed out. */
export function edgeLayoutOf(table: Table, isTyped: boolean): EdgeLayout {
  const rows = table.top.map((row) => ({ ...row, cells: plainEdge(row.cells) }));
  return headedLayout(table) ?? (isTyped ? typedLayout(rows) : bareLayout(rows));
}

/** The layout by a header that names both ends of an edge, if there is one among the top rows or in a comment. */
export function headedLayout({ top, remark, separator }: Table): EdgeLayout | null {
  for (const [index, { cells, line }] of [...top.slice(0, 20).entries(), [-1, { cells: remark, line: 0 }] as const]) {
    const named = namedColumns(cells);
    const [titles, body] = [top.slice(0, Math.max(index, 0)), top.slice(index + 1).map((row) => row.cells)];
    if (!named || (index < 0 && cells.length !== usualWidth(body))) continue;
    // A sentence such as "Roads from Ayr to Wick" names no columns, and nor does an edge among other edges.
    const isWider = cells.length > Math.max(3, ...body.map((row) => row.length));
    if (named.cost < 0 && (isWider || recurs([cells[named.from], cells[named.to]], body))) continue;
    if (titles.some((row) => recurs(row.cells.slice(0, 2), body))) continue;
    // R and pandas print the numbers of rows without a heading, and a filtered table skips some.
    const maySkip = separator === " " && named.cost >= 0;
    const isRowName = (cell: string, at: number): boolean =>
      cell === `${at + 1}` || (maySkip && /^\d+$/.test(cell) && Number(cell) > Number(body[at - 1]?.[0] ?? -1));
    const hasRowNames = body.length > 0 && body.every((row, at) => row.length > cells.length && isRowName(row[0], at));
    const header = hasRowNames ? ["", ...cells] : cells;
    const found = namedColumns(header) ?? named;
    const isCost = (column: number, heading = header[column] ?? "cost"): boolean =>
      column !== found.from &&
      column !== found.to &&
      !INDEX.test(heading) &&
      !NO_COST.test(heading) &&
      isNumeric(body, column);
    const cost =
      found.cost >= 0
        ? found.cost
        : (columnsTo(Math.max(header.length, usualWidth(body))).find((column) => isCost(column)) ?? -1);
    const notes = [...titleNotes(titles), costNote(cost, header)];
    const width = Math.max(header.length, cost + 1);
    return { columns: { ...found, cost }, width, header: "known", firstLine: line + 1, counts: [], notes };
  }
  return null;
}

/** Sedgewick and Wayne count nodes and edges on a line each, and programming contests on one line. */
export function splitCounts(all: readonly Row[]): { titles: readonly Row[]; counts: number[]; body: readonly Row[] } {
  const start = all.findIndex(({ cells }) => isNumber(cells[cells.length - 1]));
  const [titles, rows] = [all.slice(0, Math.max(start, 0)), all.slice(Math.max(start, 0))];
  const cells = rows.map((row) => row.cells);
  const isCount = (at: number, length: number): boolean =>
    cells[at]?.length === length && cells[at].every((cell) => /^\d+$/.test(cell));
  let taken = isCount(0, 2) && usualWidth(cells) === 3 ? 1 : 0;
  if (isCount(0, 1) && isCount(1, 1) && cells[2]?.length !== 1) taken = 2;
  const isAmongEdges =
    (start > 0 && taken === rows.length) || titles.some((row) => recurs(row.cells.slice(0, 2), cells));
  if (taken === 0 || isAmongEdges) return { titles: [], counts: [], body: all };
  return { titles, counts: cells.slice(0, taken).flat().map(Number), body: rows.slice(taken) };
}

function typedLayout(rows: readonly Row[]): EdgeLayout {
  const columns = { from: 0, to: 1, cost: rows.some((row) => row.cells.length > 2) ? 2 : -1, type: -1 };
  const { titles, counts, body } = splitCounts(rows);
  const hasCounts = titles.length === 0 && body.length > 0 && counts[1] === body.length && rows[0].cells.length === 1;
  const start = hasCounts ? { counts, firstLine: body[0].line } : { counts: [], firstLine: 1 };
  return { columns, width: 3, header: "none", notes: [], ...start };
}

/** With no header or an unknown one, the cost is the first column of numbers after the two ends. */
function bareLayout(all: readonly Row[]): EdgeLayout {
  const { titles, counts, body } = splitCounts(all);
  const rows = body.map(({ cells }) => cells);
  const width = Math.max(2, usualWidth(rows.filter((cells) => cells.length > 1)));
  const usual = rows.filter((cells) => cells.length === width);
  const index = usual[0]?.[0] === "" && width > 2 ? 1 : 0;
  const places = columnsTo(width).slice(index);
  const numeric = places.filter((column) => isNumeric(usual, column));
  let cost = numeric.find((column) => column >= places[2]) ?? places[2] ?? -1;
  if (places.length === 3 && numeric.join() === `${index}`) cost = index;
  if (cost < 0 && rows.some((cells) => cells.length === 3 && isNumber(cells[2]))) cost = 2;

  const isEdge = (cells: Cells, at: number): boolean => {
    if (cells.length === 1) return !/\s/.test(cells[0]);
    // pandas heads its columns 0, 1, 2.
    const isCounting = at === 0 && cells.length - index > 2 && cells.slice(index).every((cell, n) => cell === `${n}`);
    if (isCounting && usual.length > 1 && !usual.slice(1).some((row) => row.slice(index, index + 2).some(isNumber)))
      return false;
    if (cells.length === width) {
      if (cost < 0 || cost >= width || isNumber(cells[cost])) return true;
      if (costColumn(cells) >= 0) return false;
      // An edge whose cost is missing or spoilt, or whose names hold spaces, is still one, so that the slip is reported.
      if (SPOILT_COST.test(cells[cost])) return true;
    }
    const last = cells[cells.length - 1];
    if (cells.length > width && cost >= 0 && isNumber(last) && !/^(19|20)\d\d$/.test(last)) return true;
    if (cells.length <= width && cells.slice(0, 2).every((cell) => /^[A-Z]$|^\d+$/.test(cell))) return true;
    return cells.every(isNumber) || recurs(cells.slice(index, index + 2), rows.slice(at + 1));
  };
  const first = Math.max(0, rows.findIndex(isEdge));
  const header = rows[first - 1]?.length === width ? rows[first - 1] : null;
  if (header && costColumn(header) >= 0) cost = costColumn(header);
  const others = places.filter((column) => column !== cost);
  const [from, to] = header ? likeliestEnds(others, header, rows.slice(first)) : others;
  const notes = titleNotes([...titles, ...body.slice(0, header ? first - 1 : first)]);
  if (header) notes.push(`line ${body[first - 1].line} taken as the header`);
  notes.push(costNote(cost, header ?? []));
  if (places.length > 3)
    notes.push(`edges run from column ${from + 1} to column ${to + 1}, and other columns are not used`);
  const firstLine = first > 0 || counts.length > 0 ? (body[first]?.line ?? Infinity) : 1;
  const columns = { from, to, cost, type: -1 };
  return { columns, width: Math.max(width, cost + 1), header: header ? "unknown" : "none", firstLine, counts, notes };
}

/** Under unknown headings, the first two columns that have a name in common, as the ends of edges do. */
function likeliestEnds(columns: number[], header: Cells, body: readonly Cells[]): number[] {
  const usable = columns.filter((column) => !INDEX.test(header[column]));
  const names = usable.map((column) => new Set(body.map((cells) => cells[column]).filter(Boolean)));
  for (const [at, tails] of names.entries()) {
    const other = names.findIndex((heads, later) => later > at && [...heads].some((name) => tails.has(name)));
    if (other >= 0 && (at === 0 || ![...tails].some(isNumber))) return [usable[at], usable[other]];
  }
  return usable.length > 1 ? usable : columns;
}

/** Only the first hundred are looked at. */
function columnsTo(width: number): number[] {
  return Array.from({ length: Math.min(width, 100) }, (_, column) => column);
}

function isNumeric(rows: readonly Cells[], column: number): boolean {
  return most(rows, (cells) => isNumber(cells[column] ?? ""));
}

/** Whether one of two cells turns up again below, which marks their row as an edge and not a title or a header. */
function recurs(pair: Cells, below: readonly Cells[]): boolean {
  return pair.length > 1 && pair.some((cell) => cell !== "" && below.some((row) => row.slice(0, 4).includes(cell)));
}

function costNote(column: number, header: Cells): string {
  if (column < 0) return "no column of costs, so every edge costs 1";
  return `cost from column ${header[column] ? quoted(header[column]).slice(1, -1) : column + 1}`;
}

import { isNumber } from "../../io/numbers.ts";
import { quoted } from "../../io/wording.ts";
import { costColumn, type EdgeColumns, namedColumns } from "../headers.ts";
import { commonest, most, type Row, type Sample, titleNotes } from "../sample.ts";
import { plainEdge } from "./notation.ts";

const INDEX = /^(|(edge)?id|index|key|no\.?|#|unnamed.*)$/i;
const SPOILT_COST = /^(n\/?a|nan|null|none|[+-]?inf(inity)?|\P{L}.*|.*\s\d+|)$/iu;

export interface EdgeLayout {
  readonly columns: EdgeColumns;
  /** The most cells that a row may have. */
  readonly width: number;
  /** Whether a header names the ends of the edges. */
  readonly isNamed?: boolean;
  /** Whether there is a header, though its headings may be unknown. */
  readonly hasHeader?: boolean;
  /** Where the edges begin. */
  readonly firstLine: number;
  /** The numbers of nodes and edges, if the file begins with them. */
  readonly counts: readonly number[];
  readonly notes: string[];
}

/** A typed text has no titles and no unknown header: whatever is not an edge there is a slip, to be pointed out. */
export function edgeLayoutOf(sample: Sample, isTyped = false): EdgeLayout {
  const named = namedLayout(sample);
  if (named) return named;
  const rows = sample.rows.map((row) => ({ ...row, cells: plainEdge(row.cells) }));
  if (isTyped) {
    const cost = rows.some((row) => row.cells.length > 2) ? 2 : -1;
    const { titles, counts, body } = splitCounts(rows);
    const hasCounts = titles.length === 0 && body.length > 0 && counts[1] === body.length && rows[0].cells.length === 1;
    const start = hasCounts ? { counts, firstLine: body[0].line } : { counts: [], firstLine: 1 };
    return { columns: { from: 0, to: 1, cost, type: -1 }, width: 3, notes: [], ...start };
  }
  return guessedLayout(rows);
}

/** The layout by a header that names both ends of an edge, if there is one. */
export function namedLayout({ rows, remark, dialect }: Sample): EdgeLayout | null {
  for (const [index, { cells, line }] of [...rows.slice(0, 20).entries(), [-1, { cells: remark, line: 0 }] as const]) {
    const named = namedColumns(cells);
    const body = rows.slice(index + 1);
    if (!named || (named.cost < 0 && namesNodes([cells[named.from], cells[named.to]], body))) continue;
    const widths = body.map((row) => row.cells.length);
    // A sentence such as "Roads from Ayr to Wick" names no columns, and nor does an edge among other edges.
    const isWider = index < 0 || named.cost < 0 ? cells.length > Math.max(...widths, 3) : false;
    if (isWider || rows.slice(0, Math.max(index, 0)).some((row) => namesNodes(row.cells.slice(0, 2), body))) continue;
    if (index < 0 && cells.length !== commonest(widths)) continue;
    // R and pandas print the numbers of rows without a heading, and a filtered table skips some.
    const maySkip = dialect.separator === " " && named.cost >= 0;
    const isRowName = (cell: string, at: number): boolean =>
      cell === `${at + 1}` || (maySkip && /^\d+$/.test(cell) && Number(cell) > Number(body[at - 1]?.cells[0] ?? -1));
    const hasRowNames =
      body.length > 0 && body.every((row, at) => row.cells.length > cells.length && isRowName(row.cells[0], at));
    const header = hasRowNames ? ["", ...cells] : cells;
    const found = namedColumns(header) ?? named;
    const columns = { ...found, cost: found.cost < 0 ? unnamedCost(header, found, body) : found.cost };
    const width = Math.max(header.length, columns.cost + 1);
    const notes = [...titleNotes(rows.slice(0, Math.max(index, 0))), costNote(columns.cost, header)];
    return { columns, width, isNamed: true, firstLine: line + 1, counts: [], notes };
  }
  return null;
}

/** Sedgewick and Wayne count nodes and edges on a line each, and programming contests on one line. */
export function splitCounts(all: readonly Row[]): { titles: readonly Row[]; counts: number[]; body: readonly Row[] } {
  const isCount = (row: Row | undefined, length: number): boolean =>
    row?.cells.length === length && row.cells.every((cell) => /^\d+$/.test(cell));
  const start = Math.max(
    0,
    all.findIndex(({ cells }) => isNumber(cells[cells.length - 1])),
  );
  const [titles, rows] = [all.slice(0, start), all.slice(start)];
  let taken = 0;
  if (isCount(rows[0], 1) && isCount(rows[1], 1)) taken = rows[2]?.cells.length === 1 ? 0 : 2;
  else if (isCount(rows[0], 2) && commonest(rows.map(({ cells }) => cells.length)) === 3) taken = 1;
  if (
    taken === 0 ||
    (start > 0 && taken === rows.length) ||
    titles.some(({ cells }) => namesNodes(cells.slice(0, 2), rows))
  ) {
    return { titles: [], counts: [], body: all };
  }
  return { titles, counts: rows.slice(0, taken).flatMap(({ cells }) => cells.map(Number)), body: rows.slice(taken) };
}

function guessedLayout(all: readonly Row[]): EdgeLayout {
  const { titles, counts, body: rows } = splitCounts(all);
  const edges = rows.filter((row) => row.cells.length > 1);
  const usualWidth = Math.max(2, commonest(edges.map((row) => row.cells.length)));
  const usual = edges.filter((row) => row.cells.length === usualWidth);
  const isNumeric = (column: number): boolean => most(usual, (row) => isNumber(row.cells[column]));
  const unheaded = usual[0]?.cells[0] === "" && usualWidth > 2 ? 1 : 0;
  const places = Array.from({ length: Math.min(usualWidth, 100) - unheaded }, (_, at) => at + unheaded);
  const isCostFirst = places.length === 3 && isNumeric(places[0]) && !isNumeric(places[1]) && !isNumeric(places[2]);
  let cost = places.slice(2).find(isNumeric) ?? (isCostFirst ? places[0] : (places[2] ?? -1));
  if (cost < 0 && edges.some(({ cells }) => cells.length === 3 && isNumber(cells[2]))) cost = 2;

  const isEdge = ({ cells }: Row, index: number): boolean => {
    if (cells.length === 1) return !/\s/.test(cells[0]);
    if (index === 0 && numbersColumns(cells.slice(unheaded), usual.slice(1), unheaded)) return false;
    if (cells.length === usualWidth && (cost < 0 || cost >= usualWidth || isNumber(cells[cost]))) return true;
    if (cells.length === usualWidth && costColumn(cells) >= 0) return false;
    // An edge whose cost is missing or spoilt, or whose names hold spaces, is still an edge, so that the slip is reported.
    const last = cells[cells.length - 1];
    if (cells.length > usualWidth && cost >= 0 && isNumber(last) && !/^(19|20)\d\d$/.test(last)) return true;
    if (cells.length === usualWidth && SPOILT_COST.test(cells[cost])) return true;
    if (cells.length <= usualWidth && cells.slice(0, 2).every((cell) => /^[A-Z]$|^\d+$/.test(cell))) return true;
    return cells.every(isNumber) || namesNodes(cells.slice(unheaded, unheaded + 2), rows.slice(index + 1));
  };
  const first = Math.max(0, rows.findIndex(isEdge));
  const header = rows[first - 1]?.cells.length === usualWidth ? rows[first - 1].cells : [];
  if (costColumn(header) >= 0) cost = costColumn(header);
  const others = places.filter((column) => column !== cost);
  const [from, to] = header.length > 0 ? likeliestEnds(others, header, rows.slice(first)) : others;
  const notes = titleNotes([...titles, ...rows.slice(0, header.length > 0 ? first - 1 : first)]);
  if (header.length > 0) notes.push(`line ${rows[first - 1].line} taken as the header`);
  notes.push(costNote(cost, header));
  if (places.length > 3)
    notes.push(`edges run from column ${from + 1} to column ${to + 1}, and other columns are not used`);
  const firstLine = first > 0 || counts.length > 0 ? (rows[first]?.line ?? Infinity) : 1;
  const width = Math.max(usualWidth, cost + 1);
  return { columns: { from, to, cost, type: -1 }, width, hasHeader: header.length > 0, firstLine, counts, notes };
}

/** In a list of two columns, a row which shows that the second holds costs and not names. */
export function rowEndingInCost(rows: readonly Row[]): Row | undefined {
  const pairs = rows.filter(({ cells }) => cells.length === 2);
  if (!most(pairs, ({ cells }) => !isNumber(cells[0]) && isNumber(cells[1]))) return undefined;
  return pairs.find(({ cells }) => costColumn(cells) === 1 || (isNumber(cells[1]) && /[.,]/.test(cells[1])));
}

/** A row such as `New York Boston 4`, in which no header says what the words between the names and the cost are. */
export function rowWithSpacedNames(
  rows: readonly Row[],
  { columns, firstLine, hasHeader }: EdgeLayout,
): Row | undefined {
  if (hasHeader || columns.cost < 3) return undefined;
  return rows.find(({ cells, line }) => line >= firstLine && cells.length > 3);
}

/** Whether this is the header 0, 1, 2 that pandas gives a table, above edges whose nodes are no numbers. */
function numbersColumns(cells: readonly string[], body: readonly Row[], first: number): boolean {
  if (cells.length < 3 || !cells.every((cell, column) => cell === String(column))) return false;
  return body.length > 0 && body.every((row) => !row.cells.slice(first, first + 2).some(isNumber));
}

/** Under unknown headings, the first two columns that have a name in common, as the ends of edges do. */
function likeliestEnds(columns: readonly number[], header: readonly string[], body: readonly Row[]): number[] {
  const usable = columns.filter((column) => !INDEX.test(header[column]));
  const names = usable.map((column) => new Set(body.map(({ cells }) => cells[column]).filter(Boolean)));
  for (const [at, tails] of names.entries()) {
    const other = names.findIndex((heads, later) => later > at && [...heads].some((name) => tails.has(name)));
    if (other >= 0 && (at === 0 || ![...tails].some(isNumber))) return [usable[at], usable[other]];
  }
  return usable.length > 1 ? usable : [...columns];
}

/** The first column of numbers that is neither an end of the edge nor an index. */
function unnamedCost(header: readonly string[], { from, to }: EdgeColumns, body: readonly Row[]): number {
  const width = Math.min(100, Math.max(header.length, commonest(body.map((row) => row.cells.length))));
  return Array.from({ length: width }).findIndex((_, column) => {
    const heading = header[column] ?? "cost";
    const isIndex = INDEX.test(heading) || /^(.*[\s_]id|year|date|timestamp)$/i.test(heading);
    return column !== from && column !== to && !isIndex && most(body, (row) => isNumber(row.cells[column] ?? ""));
  });
}

/** Whether one of these cells turns up again below, which marks its row as an edge and not a title or a header. */
function namesNodes(cells: readonly string[], below: readonly Row[]): boolean {
  if (cells.length < 2) return false;
  const isName = (cell: string): boolean => cell !== "" && below.some((row) => row.cells.slice(0, 4).includes(cell));
  return cells.some(isName);
}

function costNote(column: number, header: readonly string[]): string {
  if (column < 0) return "no column of costs, so every edge costs 1";
  return `cost from column ${header[column] ? quoted(header[column]).slice(1, -1) : column + 1}`;
}

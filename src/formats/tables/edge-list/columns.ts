import type { Note } from "../../format.ts";
import { isAskedFor, NO_COSTS, noSuchCost, otherCostNotes, shown } from "../../io/cost-choice.ts";
import { costColumn, INDEX, isNoCost, type NamedColumns, namedColumns } from "../../io/headings.ts";
import { isNumber } from "../../io/numbers.ts";
import { type Cells, most, usualWidth } from "../cells.ts";
import { columnsTo, isCounting, layoutOf, recurs, titleNotes } from "../layout.ts";
import type { Table } from "../table.ts";
import { plainEdge } from "./notation.ts";

export interface EdgeColumns extends NamedColumns {
  /** The most cells that a row may have. */
  readonly width: number;
  readonly header: Cells;
  /** Where the edges begin. */
  readonly firstLine: number;
  /** The numbers of nodes and edges, if the file begins with them. */
  readonly counts: readonly number[];
  readonly notes: readonly (string | Note)[];
}

/** By a header that names both ends of an edge, if there is one among the top rows or in a comment. */
export function headedColumns({ top, remark, separator }: Table): EdgeColumns | null {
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
    const { from, to, type, cost: known } = namedColumns(header) ?? named;
    const isCost = (column: number, heading = header[column] ?? "cost"): boolean =>
      column !== from && column !== to && !isNoCost(heading) && isNumeric(body, column);
    const cost = known >= 0 ? known : columnsTo(usualWidth(body)).findIndex((column) => isCost(column));
    const notes = titleNotes(titles);
    return {
      from,
      to,
      cost,
      type,
      width: Math.max(header.length, cost + 1),
      header,
      firstLine: line + 1,
      counts: [],
      notes,
    };
  }
  return null;
}

/** With no header or an unknown one, the cost is the first column of numbers after the two ends. */
export function bareColumns(table: Table, isTyped: boolean): EdgeColumns {
  const top = table.top.map(({ cells, line }) => ({ cells: plainEdge(cells), line }));
  const layout = layoutOf(table, top);
  const counts = layout.counts.flatMap(({ cells }) => cells.map(Number));
  const rows = layout.body.map(({ cells }) => cells);
  const firstLine = layout.body.length === top.length ? 1 : (layout.body[0]?.line ?? Infinity);
  // A typed text has no titles and no unknown header: whatever is not an edge there is a slip, to be pointed out.
  if (isTyped) {
    const hasCounts = layout.counts[1] === top[1] && rows.length > 0 && counts[1] === rows.length;
    const columns = { from: 0, to: 1, cost: top.some(({ cells }) => cells.length > 2) ? 2 : -1, type: -1, width: 3 };
    return { ...columns, header: [], notes: [], ...(hasCounts ? { counts, firstLine } : { counts: [], firstLine: 1 }) };
  }
  const width = Math.max(2, layout.width);
  const isNumbered = width > 3 && isCounting(rows.map((cells) => cells[0]));
  // pandas prints the numbers of its rows with no heading.
  const hasIndex = isNumbered && layout.header?.length === width - 1;
  const headings = [...(hasIndex ? [""] : []), ...(layout.header ?? [])];
  const header = headings.length === width ? headings : [];
  const places = columnsTo(width).slice((header[0] ?? rows[0]?.[0]) === "" && width > 2 ? 1 : 0);
  const usual = rows.filter((cells) => cells.length === width);
  const numeric = places.filter((column) => isNumeric(usual, column));
  let cost = numeric.find((column) => column >= places[2]) ?? places[2] ?? -1;
  if (places.length === 3 && numeric.join() === `${places[0]}`) cost = places[0];
  if (cost < 0 && rows.some((cells) => cells.length === 3 && isNumber(cells[2]))) cost = 2;
  if (costColumn(header) >= 0) cost = costColumn(header);
  const others = places.filter((column) => column !== cost);
  const likeliest = header.length > 0 || (isNumbered && rows.length > 1) ? likeliestEnds(others, header, rows) : others;
  // With no header, only the rows' numbers may be passed over. If the first column is an end, the next is the other.
  const [from, to] = header.length > 0 || likeliest[0] !== others[0] ? likeliest : others;
  const notes = [...layout.notes];
  if (places.length > 3)
    notes.push(`edges run from column ${from + 1} to column ${to + 1}, and other columns are not used`);
  // One number alone is a node.
  const start = counts.length === 1 ? { counts: [], firstLine: layout.counts[0].line } : { counts, firstLine };
  return { from, to, cost, type: -1, width: Math.max(width, cost + 1), header, notes, ...start };
}

/** Under unknown headings or after the numbers of the rows, the first two columns that have a name in common, as the ends of edges do. */
function likeliestEnds(columns: number[], header: Cells, body: readonly Cells[]): number[] {
  const usable = columns.filter((column) => !INDEX.test(header[column]));
  const names = usable.map((column) => new Set(body.map((cells) => cells[column]).filter(Boolean)));
  for (const [at, tails] of names.entries()) {
    const other = names.findIndex((heads, later) => later > at && [...heads].some((name) => tails.has(name)));
    if (other >= 0 && (at === 0 || ![...tails].some(isNumber))) return [usable[at], usable[other]];
  }
  return usable.length > 1 ? usable : columns;
}

function isNumeric(rows: readonly Cells[], column: number): boolean {
  return most(rows, (cells) => isNumber(cells[column] ?? ""));
}

/** Takes the cost from the column that `costFrom` names or numbers, if any, and notes what else could hold it. */
export function withCostFrom(columns: EdgeColumns, table: Table, costFrom: string | undefined): EdgeColumns {
  const { from, to, header, width, firstLine } = columns;
  const rows = table.top.filter(({ line, cells }) => line >= firstLine && cells.length > 1).map(({ cells }) => cells);
  // Headings that are numbers count from 0, and would be mistaken for the numbers of the columns.
  const nameOf = (column: number): string => (/\D/.test(header[column] ?? "") ? header[column] : `${column + 1}`);
  const rest = columnsTo(width).filter((column) => column !== from && column !== to);
  const numeric = rest.filter((column) => !isNoCost(header[column] ?? "cost") && isNumeric(rows, column));
  let { cost } = columns;
  if (costFrom !== undefined) {
    cost = rest.find((column) => isAskedFor(nameOf(column), costFrom) || isAskedFor(`${column + 1}`, costFrom)) ?? -1;
    if (cost < 0 && !isAskedFor(NO_COSTS, costFrom)) throw noSuchCost(costFrom, numeric.map(nameOf));
  }
  const choice = cost < 0 ? "no column of costs, so every edge costs 1" : `cost from column ${shown(nameOf(cost))}`;
  const others = width > 3 || cost < 0 ? numeric.filter((column) => column !== cost).map(nameOf) : [];
  return { ...columns, cost, notes: [...columns.notes, choice, ...otherCostNotes(others)] };
}

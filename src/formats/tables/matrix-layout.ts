import { isNumber, numberIn } from "../io/numbers.ts";
import { isBoardCell, most, usualWidth } from "./cells.ts";
import { type Row, type Table, titleNotes } from "./table.ts";

interface MatrixLayout {
  /** The sampled rows of cells, without their labels. */
  readonly body: readonly Row[];
  readonly header: readonly string[] | null;
  /** Whether the first cell of each row names the row. */
  readonly hasLabels: boolean;
  /** A line above the cells that gives their width and height, in either order. */
  readonly size: Row | null;
  readonly notes: string[];
}

/** Where the cells of a cost matrix lie among titles, a header and row labels. */
export function matrixLayoutOf({ top: rows }: Table): MatrixLayout {
  const numeric = rows.filter(({ cells }) => cells.some(isBoardCell));
  const width = usualWidth(numeric.map(({ cells }) => cells));
  const isBody = ({ cells }: Row): boolean =>
    cells.every(isBoardCell) || (Math.abs(cells.length - width) <= 1 && cells.length > 2 && most(cells, isBoardCell));
  let first = Math.max(0, rows.findIndex(isBody));
  const top = rows[first]?.cells ?? [];
  const size = top.length < 3 && width > 2 && top.every((cell) => /^\d+$/.test(cell)) ? rows[first++] : null;

  // pandas and spreadsheets number the columns and the rows, and leave the corner empty.
  const labelsFrom = (start: number): string[] => rows.slice(start).map(({ cells }) => cells[0]);
  const isNumbered =
    !size && !isBoardCell(top[0] ?? "") && isCounting(top.slice(1)) && isCounting(labelsFrom(first + 1));
  if (isNumbered) first++;
  const above = size ? undefined : rows[first - 1]?.cells;
  const labels = labelsFrom(first);
  const lacksCorner = above?.length === width - 1 && width > 2;
  const hasLabels =
    (above?.length === width && (above[0] === "" || isNumbered)) ||
    (lacksCorner && isCounting(labels) && above.every((cell) => /\d$/.test(cell))) ||
    (labels.length > 1 && labels.filter((label) => label !== "" && !isBoardCell(label)).length > labels.length / 2);
  const header = above && (above.length === width || (hasLabels && lacksCorner)) ? above : null;

  const notes = titleNotes(rows.slice(0, header || size ? first - 1 : first));
  if (header) notes.push(`line ${rows[first - 1].line} taken as the header`);
  if (hasLabels) notes.push("first column taken as the names of the rows");
  if (!header && top.length > 3 && top[0] === "0" && isCounting(top)) {
    notes.push("the first row, 0 1 2 …, is read as costs: remove it if it numbers the columns");
  }
  const body = rows.slice(first).map(({ cells, line }) => ({ cells: hasLabels ? cells.slice(1) : cells, line }));
  return { body, header, hasLabels, size, notes };
}

/** Whether the cells count up by one from 0 or 1. */
export function isCounting(cells: readonly string[]): boolean {
  const first = Number(cells[0]);
  return (first === 0 || first === 1) && cells.every((cell, at) => isNumber(cell) && Number(cell) === first + at);
}

export function hasEmptyDiagonal(body: readonly Row[]): boolean {
  return body.every(({ cells }, at) => numberIn(cells[at] ?? "0") === 0 || /^-?$/.test(cells[at]));
}

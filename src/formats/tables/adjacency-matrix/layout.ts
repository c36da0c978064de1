import { isNumber } from "../../io/numbers.ts";
import { isBoardCell, isWallWord, most, usualWidth } from "../cells.ts";
import { headedLayout } from "../edge-list/layout.ts";
import { hasEmptyDiagonal, isCounting, matrixLayoutOf } from "../matrix-layout.ts";
import { type Row, type Table, titleNotes, type Verdict } from "../table.ts";

export interface AdjacencyLayout {
  /** As they are written, in the order of the columns. */
  readonly names: readonly string[];
  /** Which cell of a row is its node's name. With none, the rows are in the order of the columns. */
  readonly label: "first" | "last" | "none";
  /** The top rows of costs, without their labels. */
  readonly body: readonly Row[];
  readonly notes: string[];
}

/** Known by rows and columns that bear the same names, or by a named square with nothing on its diagonal. */
export function isAdjacencyMatrix(table: Table): Verdict {
  // Under the header from, to, weight, a node called "to" makes no adjacency matrix.
  const columns = headedLayout(table)?.columns;
  const labelled = columns?.from === 0 && columns.cost === 2 ? null : labelledLayout(table);
  if (labelled) {
    const { names, body } = labelled;
    const isSure = !isCounting(names) || hasEmptyDiagonal(body) || body.some(({ cells }) => cells.includes(""));
    return isSure || { doubt: "a square table with numbered rows and columns" };
  }
  const { body, header, hasLabels } = matrixLayoutOf(table);
  const isSquare = body.length > 1 && usualWidth(body.map(({ cells }) => cells)) === body.length;
  return !columns && (hasLabels || header !== null) && isSquare && hasEmptyDiagonal(body);
}

/** A matrix may name only its columns, only its rows, or neither. Unnamed nodes count from 0. */
export function adjacencyLayoutOf(table: Table): AdjacencyLayout {
  const labelled = labelledLayout(table);
  if (labelled) return labelled;
  const { body, header, hasLabels, notes } = matrixLayoutOf(table);
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const labels = table.top.slice(table.top.length - body.length).map(({ cells }) => cells[0]);
  if (hasLabels)
    return { names: header && labels.length !== width ? header.slice(-width) : labels, label: "first", body, notes };
  return { names: header ?? Array.from({ length: width }, (_, node) => String(node)), label: "none", body, notes };
}

export function isNoEdge(cell: string): boolean {
  return cell === "" || isWallWord(cell) || /^([-–—.]|n\/?a|nan|null|none)$/i.test(cell);
}

export function withLastFirst(cells: readonly string[]): string[] {
  return [...cells.slice(-1), ...cells.slice(0, -1)];
}

function labelledLayout({ top, isWhole }: Table): AdjacencyLayout | null {
  const usual = withLabelsFirst(top, isWhole);
  if (usual || top.length < 3) return usual;
  const width = top[1].cells.length;
  const rows = top.map(({ cells, line }) => ({
    cells: cells.length < width ? ["", ...cells] : withLastFirst(cells),
    line,
  }));
  const turned = withLabelsFirst(rows, isWhole);
  return turned && turned.names.length > 2 && !turned.names.some(isNumber) ? { ...turned, label: "last" } : null;
}

function withLabelsFirst(rows: readonly Row[], isWhole: boolean): AdjacencyLayout | null {
  for (const [index, { cells: header }] of rows.slice(0, 20).entries()) {
    const below = rows.slice(index + 1);
    const labels = new Set(below.map(({ cells }) => cells[0]));
    const hasCorner = !labels.has(header[0]) || header[0] === "";
    const names = hasCorner ? header.slice(1) : header;
    const known = new Set(names);
    if (header.length < 2 || !most(below, ({ cells }) => known.has(cells[0])) || 2 * labels.size <= below.length)
      continue;
    const body = below.map(({ cells, line }) => ({ cells: cells.slice(1), line }));
    const costs = body.flatMap(({ cells }) => cells);
    if (!costs.some(isNumber) || 4 * costs.filter((cell) => !isNumber(cell) && !isNoEdge(cell)).length > costs.length)
      continue;
    // Names that could be costs must be labels beyond doubt.
    if (names.some(isNumber) || header.every(isBoardCell)) {
      const isSetApart = hasCorner ? !isBoardCell(header[0]) : body.every(({ cells }) => cells.length === names.length);
      const isSquare =
        (isWhole ? below.length === names.length : below.length < names.length) &&
        below.every(({ cells }) => known.has(cells[0]));
      if (!isSetApart || !isSquare) continue;
    }
    return { names, label: "first", body, notes: titleNotes(rows.slice(0, index)) };
  }
  return null;
}

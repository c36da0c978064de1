import { isNumber, numberIn } from "../io/numbers.ts";
import { isBoardCell, isWallWord } from "./cells.ts";
import { matrixLayoutOf } from "./matrix-layout.ts";
import { most, type Row, type Sample, titleNotes } from "./sample.ts";

export interface AdjacencyLayout {
  /** As they are written, in the order of the columns. */
  readonly names: readonly string[];
  /** Whether the first cell of each row is its node's name. If not, the rows are in the order of the columns. */
  readonly hasLabels: boolean;
  /** Whether the names are in the last column instead. */
  readonly labelsLast?: boolean;
  /** The sampled rows of costs, without their labels. */
  readonly body: readonly Row[];
  readonly notes: string[];
}

export function isNoEdge(cell: string): boolean {
  return cell === "" || isWallWord(cell) || /^([-–—.]|n\/?a|nan|null|none)$/i.test(cell);
}

/** The layout of a matrix whose rows and columns bear the same names, if this is one. */
export function labelledLayout(sample: Sample): AdjacencyLayout | null {
  const usual = layoutWithLabelsFirst(sample);
  if (usual || sample.rows.length < 3) return usual;
  const width = sample.rows[1].cells.length;
  const rows = sample.rows.map(({ cells, line }) => ({
    cells: cells.length < width ? ["", ...cells] : withLastFirst(cells),
    line,
  }));
  const turned = layoutWithLabelsFirst({ ...sample, rows });
  return turned && turned.names.length > 2 && !turned.names.some(isNumber) ? { ...turned, labelsLast: true } : null;
}

export function withLastFirst(cells: readonly string[]): string[] {
  return [...cells.slice(-1), ...cells.slice(0, -1)];
}

function layoutWithLabelsFirst({ rows, isWhole }: Sample): AdjacencyLayout | null {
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
    return { names, hasLabels: true, body, notes: titleNotes(rows.slice(0, index)) };
  }
  return null;
}

/** The layout of a matrix that names only its columns, only its rows, or neither. Unnamed nodes count from 0. */
export function partlyLabelledLayout(sample: Sample): AdjacencyLayout {
  const { body, header, hasLabels, notes } = matrixLayoutOf(sample);
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const labels = sample.rows.slice(sample.rows.length - body.length).map(({ cells }) => cells[0]);
  if (hasLabels && (!header || labels.length === width)) return { names: labels, hasLabels, body, notes };
  const names = hasLabels ? header?.slice(-width) : header;
  return { names: names ?? Array.from({ length: width }, (_, node) => String(node)), hasLabels, body, notes };
}

export function hasEmptyDiagonal(body: readonly Row[]): boolean {
  return body.every(({ cells }, at) => numberIn(cells[at] ?? "0") === 0 || /^-?$/.test(cells[at]));
}

import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { ambiguity, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { isNumber, numberIn } from "../io/numbers.ts";
import { namedSquare } from "./adjacency-matrix.ts";
import { isBoardCell, isWallWord } from "./cells.ts";
import { headedColumns } from "./edge-list/columns.ts";
import { costColumn } from "./edge-list/headings.ts";
import { hasEmptyDiagonal, isCounting, type Layout, layoutOf } from "./layout.ts";
import { isMaze } from "./maze.ts";
import { Table } from "./table.ts";

/** The id of the format of a file that has no signature. Asks where two readings remain. */
export function recogniseTable(file: InputFile, options: ReadOptions): string {
  if (file.bytes.subarray(0, 1024).includes(0)) {
    const remedy = "Save text as UTF-8, a spreadsheet as CSV and a picture as PNG, and take a map out of its archive.";
    throw new FileError(file.name, null, `This is neither UTF-8 text nor a known kind of map. ${remedy}`);
  }
  if (isMaze(file)) return "maze";
  const table = new Table(file, "board");
  const ask = (doubt: string, as: string, meaning: string): never => {
    throw ambiguity(`${file.name} has ${doubt}, which could be a board of costs or ${meaning}.`, [
      { label: "It is a board of costs", options: { as: "matrix" } },
      { label: `It is ${meaning}`, options: { as } },
    ]);
  };

  // Under the header from, to, weight, a node called "to" makes no adjacency matrix.
  const headed = headedColumns(table);
  const square = headed?.from === 0 && headed.cost === 2 ? null : namedSquare(table);
  if (square) {
    const hasGaps =
      hasEmptyDiagonal({ ...square, hasLabels: true }) || square.body.some(({ cells }) => cells.includes(""));
    if (hasGaps || !isCounting(square.names)) return "adjacency";
    ask("a square table with numbered rows and columns", "adjacency", "an adjacency matrix");
  }
  if (headed) return "edges";
  const layout = layoutOf(table.top);
  const { body, header, hasLabels } = layout;
  const width = layout.width - Number(hasLabels);
  if ((hasLabels || header) && width > 1 && body.length === width && hasEmptyDiagonal(layout)) return "adjacency";
  const isEdges = isEdgeList(table, layout, options);
  if (isEdges !== undefined) return isEdges ? "edges" : "matrix";
  return ask(`${width === 2 ? "two" : "three"} bare columns of numbers`, "edges", "a list of edges");
}

/** Edges have a heading of costs, names that no board could hold, or counts above them. Undefined for bare numbers. */
function isEdgeList(table: Table, layout: Layout, options: ReadOptions): boolean | undefined {
  const { body, header, hasLabels } = layout;
  const width = layout.width - Number(hasLabels);
  const rows = body.map(({ cells }) => cells.slice(Number(hasLabels)));
  const ends = rows.flatMap((cells) => cells.slice(0, 2));
  const walls = new NamedWalls(options);
  const names = ends.filter((cell) => cell !== "" && !isBoardCell(cell) && !walls.hasWord(cell)).length;
  if (costColumn(header ?? []) >= 2 || ends.length === 0 || 4 * names > ends.length) return true;
  if (width > 3) return false;
  if (names > 0 || (hasLabels && !header && width < 3) || ends.every((cell) => /^[a-z]$/i.test(cell))) return true;
  const counts = layout.counts.flatMap(({ cells }) => cells.map(Number));
  const mayBeSize = layout.counts.length === 1 && counts.includes(3) && counts.includes(body.length);
  if (counts.length === 2 && !mayBeSize) return true;

  // Between spaces, "3,4" may be the name of a cell of a grid.
  const nodeName = table.separator === " " ? /^([se]|\d+,\d+)$/i : /^[se]$/i;
  const mayBeNode = (cell: string): boolean => (numberIn(cell) % 1 === 0 && numberIn(cell) >= 0) || nodeName.test(cell);
  const cells = rows.flat();
  if (options.wall !== undefined || cells.some(isWallWord) || !ends.every(mayBeNode)) return false;
  if (cells.every((cell) => /^[01se]$/i.test(cell))) return false;
  if (options.undirected || (width > 1 && isTallerThanABoard(table))) return true;
  return width < 2 || (width === 2 && rows.length < 4 && !header && cells.every(isNumber)) ? false : undefined;
}

function isTallerThanABoard(table: Table): boolean {
  let count = 0;
  for (table.readFrom(1); count <= MAX_BOARD_SIDE && table.next(); ) count++;
  return count > MAX_BOARD_SIDE;
}

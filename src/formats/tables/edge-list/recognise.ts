import { MAX_BOARD_SIDE } from "../../../core/limits.ts";
import type { ReadOptions } from "../../format.ts";
import { NamedWalls } from "../../io/named-walls.ts";
import { isNumber, numberIn } from "../../io/numbers.ts";
import { isBoardCell, isWallWord, usualWidth } from "../cells.ts";
import { matrixLayoutOf } from "../matrix-layout.ts";
import type { Table, Verdict } from "../table.ts";
import { costColumn } from "./headings.ts";
import { headedLayout, splitCounts } from "./layout.ts";

/** Known by its headings, by names that no board could hold, or by counts above it. Bare numbers leave a doubt. */
export function isEdgeList(table: Table, options: ReadOptions): Verdict {
  const { body, header, hasLabels } = matrixLayoutOf(table);
  const rows = body.map(({ cells }) => cells);
  const width = usualWidth(rows);
  const ends = rows.flatMap((cells) => cells.slice(0, 2));
  const walls = new NamedWalls(options);
  const names = ends.filter((cell) => cell !== "" && !isBoardCell(cell) && !walls.hasWord(cell)).length;
  if (headedLayout(table) || costColumn(header ?? []) >= 2 || ends.length === 0 || 4 * names > ends.length) return true;
  if (width > 3) return false;
  if (names > 0 || (hasLabels && !header && width < 3) || ends.every((cell) => /^[a-z]$/i.test(cell))) return true;
  const { titles, counts, body: counted } = splitCounts(table.top);
  const mayBeSize =
    table.top[titles.length].cells.length === 2 && counts.includes(3) && counts.includes(counted.length);
  if (counts.length > 0 && !mayBeSize) return true;

  // Between spaces, "3,4" may be the name of a cell of a grid.
  const nodeName = table.separator === " " ? /^([se]|\d+,\d+)$/i : /^[se]$/i;
  const mayBeNode = (cell: string): boolean => (numberIn(cell) % 1 === 0 && numberIn(cell) >= 0) || nodeName.test(cell);
  const cells = rows.flat();
  if (options.wall !== undefined || cells.some(isWallWord) || !ends.every(mayBeNode)) return false;
  if (cells.every((cell) => /^[01se]$/i.test(cell))) return false;
  if (options.undirected || (width > 1 && isTallerThanABoard(table))) return true;
  if (width < 2 || (width === 2 && rows.length < 4 && !header && cells.every(isNumber))) return false;
  return { doubt: `${width === 2 ? "two" : "three"} bare columns of numbers` };
}

function isTallerThanABoard(table: Table): boolean {
  let count = 0;
  for (table.readFrom(1); count <= MAX_BOARD_SIDE && table.next(); ) count++;
  return count > MAX_BOARD_SIDE;
}

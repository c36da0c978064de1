import type { InputFile } from "../format.ts";
import { isFence, Lines } from "../io/lines.ts";
import { isNumber } from "../io/numbers.ts";
import { quoted } from "../io/wording.ts";
import { type Separator, splitCells } from "./cells.ts";
import { namedColumns } from "./headers.ts";
import { COMMENT, DECORATION, type Dialect, Rows, unbracketed } from "./rows.ts";

const MOST_ROWS = 200;
const FEWEST_ROWS = 8;
const ENOUGH_CELLS = 50_000;
const LONGEST_LOOK = 2000;
const MARKS = ["\t", ";", "|", ","] as const;

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** The top of a table: enough to tell what it holds and how it is laid out. */
export interface Sample {
  readonly dialect: Dialect;
  readonly rows: readonly Row[];
  /** Whether these are all the rows. */
  readonly isWhole: boolean;
  /** The cells of the last comment above the first row, where NumPy and SNAP put the header. */
  readonly remark: readonly string[];
}

export function sampleOf(file: InputFile, hashIsWall: boolean): Sample {
  const { texts, remark } = firstLines(file, hashIsWall);
  const separator = separatorOf(texts);
  const reader = new Rows(file, { separator, indent: 0, hashIsWall });
  const rows: Row[] = [];
  let cellCount = 0;
  let cells = reader.next();
  for (; cells && rows.length < (cellCount < ENOUGH_CELLS ? MOST_ROWS : FEWEST_ROWS); cells = reader.next()) {
    rows.push({ cells, line: reader.line });
    cellCount += cells.length;
  }
  const margins = rows.filter((row) => row.cells.length > 1).map((row) => row.cells.findIndex((cell) => cell !== ""));
  const indent = margins.length > 0 && separator !== " " ? Math.min(...margins) : 0;
  return {
    dialect: { separator, indent, hashIsWall },
    rows: rows.map((row) => (row.cells.length > 1 ? { ...row, cells: row.cells.slice(indent) } : row)),
    isWhole: cells === null,
    remark: splitCells(remark, separator) ?? [],
  };
}

/** The commonest value, or of several the one that comes last, since titles come first. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count >= (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

/** Whether at least half of the items, and at least one, pass the test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.length > 0 && 2 * items.filter(test).length >= items.length;
}

function firstLines(file: InputFile, hashIsWall: boolean): { texts: string[]; remark: string } {
  const lines = new Lines(file);
  const texts: string[] = [];
  let remark = "";
  for (let line = lines.next(); line !== null && texts.length < MOST_ROWS; line = lines.next()) {
    if (line.trim() === "" || isFence(line)) continue;
    let text = unbracketed(line).slice(0, LONGEST_LOOK).trimEnd().replace(/^ +/, "");
    // A quoted name may run over several lines.
    while (text.length < LONGEST_LOOK - 1 && !COMMENT.test(text) && splitCells(text, ",") === null) {
      text += lines.next()?.slice(0, LONGEST_LOOK) ?? '"';
    }
    const isWall = hashIsWall && /^#[\s,;|]+([\d#.-]|[xse]\b|inf)/i.test(text);
    if (COMMENT.test(text) && !isWall) remark = texts.length === 0 ? text.replace(COMMENT, "") : remark;
    else if (!DECORATION.test(text)) texts.push(text);
  }
  return { texts, remark };
}

function separatorOf(lines: readonly string[]): Separator {
  const split = (line: string, separator: Separator): string[] => splitCells(line, separator) ?? [];
  const headed = MARKS.find((mark) => lines.slice(0, 20).some((line) => namedColumns(split(line, mark))));
  if (headed) return headed;

  // What stands in quotes says nothing of the separator, and nor do titles and lone names.
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, (text) => (isNumber(text.slice(1, -1)) ? "0" : "q")));
  const divided = bare.filter((line) => /[\s;|,]/.test(line.trim()) || /^\t/.test(line));
  const numbered = divided.filter((line) => /\d/.test(line));
  const telling = most(divided, (line) => /\d/.test(line)) ? numbered : divided;
  const mark = MARKS.find((candidate) => most(telling, (line) => split(line, candidate).length > 1));
  if (!mark) return " ";

  const marked = telling.map((line) => split(line, mark));
  const spaced = telling.map((line) => split(line, " "));
  const evenness = (rows: string[][]): number => {
    const width = commonest(rows.map((cells) => cells.length));
    return rows.filter((cells) => cells.length === width).length;
  };
  if (evenness(spaced) < evenness(marked)) return mark;
  if (mark === "\t") {
    // Tabs that only line columns up: mixed with spaces, or doubled after short names.
    const isRagged = evenness(spaced) > evenness(marked);
    const hidesCells = most(marked, (cells) => cells.length === 2 || cells.some(isRunOfNumbers));
    // Under a header, two tabs together are an empty cell.
    const endsInNumbers = divided.every(
      (line) => !line.includes("\t") || (/[\d.#x∞f]$/i.test(line) && /\d/.test(line)),
    );
    if (lines.slice(0, 20).some((line) => line.startsWith("\t")) && !lines.every((line) => line.startsWith("\t")))
      return mark;
    return endsInNumbers && (isRagged || (hidesCells && !most(marked, isPairOfNames))) ? " " : mark;
  }
  // The mark may be part of a name or a number, as in "San+Jose,+CA London 2" and "A B 2,5".
  const standsAlone = telling.some((line) => line.includes(`${mark} `) || line.includes(` ${mark}`));
  const endsInNumber = most(spaced, (cells) => cells.length > 1 && isNumber(cells[cells.length - 1]));
  return endsInNumber && !standsAlone && !marked.every(isPairOfNames) ? " " : mark;
}

function isPairOfNames(cells: readonly string[]): boolean {
  return cells.length === 2 && cells.every((cell) => /^\p{L}\p{L}/u.test(cell));
}

function isRunOfNumbers(cell: string): boolean {
  return cell.includes(" ") && cell.split(/ +/).every(isNumber);
}

export function titleNotes(titles: readonly Row[]): string[] {
  if (titles.length === 0) return [];
  const [first, last] = [titles[0], titles[titles.length - 1]];
  const where = first === last ? `line ${first.line}` : `lines ${first.line} to ${last.line}`;
  return [`title ${quoted(first.cells.join(" "))} skipped (${where})`];
}

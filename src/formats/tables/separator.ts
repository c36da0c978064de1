import { namedColumns } from "../io/headings.ts";
import { isNumber } from "../io/numbers.ts";
import { most, type Separator, splitCells, usualWidth } from "./cells.ts";

export const MARKS = ["\t", ";", "|", ","] as const;

/** The mark that a header or most lines hold, unless spaces part the same lines better. */
export function separatorOf(lines: readonly string[]): Separator {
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
  const evenness = (rows: string[][], width = usualWidth(rows)): number =>
    rows.filter((row) => row.length === width).length;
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

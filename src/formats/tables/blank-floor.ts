import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { isFence, Lines, topLines } from "../io/lines.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { LineTally, quoted } from "../io/wording.ts";
import { isWallWord, most, type Separator, splitCells } from "./cells.ts";
import { Grid, type Meaning, TOO_LARGE } from "./grid.ts";

const SEPARATORS = ["\t", ";", ","] as const;
const LEGEND = new Map<string, Meaning>(
  Object.entries({
    "": "floor",
    s: "start",
    start: "start",
    e: "end",
    g: "end",
    end: "end",
    "█": "wall",
    "■": "wall",
  } as const),
);

/** The separator of a maze drawn in a spreadsheet: only walls, marks and empty cells. Undefined for any other file. */
export function blankFloorSeparator(file: InputFile, options: ReadOptions): Separator | undefined {
  const named = new NamedWalls(options);
  const top = topLines(file).filter((line) => !isTitle(line));
  if (named.words.length === 0 && top.some((line) => /\d/.test(line))) return undefined;
  return SEPARATORS.find((mark) => {
    if (!most(top, (line) => line.includes(mark))) return false;
    const rows = top.map((line) => splitCells(line, mark) ?? [line]);
    const strangers = rows.flat().filter((cell) => !meaningOf(cell, named));
    // One slip does not make it something else, but a cost does.
    if (strangers.length > Number(rows.flat().length > 8) || /[\d.]/.test(strangers.join())) return false;
    const filled = rows.filter((cells) => cells.length > 0);
    return filled.some((cells) => cells.includes("") || cells.length !== filled[0].length);
  });
}

/** Every cell that the file has is part of the maze, so a row of only separators is a row of floor. */
export function readBlankFloor(file: InputFile, options: ReadOptions, separator: Separator): Contents {
  const grid = new Grid(file, options);
  const lines = new Lines(file, options.onProgress);
  const titles = new LineTally();
  let rows: { text: string; line: number; gap: number }[] = [];
  let [width, hasCells, gap] = [0, false, 0];
  for (let text = lines.next(); text !== null; text = lines.next()) {
    const isBlank = text.replaceAll(separator, "").trim() === "";
    if (!hasCells && isTitle(text)) {
      titles.add(lines.number);
      rows = [];
    } else if (isBlank ? text.includes(separator) && (hasCells || titles.count === 0) : !isFence(text)) {
      hasCells ||= !isBlank;
      width = Math.max(width, text.split(separator).length);
      if (rows.push({ text, line: lines.number, gap }) > MAX_BOARD_SIDE || width > MAX_BOARD_SIDE)
        throw lines.error(TOO_LARGE);
      gap = 0;
    } else if (hasCells && isBlank) gap++;
  }
  // An editor that trims the tabs from the ends of lines leaves nothing of a row of floor.
  const isTrimmed = separator === "\t" && rows.some(({ text }) => text.split(separator).length < width);
  for (const { text, line, gap } of rows) {
    for (let row = 0; isTrimmed && row < gap; row++) addRow("", line);
    addRow(text, line);
  }
  return grid.finish([...titles.notes("title", "skipped"), "an empty cell is floor"]);

  function addRow(text: string, line: number): void {
    const cells = splitCells(text, separator) ?? [text];
    grid.beginRow(width, line);
    for (let x = 0; x < width; x++) {
      const meaning = meaningOf(cells[x] ?? "", grid.named);
      if (!meaning)
        throw lines.error(
          `Column ${x + 1} holds ${quoted(cells[x])}. Write X for a wall, and leave floor empty.`,
          line,
        );
      grid.add(meaning);
    }
  }
}

function meaningOf(cell: string, named: NamedWalls): Meaning | undefined {
  return isWallWord(cell) || named.hasWord(cell) ? "wall" : LEGEND.get(cell.toLowerCase());
}

function isTitle(line: string): boolean {
  return /\p{L}{3}|^(#|\/\/|%) [^,;\t]/u.test(line.replace(/\b(start|end|inf)\b/gi, ""));
}

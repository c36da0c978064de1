import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import type { BoardLayers } from "../../scene/board-layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Written } from "../format.ts";
import { type Contents, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { isFence, Lines } from "../io/lines.ts";
import { boardLines, textFile } from "../io/output.ts";
import { LineTally, quoted } from "../io/wording.ts";
import { Grid } from "./grid.ts";
import { namedColumns } from "./headers.ts";
import { most } from "./sample.ts";

const SAMPLE_LINES = 50;
const WALLS = "#Xx*@█▓■+|-";
const FLOOR = "._· \u00a0";
const STARTS = "SsA";
const ENDS = "EeGgB";
const MAZE_LINE = new RegExp(`^[\\d${STARTS}${ENDS}${FLOOR}${WALLS}]+$`);
const WALL_RUN = new RegExp(`[${WALLS}]{2}`);
const ACTIONS = new Map<string, (grid: Grid) => void>(
  Object.entries({
    [WALLS]: (grid: Grid) => grid.addWall(),
    [FLOOR]: (grid: Grid) => grid.addFloor(),
    [STARTS]: (grid: Grid) => grid.addMark("start"),
    [ENDS]: (grid: Grid) => grid.addMark("end"),
  }).flatMap(([symbols, action]) => Array.from(symbols, (symbol) => [symbol, action] as const)),
);

interface MazeRow {
  readonly text: string;
  readonly line: number;
}

/** Whether the file has one character to a cell, as opposed to cells with separators between them. */
export function looksLikeMaze(file: InputFile): boolean {
  if (isBlockOfLetters(file)) return true;
  const texts = firstRows(file);
  if (texts.every((text) => /^\d+\.\d+$/.test(text))) return false;
  const hasWallRun = texts.some((text) => WALL_RUN.test(text) && MAZE_LINE.test(text));
  const hasCorner = texts.some((text) => /\+-+\+/.test(text));
  const isRow = (text: string): boolean => {
    // A slip in a long row does not make it something else.
    if (/[,;\t]/.test(text) || !most([...text], (symbol) => MAZE_LINE.test(symbol))) return false;
    if (text.includes("|") && !hasCorner) return false;
    return !text.includes(" ") || (hasWallRun && (!/\d/.test(text) || WALLS.includes(text[0])));
  };
  return 2 * texts.filter(isRow).length > texts.length && !/^\d+\n\d+\n\S+[ \t,;]/.test(texts.join("\n"));
}

export function readMaze(file: InputFile, options: ReadOptions): Contents {
  const grid = new Grid(file, options);
  const lines = new Lines(file, options.onProgress);
  const { rows, notes } = rowsOf(lines, grid, isBlockOfLetters(file));
  for (const { text, line } of aligned(rows, notes)) {
    grid.beginRow(text.length, line);
    for (let x = 0; x < text.length; x++) {
      const symbol = text[x];
      const digit = text.charCodeAt(x) - 48;
      if (digit >= 0 && digit <= 9) grid.addNumber(digit);
      else if (grid.isNamedWall(symbol)) grid.addWall();
      else {
        const add = ACTIONS.get(symbol);
        if (!add) {
          const legend = "Use # for a wall, . or a digit for floor, and S and E for the start and the end";
          const fault = `${quoted(symbol)} in column ${x + 1} is not part of a maze. ${legend}`;
          const choices = [
            { label: `Read ${symbol} as a wall`, options: { wall: [options.wall ?? [], symbol].flat() } },
          ];
          const details = { code: "unknown-symbol", facts: { symbol }, text: `${fault}.`, choices };
          throw new FileError(file.name, line, `${fault}, or name it with --wall.`, details);
        }
        add(grid);
      }
    }
  }
  return grid.finish(notes);
}

/** In lines of one length without separators, a run of letters is a row of cells and not a title. */
function isBlockOfLetters(file: InputFile): boolean {
  const lines = new Lines(file);
  const texts = Array.from({ length: SAMPLE_LINES }, () => lines.nextFilled()).filter((text) => text !== null);
  const isRow = (text: string): boolean => text.length === texts[0].length && !/[\s,;|]/.test(text);
  return texts.length > 2 && texts.every(isRow) && texts.some(isTitle);
}

/** Of the first lines, those below any title. None if the title is the header of an edge list. */
function firstRows(file: InputFile): string[] {
  const lines = new Lines(file);
  const texts: string[] = [];
  for (let seen = 0; seen < SAMPLE_LINES; seen++) {
    const text = lines.nextFilled()?.slice(0, MAX_BOARD_SIDE);
    if (text === undefined) break;
    if (isComment(text)) continue;
    if (texts.length > 0 || !isTitle(text)) texts.push(text);
    else if ((namedColumns(text.split(/[\s,;|]+/, 20))?.cost ?? -1) >= 0) return [];
  }
  return texts;
}

function rowsOf(lines: Lines, grid: Grid, isAllRows: boolean): { rows: MazeRow[]; notes: string[] } {
  const rows: MazeRow[] = [];
  const comments = new LineTally();
  const titles = new LineTally();
  for (let line = lines.next(); line !== null; line = lines.next()) {
    const text = line.trimEnd();
    // Spaces across the whole width are a row of floor, if other rows use spaces so.
    const last = rows.at(-1)?.text ?? "";
    if (text === "" ? line.length !== last.length || !last.trim().includes(" ") : isFence(text)) continue;
    const mayBeTitle = !isAllRows && rows.length === 0;
    if (!isAllRows && isComment(text.trimStart())) comments.add(lines.number);
    else if (mayBeTitle && isTitle(text) && ![...text].some((symbol) => grid.isNamedWall(symbol))) {
      titles.add(lines.number);
    } else if (rows.length === MAX_BOARD_SIDE || text.length > MAX_BOARD_SIDE) {
      throw lines.error(
        `The maze is larger than the limit of ${MAX_BOARD_SIDE} cells a side. Use a smaller part of it.`,
      );
    } else rows.push({ text, line: lines.number });
  }
  while (rows.at(-1)?.text === "") rows.pop();
  return { rows, notes: [...titles.notes("title", "skipped"), ...comments.notes("comment", "skipped")] };
}

/** Takes away a common indent. Where spaces are floor, puts back those that an editor trimmed from the ends of rows. */
function aligned(rows: readonly MazeRow[], notes: string[]): MazeRow[] {
  const indent = Math.min(...rows.filter(({ text }) => text !== "").map(({ text }) => text.search(/\S/)));
  const flush = rows.map(({ text, line }) => ({ text: text.slice(indent), line }));
  if (!flush.some(({ text }) => /\s/.test(text)) && flush.some(({ text }) => /[.\d]/.test(text))) return flush;
  const width = Math.max(...flush.map(({ text }) => text.length));
  const short = new LineTally();
  for (const { text, line } of flush) if (text.length < width) short.add(line);
  notes.push(...short.notes("short row", "filled out with floor"));
  return flush.map(({ text, line }) => ({ text: text.padEnd(width), line }));
}

function isComment(text: string): boolean {
  return /^(\/\/|%|#+ ?\p{L}{2}|#+ [^#]*$)/u.test(text) && !MAZE_LINE.test(text);
}

function isTitle(text: string): boolean {
  return /\p{L}{3}/u.test(text) && text.replace(/[^\p{L}]|[xsegab]/giu, "").length > 1;
}

export function writeMaze(board: BoardLayers, name: string, { start, end }: Scene): Written {
  const { ground, walls } = board;
  const floor = ground.every((cost, node) => cost === 1 || walls[node]) ? "." : "1";
  // A mark stands in place of its cell's cost, and reads back as 1.
  const endpoints =
    start !== end && [start, end].every((node) => node === null || (ground[node] === 1 && !walls[node]));
  const symbolOf = (node: number): string => {
    if (walls[node]) return "#";
    if (endpoints && (node === start || node === end)) return node === start ? "S" : "E";
    return ground[node] === 1 ? floor : String(ground[node]);
  };
  return { files: [textFile(name, boardLines(board, [], "", symbolOf))], holds: { endpoints } };
}

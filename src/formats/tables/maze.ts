import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import type { BoardLayers } from "../../scene/board/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Contents, FileError, type InputFile, type ReadOptions, type Written } from "../format.ts";
import { namedColumns } from "../io/headings.ts";
import { isFence, Lines, topLines } from "../io/lines.ts";
import { boardLines, textFile } from "../io/output.ts";
import { LineTally, quoted } from "../io/wording.ts";
import { blankFloorSeparator, readBlankFloor } from "./blank-floor.ts";
import { most } from "./cells.ts";
import { Grid, type Meaning, TOO_LARGE } from "./grid.ts";

const SYMBOLS: Record<Meaning, string> = { start: "SsA", end: "EeGgB", floor: "._· \u00a0", wall: "#Xx*@█▓■+|-" };
const LEGEND = new Map(
  Object.entries(SYMBOLS).flatMap(([meaning, all]) => Array.from(all, (one) => [one, meaning as Meaning])),
);
const MAZE_LINE = new RegExp(`^[\\d${Object.values(SYMBOLS).join("")}]+$`);
const WALL_RUN = new RegExp(`[${SYMBOLS.wall}]{2}`);

/** Known by having one character to a cell, as opposed to cells with separators between them. */
export function isMaze(file: InputFile): boolean {
  const top = topOf(file);
  if (isBlockOfLetters(top)) return true;
  const filled = top.filter((text) => !isComment(text));
  const first = filled.findIndex((text) => !isTitle(text));
  const isHeader = (title: string): boolean => (namedColumns(title.split(/[\s,;|]+/, 20))?.cost ?? -1) >= 0;
  if (first < 0 || filled.slice(0, first).some(isHeader)) return false;
  const texts = filled.slice(first);
  if (texts.every((text) => /^\d+\.\d+$/.test(text))) return false;
  const hasWallRun = texts.some((text) => WALL_RUN.test(text) && MAZE_LINE.test(text));
  const hasCorner = texts.some((text) => /\+-+\+/.test(text));
  const isRow = (text: string): boolean => {
    // A slip in a long row does not make it something else.
    if (/[,;\t]|^\w+:\w/.test(text) || !most([...text], (symbol) => MAZE_LINE.test(symbol))) return false;
    if (text.includes("|") && !hasCorner) return false;
    return !text.includes(" ") || (hasWallRun && (!/\d/.test(text) || SYMBOLS.wall.includes(text[0])));
  };
  return 2 * texts.filter(isRow).length > texts.length && !/^\d+\n\d+\n\S+[ \t,;]/.test(texts.join("\n"));
}

export function readMaze(file: InputFile, options: ReadOptions): Contents {
  const separator = blankFloorSeparator(file, options);
  if (separator) return readBlankFloor(file, options, separator);
  const grid = new Grid(file, options);
  const { rows, notes } = rowsOf(new Lines(file, options.onProgress), grid, isBlockOfLetters(topOf(file)));
  // A common indent goes. Where spaces are floor, those that an editor trimmed from the ends of rows come back.
  const indent = Math.min(...rows.filter(({ text }) => text !== "").map(({ text }) => text.search(/\S/)));
  const flush = rows.map(({ text }) => text.slice(indent));
  const hasSpaces = flush.some((text) => /\s/.test(text)) || !flush.some((text) => /[.\d]/.test(text));
  const width = hasSpaces ? Math.max(...flush.map((text) => text.length)) : 0;
  const short = new LineTally();
  for (const [y, { line }] of rows.entries()) {
    if (flush[y].length < width) short.add(line);
    const text = flush[y].padEnd(width);
    grid.beginRow(text.length, line);
    for (let x = 0; x < text.length; x++) {
      const digit = text.charCodeAt(x) - 48;
      if (digit >= 0 && digit <= 9) grid.addNumber(digit);
      else grid.add(grid.named.hasWord(text[x]) ? "wall" : (LEGEND.get(text[x]) ?? refuse(text[x], x, line)));
    }
  }
  return grid.finish([...notes, ...short.notes("short row", "filled out with floor")]);

  function refuse(symbol: string, x: number, line: number): never {
    const legend = "Use # for a wall, . or a digit for floor, and S and E for the start and the end";
    const fault = `${quoted(symbol)} in column ${x + 1} is not part of a maze. ${legend}`;
    const details = { code: "unknown-symbol", facts: { symbol }, text: `${fault}.` };
    throw new FileError(file.name, line, `${fault}, or name it with --wall.`, details);
  }
}

function topOf(file: InputFile): string[] {
  return topLines(file)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

/** In lines of one length without separators, a run of letters is a row of cells and not a title. */
function isBlockOfLetters(top: readonly string[]): boolean {
  return (
    top.length > 2 && top.every((text) => text.length === top[0].length && !/[\s,;|]/.test(text)) && top.some(isTitle)
  );
}

function rowsOf(
  lines: Lines,
  grid: Grid,
  isAllRows: boolean,
): { rows: { text: string; line: number }[]; notes: string[] } {
  const rows: { text: string; line: number }[] = [];
  const [comments, titles] = [new LineTally(), new LineTally()];
  for (let line = lines.next(); line !== null; line = lines.next()) {
    const text = line.trimEnd();
    // Spaces across the whole width are a row of floor, if other rows use spaces so.
    const last = rows.at(-1)?.text ?? "";
    if (text === "" ? line.length !== last.length || !last.trim().includes(" ") : isFence(text)) continue;
    const mayBeTitle = !isAllRows && rows.length === 0 && isTitle(text);
    if (!isAllRows && isComment(text.trimStart())) comments.add(lines.number);
    else if (mayBeTitle && ![...text].some((symbol) => grid.named.hasWord(symbol))) titles.add(lines.number);
    else if (rows.length === MAX_BOARD_SIDE || text.length > MAX_BOARD_SIDE) throw lines.error(TOO_LARGE);
    else rows.push({ text, line: lines.number });
  }
  while (rows.at(-1)?.text === "") rows.pop();
  return { rows, notes: [...titles.notes("title", "skipped"), ...comments.notes("comment", "skipped")] };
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

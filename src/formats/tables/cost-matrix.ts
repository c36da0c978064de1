import { noteOf } from "../../core/errors.ts";
import type { BoardLayers } from "../../scene/board-layers.ts";
import type { Contents, InputFile, ReadOptions, Written } from "../format.ts";
import { Numbers } from "../io/numbers.ts";
import { boardLines, textFile } from "../io/output.ts";
import { quoted } from "../io/wording.ts";
import { hasEmptyDiagonal } from "./adjacency-layout.ts";
import { isWallWord, separatorFor } from "./cells.ts";
import { Grid } from "./grid.ts";
import { matrixLayoutOf } from "./matrix-layout.ts";
import { Rows } from "./rows.ts";
import { sampleOf } from "./sample.ts";

const MARKS = new Map<string, "start" | "end">([
  ["s", "start"],
  ["e", "end"],
  ["g", "end"],
]);

const MAY_BE_ADJACENCY = noteOf(
  "read as a board: if it is an adjacency matrix, name its nodes in a header or use --as adjacency",
  {
    code: "may-be-adjacency",
    text: "read as a board",
    choices: [{ label: "Read as a graph", options: { as: "adjacency" } }],
  },
);

export function readMatrix(file: InputFile, options: ReadOptions): Contents {
  const sample = sampleOf(file, true);
  const { body, hasLabels, size, notes } = matrixLayoutOf(sample);
  const rows = new Rows(file, sample.dialect, options.onProgress).skipTo(body[0]?.line ?? Infinity);
  const numbers = new Numbers(file.name, sample.dialect.separator === ";");
  const grid = new Grid(file, options);
  const first = hasLabels ? 1 : 0;
  for (let cells = rows.next(); cells; cells = rows.next()) {
    grid.beginRow(cells.length - first, rows.line);
    for (let column = first; column < cells.length; column++) {
      const cell = cells[column];
      const value = numbers.read(cell, rows.line);
      if (!Number.isNaN(value)) grid.addNumber(value);
      else if (!addWord(cell, grid)) {
        const fault = cell === "" ? "is empty" : `holds ${quoted(cell)}, which is not a number`;
        throw rows.error(`Column ${column + 1} ${fault}. Give a cost, or X for a wall.`);
      }
    }
  }
  if (size && ![grid.width, grid.height].every((side) => size.cells.includes(String(side)))) {
    const fault = `${quoted(size.cells.join(" "))} is neither a whole row nor the size, ${grid.width} × ${grid.height}.`;
    throw rows.error(`${fault} Correct or remove the line.`, size.line);
  }
  const doubts = [];
  if (grid.width === grid.height && grid.width > 2 && hasEmptyDiagonal(body) && options.as === undefined) {
    doubts.push(MAY_BE_ADJACENCY);
  }
  return grid.finish([...notes, ...doubts, ...numbers.finish(), ...rows.notes()]);
}

/** False if the word has no meaning on a board. */
function addWord(cell: string, grid: Grid): boolean {
  const mark = MARKS.get(cell.toLowerCase());
  if (isWallWord(cell) || grid.isNamedWall(cell)) grid.addWall();
  else if (mark) grid.addMark(mark);
  else if (cell === ".") grid.addFloor();
  else return false;
  return true;
}

export function writeMatrix(board: BoardLayers, name: string): Written {
  // Without this comment, up to three columns could be taken for edges or for rows of digits.
  const header = board.width > 3 ? [] : ["# cost matrix"];
  const cellOf = (node: number): string => (board.walls[node] ? "inf" : String(board.ground[node]));
  return { files: [textFile(name, boardLines(board, header, separatorFor(name), cellOf))] };
}

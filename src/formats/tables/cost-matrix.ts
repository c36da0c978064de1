import type { BoardLayers } from "../../scene/board/layers.ts";
import type { Contents, InputFile, ReadOptions, Written } from "../format.ts";
import { boardLines, textFile } from "../io/output.ts";
import { quoted } from "../io/wording.ts";
import { blankFloorSeparator, readBlankFloor } from "./blank-floor.ts";
import { isWallWord, separatorFor } from "./cells.ts";
import { Grid, type Meaning } from "./grid.ts";
import { layoutOf } from "./layout.ts";
import { Table } from "./table.ts";

const LEGEND = new Map<string, Meaning>(Object.entries({ ".": "floor", s: "start", e: "end", g: "end" } as const));

export function readMatrix(file: InputFile, options: ReadOptions): Contents {
  const separator = blankFloorSeparator(file, options);
  if (separator) return readBlankFloor(file, options, separator);
  const table = new Table(file, "board");
  const { body, hasLabels, counts, notes } = layoutOf(table);
  if (hasLabels) notes.push("first column taken as the names of the rows");
  const grid = new Grid(file, options);
  const first = hasLabels ? 1 : 0;
  table.readFrom(body[0]?.line ?? Infinity, options.onProgress);
  for (let cells = table.next(); cells; cells = table.next()) {
    grid.beginRow(cells.length - first, table.line);
    for (let column = first; column < cells.length; column++) {
      const cell = cells[column];
      const value = table.number(cell);
      if (!Number.isNaN(value)) {
        grid.addNumber(value);
        continue;
      }
      const meaning = isWallWord(cell) || grid.named.hasWord(cell) ? "wall" : LEGEND.get(cell.toLowerCase());
      if (!meaning) {
        const fault = cell === "" ? "is empty" : `holds ${quoted(cell)}, which is not a number`;
        throw table.error(`Column ${column + 1} ${fault}. Give a cost, or X for a wall.`);
      }
      grid.add(meaning);
    }
  }
  const size = counts.flatMap(({ cells }) => cells);
  if (size.length > 0 && ![grid.width, grid.height].every((side) => size.includes(String(side)))) {
    const fault = `${quoted(size.join(" "))} is neither a whole row nor the size, ${grid.width} × ${grid.height}.`;
    throw table.error(`${fault} Correct or remove the line.`, counts[0].line);
  }
  return grid.finish([...notes, ...table.finish()]);
}

export function writeMatrix(board: BoardLayers, name: string): Written {
  // Without this comment, up to three columns could be taken for edges or for rows of digits.
  const header = board.width > 3 ? [] : ["# cost matrix"];
  const cellOf = (node: number): string => (board.walls[node] ? "inf" : String(board.ground[node]));
  return { files: [textFile(name, boardLines(board, header, separatorFor(name), cellOf))] };
}

import type { Board } from "../../board/board.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Writing } from "../format.ts";
import { baseNameOf, extensionOf } from "../io/file-names.ts";
import { textFile } from "../io/output.ts";
import { separatorFor } from "../tables/cells.ts";
import { boardOf, checkWholeCosts, lossesOf } from "./losses.ts";

export function writeMovingAi(scene: Scene, fileName: string): Writing {
  const board = boardOf(scene, "a Moving AI map");
  checkWholeCosts(board, 1, "a Moving AI map");
  const { width, height, walls } = board;
  const header = ["type octile", `height ${height}`, `width ${width}`, "map"];
  const files = [
    textFile(
      fileName,
      rowsOf(board, header, "", (node) => (walls[node] ? "@" : ".")),
    ),
  ];
  const queries = scene.queries.map(({ start, end, cost }) => {
    const ends = [start, end].flatMap((node) => [node % width, Math.floor(node / width)]);
    // The benchmarks sort their queries into buckets four cells of length wide.
    return [Math.floor(cost / 4), baseNameOf(fileName), width, height, ...ends, cost].join("\t");
  });
  if (queries.length > 0) files.push(textFile(`${fileName}.scen`, ["version 1", ...queries]));
  return { files, warnings: lossesOf(scene, { moves: 8, queries: true }) };
}

export function writeMaze(scene: Scene, fileName: string): Writing {
  const board = boardOf(scene, "a text maze");
  const floor = checkWholeCosts(board, 9, "a text maze") === 1 ? "." : "1";
  const { start, end } = scene;
  const { terrain, walls } = board;
  // A mark stands in place of its cell's cost, and reads back as 1.
  const endpoints =
    start !== end && [start, end].every((node) => node === null || (terrain[node] === 1 && !walls[node]));
  const symbolOf = (node: number): string => {
    if (walls[node]) return "#";
    if (endpoints && (node === start || node === end)) return node === start ? "S" : "E";
    return terrain[node] === 1 ? floor : String(terrain[node]);
  };
  return {
    files: [textFile(fileName, rowsOf(board, [], "", symbolOf))],
    warnings: lossesOf(scene, { moves: 4, endpoints }),
  };
}

export function writeMatrix(scene: Scene, fileName: string): Writing {
  const board = boardOf(scene, "a cost matrix");
  // Without this comment, up to three columns could be taken for edges or for rows of digits.
  const header = board.width > 3 ? [] : ["# cost matrix"];
  const cellOf = (node: number): string => (board.walls[node] ? "inf" : String(board.terrain[node]));
  const rows = rowsOf(board, header, separatorFor(extensionOf(fileName)), cellOf);
  return { files: [textFile(fileName, rows)], warnings: lossesOf(scene, { moves: 4 }) };
}

function* rowsOf(
  { width, height }: Board,
  header: string[],
  separator: string,
  cellOf: (node: number) => string,
): Generator<string> {
  yield* header;
  for (let y = 0; y < height; y++) yield Array.from({ length: width }, (_, x) => cellOf(y * width + x)).join(separator);
}

import { ambiguity, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { isAdjacencyMatrix } from "./adjacency-matrix/layout.ts";
import { isEdgeList } from "./edge-list/recognise.ts";
import { isMaze } from "./maze.ts";
import { Table } from "./table.ts";

/** In the order in which they are asked. A table that none of them takes is a cost matrix. */
const GRAPHS = [
  { id: "adjacency", is: isAdjacencyMatrix, meaning: "an adjacency matrix" },
  { id: "edges", is: isEdgeList, meaning: "a list of edges" },
];

/** The id of the format of a file that has no signature. Asks where two readings remain. */
export function recogniseTable(file: InputFile, options: ReadOptions): string {
  if (file.bytes.subarray(0, 1024).includes(0)) {
    const remedy = "Save text as UTF-8, a spreadsheet as CSV and a picture as PNG, and take a map out of its archive.";
    throw new FileError(file.name, null, `This is neither UTF-8 text nor a known kind of map. ${remedy}`);
  }
  if (isMaze(file)) return "maze";
  const table = new Table(file, { hashIsWall: true });
  for (const { id, is, meaning } of GRAPHS) {
    const verdict = is(table, options);
    if (verdict === true) return id;
    if (verdict === false) continue;
    throw ambiguity(`${file.name} has ${verdict.doubt}, which could be a board of costs or ${meaning}.`, [
      { label: "It is a board of costs", options: { as: "matrix" } },
      { label: `It is ${meaning}`, options: { as: id } },
    ]);
  }
  return "matrix";
}

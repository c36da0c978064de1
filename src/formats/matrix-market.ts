import { checkGraphSize, GraphBuilder } from "../graph/builder.ts";
import { finiteIn, nodeIn, numberedNames } from "./dimacs.ts";
import type { Contents, InputFile, ReadOptions } from "./format.ts";
import { Lines } from "./io/lines.ts";
import { quoted } from "./io/wording.ts";
import { splitCells } from "./tables/cells.ts";

const BANNER =
  /^%+\s*MatrixMarket\s+matrix\s+(coordinate|array)\s+([\w-]+)\s+(general|symmetric|skew-symmetric|hermitian)$/i;

/** A square matrix in NIST's exchange format as a graph, with an edge from row to column for each entry. */
export function readMatrixMarket(file: InputFile, options: ReadOptions): Contents {
  const lines = new Lines(file, options.onProgress);
  let first = lines.nextFilled();
  while (first !== null && !/^%+\s*MatrixMarket/i.test(first)) first = lines.nextFilled();
  const [, layout, field, symmetry] = BANNER.exec(first?.toLowerCase() ?? "") ?? [];
  if (!layout)
    throw lines.error('Matrix Market begins with a line such as "%%MatrixMarket matrix coordinate real general".');
  if (!/^(real|double|(unsigned-)?integer|pattern)$/.test(field))
    throw lines.error(`The entries are ${quoted(field)}, which makes no cost. Save a real, integer or pattern matrix.`);
  const isSparse = layout === "coordinate";
  const isSkew = symmetry === "skew-symmetric";
  const fieldsOf = (shape: readonly string[]): string[] | null => {
    let line = lines.nextFilled();
    while (line?.startsWith("%")) line = lines.nextFilled();
    const fields = line === null ? null : (splitCells(line, " ") ?? []);
    if (!fields || fields.length === shape.length) return fields;
    throw lines.error(`${quoted(line ?? "")} is not "${shape.join(" ")}". Correct the line, or the first.`);
  };

  const size = fieldsOf(isSparse ? ["ROWS", "COLUMNS", "ENTRIES"] : ["ROWS", "COLUMNS"]);
  if (!size?.every((count) => /^\d+$/.test(count))) throw lines.error("The size of the matrix is missing. Add it.");
  const [nodes, columns, stated] = size.map(Number);
  checkGraphSize(Math.max(nodes, columns), stated ?? 0);
  if (nodes !== columns || nodes === 0)
    throw lines.error(`The matrix is ${nodes} × ${columns}, and a graph's is square. Save a board of costs as CSV.`);
  const declared = stated ?? (symmetry === "general" ? nodes * nodes : (nodes * (nodes + (isSkew ? -1 : 1))) / 2);

  const graph = new GraphBuilder();
  const shape = isSparse ? ["ROW", "COLUMN", ...(field === "pattern" ? [] : ["VALUE"])] : ["VALUE"];
  // An array runs down each column, and if it is symmetric only from the diagonal.
  const topOf = (column: number): number => (symmetry === "general" ? 0 : column + Number(isSkew));
  let [entries, row, column] = [0, topOf(0), 0];
  for (let fields = fieldsOf(shape); fields; fields = fieldsOf(shape)) {
    if (++entries > declared)
      throw lines.error(`The size counts only ${declared} entries. Correct it, or remove the rest.`);
    if (isSparse) [row, column] = [nodeIn(fields[0], nodes, lines), nodeIn(fields[1], nodes, lines)];
    const cost = shape.includes("VALUE") ? finiteIn(fields[shape.length - 1], lines) : 1;
    if (isSparse || cost !== 0) graph.edge(row, column, cost);
    if (isSkew && cost !== 0) graph.edge(column, row, -cost);
    if (!isSparse && ++row === nodes) row = topOf(++column);
  }
  if (entries < declared)
    throw lines.error(
      `The entries end after ${entries}, but the size counts ${declared}. Add the rest, or correct it.`,
    );

  const directed = symmetry === "general" || isSkew;
  const notes = [
    directed ? "edges run from row to column" : "the matrix is symmetric",
    `nodes count from 1 to ${nodes}`,
  ];
  if (field === "pattern") notes.push("a pattern, so every edge costs 1");
  if (!isSparse) notes.push("0 is no edge");
  return { scene: { world: { ...graph.finish(directed), names: numberedNames(nodes) } }, notes };
}

import { InputError, noteOf } from "../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { GraphBuilder } from "../../graph/builder.ts";
import type { GraphLists } from "../../graph/lists.ts";
import type { Contents, InputFile, Note, ReadOptions, Written } from "../format.ts";
import { extensionOf } from "../io/file-names.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { Numbers } from "../io/numbers.ts";
import { counted, quoted } from "../io/wording.ts";
import {
  type AdjacencyLayout,
  isNoEdge,
  labelledLayout,
  partlyLabelledLayout,
  withLastFirst,
} from "./adjacency-layout.ts";
import { cellOfName, checkNames, nameInCell, tableFile } from "./cells.ts";
import { Rows } from "./rows.ts";
import { sampleOf } from "./sample.ts";

const ZERO_IS_AN_EDGE = noteOf("0 is an edge that costs nothing, unless --wall 0 is given", {
  code: "zero-is-an-edge",
  text: "0 is an edge that costs nothing",
  choices: [{ label: "Read 0 as no edge", options: { wall: 0 } }],
});

export function readAdjacencyMatrix(file: InputFile, options: ReadOptions): Contents {
  const sample = sampleOf(file, false);
  const { separator } = sample.dialect;
  const layout = labelledLayout(sample) ?? partlyLabelledLayout(sample);
  const rows = new Rows(file, sample.dialect, options.onProgress).skipTo(layout.body[0]?.line ?? Infinity);
  const size = layout.names.length;
  if (size === 0) throw rows.error("There are no rows of costs.", null);
  if (size > MAX_BOARD_SIDE) {
    throw rows.error(`The matrix is larger than the limit of ${MAX_BOARD_SIDE} cells a side. Use an edge list.`, null);
  }
  const graph = new GraphBuilder();
  layout.names.forEach((name, node) => {
    if (name !== "" && graph.node(nameInCell(name, separator)) === node) return;
    const fault = name === "" ? "A column has no name" : `Two columns are named ${quoted(name)}`;
    throw rows.error(
      `${fault}. Give each node a name of its own.`,
      sample.rows.at(-layout.body.length - 1)?.line ?? null,
    );
  });
  const numbers = new Numbers(file.name, separator === ";");
  const costs = readCosts(rows, layout, numbers, options);
  const { lists, notes } = edgesOf(costs, graph);
  return {
    scene: { world: lists },
    notes: [...layout.notes, ...notes, ...numbers.finish(), ...rows.notes()],
  };
}

/** Row by row in the order of the columns, with Infinity where a cell says that there is no edge. */
function readCosts(
  rows: Rows,
  { names, hasLabels, labelsLast }: AdjacencyLayout,
  numbers: Numbers,
  options: ReadOptions,
): Float64Array[] {
  const size = names.length;
  // An accent can be stored in two ways. The exact spelling comes last, so that it prevails.
  const nodeNamed = new Map([
    ...names.map((name, node) => [name.normalize(), node] as const),
    ...names.map((name, node) => [name, node] as const),
  ]);
  const noEdge = new NamedWalls(options);
  const costs: Float64Array[] = [];
  const first = hasLabels ? 1 : 0;
  for (let row = rows.next(), count = 0; row; row = rows.next(), count++) {
    const cells = labelsLast ? withLastFirst(row) : row;
    const node = hasLabels ? (nodeNamed.get(cells[0]) ?? nodeNamed.get(cells[0].normalize())) : count;
    if (node === undefined) throw rows.error(`No column is named ${quoted(cells[0])}. Name rows and columns alike.`);
    if (costs[node]) throw rows.error(`This is a second row for ${quoted(cells[0])}. Keep one.`);
    if (node >= size || cells.length - first > size) {
      throw rows.error(
        `The matrix names ${counted(size, "node")}, so it must have that many rows and columns of costs.`,
      );
    }
    if (rows.dialect.separator === " " && cells.length - first < size) {
      throw rows.error(`The row has ${cells.length - first} of its ${size} costs. Write - where there is no edge.`);
    }
    costs[node] = new Float64Array(size).fill(Infinity);
    for (let column = first; column < cells.length; column++) {
      const cell = cells[column];
      if (cell === "") continue;
      const cost = numbers.read(cell, rows.line);
      if (Number.isNaN(cost) && !isNoEdge(cell) && !noEdge.hasWord(cell)) {
        throw rows.error(`Column ${column + 1} holds ${quoted(cell)}. Give a number, or leave it empty for no edge.`);
      }
      if (!Number.isNaN(cost) && !noEdge.hasValue(cost)) costs[node][column - first] = cost;
    }
  }
  const missing = names.find((_, node) => !costs[node]);
  if (missing !== undefined) throw rows.error(`The file ends with no row for ${quoted(missing)}. Add it.`);
  return costs;
}

/** A 0 means "no edge", as in textbooks, unless the matrix has another way to say that. */
function edgesOf(costs: readonly Float64Array[], graph: GraphBuilder): { lists: GraphLists; notes: (string | Note)[] } {
  const zeroIsEdge = holds(costs, Infinity);
  const isSymmetric = costs.every((row, from) => row.every((cost, to) => to <= from || cost === costs[to][from]));
  costs.forEach((row, from) => {
    for (let to = isSymmetric ? from : 0; to < row.length; to++) {
      const isEdge = row[to] === 0 ? zeroIsEdge && to !== from : row[to] !== Infinity;
      if (isEdge) graph.edge(from, to, row[to]);
    }
  });
  const notes: (string | Note)[] = [isSymmetric ? "the matrix is symmetric" : "edges run from row to column"];
  if (holds(costs, 0)) notes.push(zeroIsEdge ? ZERO_IS_AN_EDGE : "0 is no edge");
  return { lists: graph.finish(!isSymmetric), notes };
}

export function writeAdjacencyMatrix(graph: GraphLists, fileName: string): Written {
  checkNames(graph, "an adjacency matrix");
  const { names, from, to, weight, directed } = graph;
  const size = names.length;
  if (size > MAX_BOARD_SIDE) {
    throw new InputError(
      `An adjacency matrix has a limit of ${MAX_BOARD_SIDE} nodes, and this graph has ${size}. Write an edge list.`,
    );
  }
  const costs = names.map(() => new Float64Array(size).fill(Infinity));
  let dropped = 0;
  for (let edge = 0; edge < from.length; edge++) {
    const known = costs[from[edge]][to[edge]];
    if (known !== Infinity || (from[edge] === to[edge] && weight[edge] === 0)) dropped++;
    costs[from[edge]][to[edge]] = Math.min(known, weight[edge]);
    if (!directed) costs[to[edge]][from[edge]] = costs[from[edge]][to[edge]];
  }
  if (holds(costs, 0) && !holds(costs, Infinity)) {
    throw new InputError("In a full adjacency matrix an edge that costs 0 would read as no edge. Write an edge list.");
  }

  const separator = extensionOf(fileName) === ".tsv" ? "\t" : ",";
  const labels = names.map((name) => cellOfName(name, separator));
  function* rows(): Generator<string[]> {
    yield ["", ...labels];
    for (const [tail, row] of costs.entries()) {
      const none = (head: number): string => (head === tail ? "0" : "");
      yield [labels[tail], ...Array.from(row, (cost, head) => (cost === Infinity ? none(head) : String(cost)))];
    }
  }
  const warnings = [];
  if (dropped > 0)
    warnings.push(`The matrix leaves out ${counted(dropped, "edge")}: dearer parallel ones, and loops that cost 0.`);
  return { files: [tableFile(fileName, rows(), names, separator)], warnings };
}

function holds(costs: readonly Float64Array[], value: number): boolean {
  return costs.some((row, from) => row.some((cost, to) => cost === value && to !== from));
}

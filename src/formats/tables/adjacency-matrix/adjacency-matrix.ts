import { InputError, noteOf } from "../../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../../core/limits.ts";
import { GraphBuilder } from "../../../graph/builder.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import type { Contents, InputFile, ReadOptions, Written } from "../../format.ts";
import { extensionOf } from "../../io/file-names.ts";
import { NamedWalls } from "../../io/named-walls.ts";
import { counted, quoted } from "../../io/wording.ts";
import { cellOfName, checkNames, nameInCell, tableFile } from "../cells.ts";
import { Table } from "../table.ts";
import { type AdjacencyLayout, adjacencyLayoutOf, isNoEdge, withLastFirst } from "./layout.ts";

const TOO_LARGE = `An adjacency matrix has a limit of ${MAX_BOARD_SIDE} nodes. Use an edge list.`;
const ZERO_IS_AN_EDGE = noteOf("0 is an edge that costs nothing, unless --wall 0 is given", {
  code: "zero-is-an-edge",
  text: "0 is an edge that costs nothing",
  choices: [{ label: "Read 0 as no edge", options: { wall: 0 } }],
});

export function readAdjacencyMatrix(file: InputFile, options: ReadOptions): Contents {
  const table = new Table(file, { hashIsWall: false });
  const layout = adjacencyLayoutOf(table);
  const { names, body } = layout;
  if (names.length === 0) throw new InputError("There are no rows of costs.");
  if (names.length > MAX_BOARD_SIDE) throw new InputError(TOO_LARGE);
  const graph = new GraphBuilder();
  const misfit = names.find((name, node) => name === "" || graph.node(nameInCell(name, table.separator)) !== node);
  if (misfit !== undefined) {
    const fault = misfit === "" ? "A column has no name" : `Two columns are named ${quoted(misfit)}`;
    throw table.error(`${fault}. Give each node a name of its own.`, table.top.at(-body.length - 1)?.line ?? null);
  }
  const costs = readCosts(
    table.readFrom(body[0]?.line ?? Infinity, options.onProgress),
    layout,
    new NamedWalls(options),
  );

  // A 0 means "no edge", as in textbooks, unless the matrix has another way to say that.
  const zeroIsEdge = holds(costs, Infinity);
  const isSymmetric = costs.every((row, from) => row.every((cost, to) => to <= from || cost === costs[to][from]));
  costs.forEach((row, from) => {
    for (let to = isSymmetric ? from : 0; to < row.length; to++) {
      if (row[to] === 0 ? zeroIsEdge && to !== from : row[to] !== Infinity) graph.edge(from, to, row[to]);
    }
  });
  const direction = isSymmetric ? "the matrix is symmetric" : "edges run from row to column";
  const zero = holds(costs, 0) ? [zeroIsEdge ? ZERO_IS_AN_EDGE : "0 is no edge"] : [];
  return {
    scene: { world: graph.finish(!isSymmetric) },
    notes: [...layout.notes, direction, ...zero, ...table.finish()],
  };
}

/** Row by row in the order of the columns, with Infinity where a cell says that there is no edge. */
function readCosts(table: Table, { names, label }: AdjacencyLayout, noEdge: NamedWalls): Float64Array[] {
  const size = names.length;
  // An accent can be stored in two ways. The exact spelling comes last, so that it prevails.
  const nodeNamed = new Map([...names.map((name) => name.normalize()), ...names].map((name, at) => [name, at % size]));
  const costs: Float64Array[] = [];
  const first = label === "none" ? 0 : 1;
  for (let row = table.next(); row; row = table.next()) {
    const cells = label === "last" ? withLastFirst(row) : row;
    const node = label === "none" ? costs.length : (nodeNamed.get(cells[0]) ?? nodeNamed.get(cells[0].normalize()));
    if (node === undefined) throw table.error(`No column is named ${quoted(cells[0])}. Name rows and columns alike.`);
    if (costs[node]) throw table.error(`This is a second row for ${quoted(cells[0])}. Keep one.`);
    if (node >= size || cells.length - first > size) {
      throw table.error(`The matrix names ${counted(size, "node")}, so it must have that many rows and columns.`);
    }
    if (table.separator === " " && cells.length - first < size) {
      throw table.error(`The row has ${cells.length - first} of its ${size} costs. Write - where there is no edge.`);
    }
    costs[node] = new Float64Array(size).fill(Infinity);
    for (let column = first; column < cells.length; column++) {
      const cell = cells[column];
      if (cell === "") continue;
      const cost = table.number(cell);
      if (Number.isNaN(cost) && !isNoEdge(cell) && !noEdge.hasWord(cell)) {
        throw table.error(`Column ${column + 1} holds ${quoted(cell)}. Give a number, or leave it empty for no edge.`);
      }
      if (!Number.isNaN(cost) && !noEdge.hasValue(cost)) costs[node][column - first] = cost;
    }
  }
  const missing = names.find((_, node) => !costs[node]);
  if (missing !== undefined) throw table.error(`The file ends with no row for ${quoted(missing)}. Add it.`);
  return costs;
}

export function writeAdjacencyMatrix(graph: GraphLists, fileName: string): Written {
  checkNames(graph, "an adjacency matrix");
  const { names, from, to, weight, directed } = graph;
  const size = names.length;
  if (size > MAX_BOARD_SIDE) throw new InputError(TOO_LARGE);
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
  const loss = `The matrix leaves out ${counted(dropped, "edge")}: dearer parallel ones, and loops that cost 0.`;
  return { files: [tableFile(fileName, rows(), names, separator)], warnings: dropped > 0 ? [loss] : [] };
}

function holds(costs: readonly Float64Array[], value: number): boolean {
  return costs.some((row, from) => row.some((cost, to) => cost === value && to !== from));
}

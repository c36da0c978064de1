import { InputError } from "../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { GraphBuilder } from "../../graph/builder.ts";
import type { GraphLists } from "../../graph/lists.ts";
import type { Contents, InputFile, ReadOptions, Written } from "../format.ts";
import { shown } from "../io/cost-choice.ts";
import { extensionOf } from "../io/file-names.ts";
import { NamedWalls, ZERO_IS_AN_EDGE } from "../io/named-walls.ts";
import { isNumber } from "../io/numbers.ts";
import { counted, quoted } from "../io/wording.ts";
import { type Cells, cellOfName, checkNames, isBoardCell, isWallWord, most, nameInCell, tableFile } from "./cells.ts";
import { layoutOf, titleNotes } from "./layout.ts";
import { type Row, Table } from "./table.ts";

const TOO_LARGE = `An adjacency matrix has a limit of ${MAX_BOARD_SIDE} nodes. Use an edge list.`;
/** Heads a column that is no node, even where it holds no text. */
const NOTES = /^(notes?|comments?|remarks?|description|total|sum)$/i;

interface Square {
  /** As they are written, in the order of the columns. */
  readonly names: readonly string[];
  /** The column that names the rows. With -1, the rows are in the order of the columns. */
  readonly label: number;
  /** The columns that hold no costs: that one, and any of notes. */
  readonly skipped: readonly number[];
  readonly body: readonly Row[];
  readonly notes: string[];
}

/** What only an adjacency matrix has: a header whose names are also those in its first or its last column. */
export function namedSquare({ top, isWhole }: Table): Square | null {
  for (const [index, { cells: header }] of top.slice(0, 20).entries()) {
    const body = top.slice(index + 1);
    for (const label of [0, (body[0]?.cells.length ?? 0) - 1]) {
      const labels = body.map(({ cells }) => cells[label]);
      const hasCorner = header[label] === "" || !labels.includes(header[label]);
      const headings = hasCorner ? header : header.toSpliced(label, 0, "");
      const asides = label === 0 && most(labels, (name) => header.includes(name)) ? notesAmong(headings, body) : [];
      const skipped = [label, ...asides];
      const names = without(headings, skipped);
      const isNamed = (name: string): boolean => names.includes(name);
      if (header.length < 2 || !most(labels, isNamed) || 2 * new Set(labels).size <= body.length) continue;
      if (label !== 0 && (names.length < 3 || names.some(isNumber))) continue;
      const costs = body.flatMap(({ cells }) => without(cells, skipped));
      const strangers = costs.filter((cell) => !isNumber(cell) && !isNoEdge(cell));
      if (!costs.some(isNumber) || 4 * strangers.length > costs.length) continue;
      // Names that could be costs must be labels beyond doubt.
      const isSetApart = hasCorner ? !isBoardCell(header[0]) : costs.length === body.length * names.length;
      const isSquare = (isWhole ? body.length === names.length : body.length < names.length) && labels.every(isNamed);
      if ((isSetApart && isSquare) || !(names.some(isNumber) || header.every(isBoardCell))) {
        const unused = asides.map((column) => `column ${shown(headings[column] || `${column + 1}`)} not used`);
        return { names, label, skipped, body, notes: [...titleNotes(top.slice(0, index)), ...unused] };
      }
    }
  }
  return null;
}

/** The columns that no row is named after, and that hold only text. */
function notesAmong(headings: Cells, body: readonly Row[]): number[] {
  const labels = new Set(body.map(({ cells }) => cells[0]));
  const width = Math.max(headings.length, ...body.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    if (column === 0 || labels.has(headings[column])) return false;
    const filled = body.map(({ cells }) => cells[column] ?? "").filter((cell) => !isNoEdge(cell));
    return NOTES.test(headings[column] ?? "") || most(filled, (cell) => !isNumber(cell));
  });
}

function without(cells: Cells, columns: readonly number[]): Cells {
  return cells.filter((_, column) => !columns.includes(column));
}

/** A matrix may name only its columns, only its rows, or neither. Unnamed nodes count from 0. */
function bareSquare(table: Table): Square {
  const { body, header, hasLabels, width, notes } = layoutOf(table);
  if (!hasLabels)
    return { names: header ?? Array.from({ length: width }, (_, at) => `${at}`), label: -1, skipped: [], body, notes };
  const names = header && body.length !== width - 1 ? header.slice(1 - width) : body.map(({ cells }) => cells[0]);
  return { names, label: 0, skipped: [0], body, notes };
}

function isNoEdge(cell: string): boolean {
  return cell === "" || isWallWord(cell) || /^([-–—.]|n\/?a|nan|null|none)$/i.test(cell);
}

export function readAdjacencyMatrix(file: InputFile, options: ReadOptions): Contents {
  const table = new Table(file, "graph");
  const layout = namedSquare(table) ?? bareSquare(table);
  const { names, body } = layout;
  if (body.length === 0) throw new InputError("There are no rows of costs.");
  if (names.length > MAX_BOARD_SIDE) throw new InputError(TOO_LARGE);
  const graph = new GraphBuilder();
  const misfit = names.find((name, node) => name === "" || graph.node(nameInCell(name, table.separator)) !== node);
  if (misfit !== undefined) {
    const fault = misfit === "" ? "A column has no name" : `Two columns are named ${quoted(misfit)}`;
    throw table.error(`${fault}. Give each node a name of its own.`, table.top.at(-body.length - 1)?.line ?? null);
  }
  const costs = readCosts(table.readFrom(body[0].line, options.onProgress), layout, new NamedWalls(options));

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
function readCosts(table: Table, { names, label, skipped }: Square, noEdge: NamedWalls): Float64Array[] {
  const size = names.length;
  // An accent can be stored in two ways. The exact spelling comes last, so that it prevails.
  const nodeNamed = new Map([...names.map((name) => name.normalize()), ...names].map((name, at) => [name, at % size]));
  const costs: Float64Array[] = [];
  for (let row = table.next(); row; row = table.next()) {
    const [name = "", cells] = [row[label], without(row, skipped)];
    const node = label < 0 ? costs.length : (nodeNamed.get(name) ?? nodeNamed.get(name.normalize()));
    if (node === undefined) throw table.error(`No column is named ${quoted(name)}. Name rows and columns alike.`);
    if (costs[node]) throw table.error(`This is a second row for ${quoted(name)}. Keep one.`);
    if (node >= size || cells.length > size) {
      throw table.error(`The matrix names ${counted(size, "node")}, so it must have that many rows and columns.`);
    }
    if (table.separator === " " && cells.length < size) {
      throw table.error(`The row has ${cells.length} of its ${size} costs. Write - where there is no edge.`);
    }
    costs[node] = new Float64Array(size).fill(Infinity);
    for (let column = 0; column < cells.length; column++) {
      const cell = cells[column];
      if (cell === "") continue;
      const cost = table.number(cell);
      if (Number.isNaN(cost) && !isNoEdge(cell) && !noEdge.hasWord(cell)) {
        throw table.error(
          `Column ${row.indexOf(cell, label === 0 ? 1 : 0) + 1} holds ${quoted(cell)}. Give a number, or leave it empty for no edge.`,
        );
      }
      if (!Number.isNaN(cost) && !noEdge.hasValue(cost)) costs[node][column] = cost;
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

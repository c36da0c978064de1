import { withRoom } from "../../../core/columns.ts";
import { MAX_EDGES } from "../../../core/limits.ts";
import { checkGraphSize, GraphBuilder } from "../../../graph/builder.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import type { Contents, InputFile, ReaderOptions, Written } from "../../format.ts";
import type { GraphContents } from "../../io/attributed-graph.ts";
import { Direction, withDirections } from "../../io/directions.ts";
import { costColumn } from "../../io/headings.ts";
import { Lines } from "../../io/lines.ts";
import { isNumber } from "../../io/numbers.ts";
import { counted, LineTally, quoted } from "../../io/wording.ts";
import { cellOfName, checkNames, most, nameInCell, type Separator, separatorFor, tableFile } from "../cells.ts";
import { COMMENT, type Row, Table } from "../table.ts";
import { bareColumns, type EdgeColumns, headedColumns, withCostFrom } from "./columns.ts";
import { hasDictionaries, readNetworkxEdges } from "./networkx.ts";
import { hasFloatNames, inNumberOrder, lookalikeNotes } from "./node-names.ts";
import { ARROW, plainEdge, withoutColon } from "./notation.ts";

const EXAMPLE = 'Write an edge as "A B 4": from, to and cost.';
/** A lone name that is rather an edge, written with another separator than the other rows. */
const STRAY_EDGE = /^[^,;\t]+([,;\t])[^,;\t]+\1 ?-?[\d.,]+$|^\S+ +\S+ +-?[\d.]+$/;

export function readEdgeList(file: InputFile, options: ReaderOptions): Contents {
  return readEdges(file, options, false);
}

/** A graph typed as lines of `A B 4`. A name alone on a line is a node, and an empty text is an empty graph. */
export function parseEdgeText(text: string, { directed }: { directed: boolean }): GraphLists {
  const file = { name: "The graph", bytes: new TextEncoder().encode(text) };
  return { ...readEdges(file, {}, true).scene.world, directed };
}

/** Lines that `parseEdgeText` reads as the same nodes and edges. A closed edge is written like any other. */
export function edgeTextOf(lists: GraphLists): string {
  return Array.from(edgeRows(lists, " "), (cells) => cells.join(" ")).join("\n");
}

/** The cells of each edge, and then of each node that has none. */
function* edgeRows({ names, from, to, weight }: GraphLists, separator: Separator): Generator<string[]> {
  const cells = names.map((name) => cellOfName(name, separator));
  const hasEdge = new Uint8Array(names.length);
  for (let edge = 0; edge < from.length; edge++) {
    hasEdge[from[edge]] = hasEdge[to[edge]] = 1;
    yield [cells[from[edge]], cells[to[edge]], String(weight[edge])];
  }
  for (let node = 0; node < names.length; node++) if (!hasEdge[node]) yield [cells[node]];
}

function readEdges(file: InputFile, options: ReaderOptions, isTyped: boolean): GraphContents {
  if (hasDictionaries(file)) return readNetworkxEdges(file, options);
  const table = new Table(file, "graph");
  const { separator } = table;
  const headed = headedColumns(table);
  const usual = headed ?? bareColumns(table, isTyped);
  const columns = withCostFrom(usual, table, options.costFrom);
  const { counts } = columns;
  if (!headed) checkColumns(table, usual);
  checkGraphSize(counts[0] ?? 0, counts[1] ?? 0);
  checkRowCount(file, columns.firstLine);

  const graph = new GraphBuilder();
  const loneNodes = new LineTally();
  const hasColons = separator === " " && everyEdge(table, ([from, to]) => to.endsWith(":") && !from.endsWith(":"));
  let directions: Uint8Array | null = null;
  table.readFrom(columns.firstLine, options.onProgress);
  for (let row = table.next(); row; row = table.next()) {
    const isLiteral = headed || (row[1] === "=" && table.text.includes('"="'));
    const cells: ReturnType<typeof plainEdge> = isLiteral
      ? row
      : plainEdge(hasColons && row.length === 3 ? row.with(1, withoutColon(row[1])) : row);
    const from = cells[columns.from] ?? "";
    const to = cells[columns.to] ?? "";
    if (cells.length === columns.from + 1 && to === "" && !cells[columns.cost]) {
      if (STRAY_EDGE.test(from) && !table.text.includes('"')) {
        throw table.error(
          "The row has another separator than the rest. Use the same one, or quote it if it is a name.",
        );
      }
      graph.node(nameInCell(from, separator));
      loneNodes.add(table.line);
      continue;
    }
    const cost = costIn(cells, columns, table);
    const tail = graph.node(nameInCell(from, separator));
    const head = graph.node(nameInCell(to, separator));
    const edge = graph.edge(tail, head, cost);
    if (cells.isTwoWay) graph.edge(head, tail, cost);
    if (columns.type >= 0 && cells[columns.type]?.toLowerCase() === "undirected") {
      directions = withRoom(directions ?? new Uint8Array(0), edge + 1);
      directions[edge] = Direction.both;
    }
  }
  const mayHaveNoEdges = isTyped || (headed && graph.nodeCount > 0) || counts[0] > 0;
  if (graph.edgeCount === 0 && !mayHaveNoEdges) throw table.error(`There are no edges. ${EXAMPLE}`, null);

  const notes = [...columns.notes, ...table.finish(), ...loneNodes.notes("name", "without an edge")];
  if (counts.length > 0) {
    const promise = `the file begins by counting ${counted(counts[1], "edge")}`;
    if (graph.edgeCount < counts[1]) {
      throw table.error(`The edges end after ${graph.edgeCount}, but ${promise}. Add the rest, or correct the count.`);
    }
    notes.push(graph.edgeCount > counts[1] ? `${promise}, but all were read` : "counts of nodes and edges at the top");
  }
  const written = graph.finish(true);
  const hasFloats = !isTyped && hasFloatNames(written, options.from);
  const lists = inNumberOrder(written, counts[0] ?? 0, hasFloats);
  notes.push(...(hasFloats ? ["nodes named by their whole numbers, so 1.0 is 1"] : lookalikeNotes(lists.names)));
  if (directions) notes.push("direction from column Type");
  return { scene: { world: directions ? withDirections(lists, directions) : lists }, notes, warnings: [] };
}

/** Refuses a list without a header whose rows would all read well, but not as they were meant. */
function checkColumns(table: Table, { cost, firstLine, header }: EdgeColumns): void {
  const refuse = (row: Row | undefined, reason: string): void => {
    if (row) throw table.error(reason, row.line);
  };
  const pairs = table.top.filter(({ cells }) => cells.length === 2);
  if (cost < 0 && most(pairs, ({ cells }) => !isNumber(cells[0]) && isNumber(cells[1]))) {
    const row = pairs.find(({ cells }) => costColumn(cells) === 1 || (isNumber(cells[1]) && /[.,]/.test(cells[1])));
    refuse(row, `There is a cost but only one node. ${EXAMPLE}`);
  }
  // In `1 -> 2` the arrow could be a node and 2 the cost. Where every row is so, it is not.
  refuse(
    everyEdge(table, (cells) => ARROW.test(cells[1])),
    `The edge has an arrow but no cost. ${EXAMPLE}`,
  );
  if (table.separator !== " " || header.length > 0 || cost < 3) return;
  const row = table.top.find(({ cells, line }) => line >= firstLine && cells.length > 3);
  const remedy = "Put a name that holds spaces in quotes, or name the columns in a header.";
  refuse(row, `More than two words stand before the cost. ${remedy}`);
}

/** The first of the top edges, if there are several and all are written so. Whoever quotes names means them as they stand. */
function everyEdge({ top, file }: Table, isSo: (cells: readonly string[]) => boolean): Row | undefined {
  const edges = top.filter(({ cells }) => cells.length === 3 && isNumber(cells[2]));
  return edges.length > 1 && edges.every(({ cells }) => isSo(cells)) && !file.bytes.includes(34) ? edges[0] : undefined;
}

/** Throws unless the row is a whole edge. */
function costIn(cells: readonly string[], { from, to, cost, width }: EdgeColumns, table: Table): number {
  const isSpaced = table.separator === " ";
  if (cells.length > width) {
    const held = isSpaced ? "spaces" : quoted(table.separator.replace("\t", "tab"));
    const remedy = `Put a name or number that holds ${held} in quotes.`;
    throw table.error(`The row has ${cells.length} cells where ${width} are expected. ${remedy}`);
  }
  const lacksName = isSpaced ? cells.length <= Math.max(from, to) : !cells[from] || !cells[to];
  if (lacksName) throw table.error(`The row lacks the name of a node. ${EXAMPLE}`);
  const value = cost < 0 ? 1 : table.number(cells[cost] ?? "");
  if (!Number.isNaN(value)) return value;
  if (!cells[cost])
    throw table.error(`The edge from ${quoted(cells[from])} to ${quoted(cells[to])} has no cost. Give it a number.`);
  const hint = isSpaced ? ", and put a name that holds spaces in quotes" : "";
  throw table.error(`The cost ${quoted(cells[cost])} is not a finite number. Give one such as 4 or 2.5${hint}.`);
}

/** Counting lines is many times quicker than reading them, so a list that is too long is refused at once. */
function checkRowCount(file: InputFile, firstLine: number): void {
  const { bytes } = file;
  if (bytes.length < 4 * MAX_EDGES) return;
  let lineEnds = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 10 || bytes[at] === 13) lineEnds++;
  if (lineEnds < MAX_EDGES) return;
  const lines = new Lines(file);
  let count = 0;
  for (let line = lines.nextFilled(); line !== null; line = lines.nextFilled()) {
    if (lines.number >= firstLine && (line.charCodeAt(0) >= 48 || !COMMENT.test(line))) checkGraphSize(0, ++count);
  }
}

export function writeEdgeList(graph: GraphLists, name: string): Written {
  checkNames(graph, "an edge list");
  const separator = separatorFor(name);
  function* rows(): Generator<string[]> {
    // A column of types, as Gephi writes it, is how an edge list says that it is undirected.
    yield graph.directed ? ["from", "to", "weight"] : ["from", "to", "weight", "type"];
    for (const cells of edgeRows(graph, separator))
      yield graph.directed || cells.length === 1 ? cells : [...cells, "undirected"];
  }
  return { files: [tableFile(name, rows(), graph.names, separator)] };
}

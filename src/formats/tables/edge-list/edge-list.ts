import { MAX_EDGES } from "../../../core/limits.ts";
import { checkGraphSize, GraphBuilder } from "../../../graph/builder.ts";
import { withRoom } from "../../../graph/columns.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import type { Written } from "../../format.ts";
import { type Contents, FileError, type InputFile, type ReadOptions } from "../../format.ts";
import { Direction, withDirections } from "../../io/directions.ts";
import { Lines } from "../../io/lines.ts";
import { Numbers } from "../../io/numbers.ts";
import { counted, LineTally, quoted } from "../../io/wording.ts";
import { cellOfName, checkNames, nameInCell, type Separator, separatorFor, tableFile } from "../cells.ts";
import { COMMENT, Rows } from "../rows.ts";
import { type Sample, sampleOf } from "../sample.ts";
import { type EdgeLayout, edgeLayoutOf, rowEndingInCost, rowWithSpacedNames } from "./layout.ts";
import { inNumberOrder, lookalikeNotes, withWholeNames } from "./node-names.ts";
import { beforeColon, isTwoWay, plainEdge, putsColonBeforeCost, rowWithArrowAsName } from "./notation.ts";

const EXAMPLE = 'Write an edge as "A B 4": from, to and cost.';

export function readEdgeList(file: InputFile, options: ReadOptions): Contents {
  const { lists, notes } = readEdges(file, options, false);
  return { scene: { world: lists }, notes };
}

/** A graph typed as lines of `A B 4`. A name alone on a line is a node, and an empty text is an empty graph. */
export function parseEdgeText(text: string, { directed }: { directed: boolean }): GraphLists {
  const file = { name: "The graph", bytes: new TextEncoder().encode(text) };
  return { ...readEdges(file, {}, true).lists, directed };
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

function readEdges(file: InputFile, options: ReadOptions, isTyped: boolean): { lists: GraphLists; notes: string[] } {
  const sample = sampleOf(file, false);
  const { separator } = sample.dialect;
  const layout = edgeLayoutOf(sample, isTyped);
  const { columns, counts } = layout;
  checkColumns(file, sample, layout);
  checkGraphSize(counts[0] ?? 0, counts[1] ?? 0);
  checkRowCount(file, layout.firstLine);

  const rows = new Rows(file, sample.dialect, options.onProgress).skipTo(layout.firstLine);
  const numbers = new Numbers(file.name, separator === ";");
  const graph = new GraphBuilder();
  const loneNodes = new LineTally();
  const hasColons = separator === " " && putsColonBeforeCost(sample.rows) && !hasQuotes(file);
  let directions: Uint8Array | null = null;
  for (let row = rows.next(); row; row = rows.next()) {
    const isLiteral = layout.isNamed || (row[1] === "=" && rows.text.includes('"="'));
    const cells = isLiteral ? row : plainEdge(hasColons ? beforeColon(row) : row);
    const from = cells[columns.from] ?? "";
    const to = cells[columns.to] ?? "";
    if (cells.length === columns.from + 1 && to === "" && !cells[columns.cost]) {
      if (isStrayEdge(from) && !rows.text.includes('"')) {
        throw rows.error("The row has another separator than the rest. Use the same one, or quote it if it is a name.");
      }
      graph.node(nameInCell(from, separator));
      loneNodes.add(rows.line);
      continue;
    }
    const fault = faultOfShape(cells, layout, separator);
    if (fault) throw rows.error(fault);
    const cost = columns.cost < 0 ? 1 : numbers.read(cells[columns.cost], rows.line);
    if (Number.isNaN(cost)) {
      const hint = separator === " " ? ", and put a name that holds spaces in quotes" : "";
      throw rows.error(
        `The cost ${quoted(cells[columns.cost])} is not a finite number. Give one such as 4 or 2.5${hint}.`,
      );
    }
    const tail = graph.node(nameInCell(from, separator));
    const head = graph.node(nameInCell(to, separator));
    const edge = graph.edge(tail, head, cost);
    if (cells !== row && isTwoWay(row)) graph.edge(head, tail, cost);
    if (columns.type >= 0 && cells[columns.type]?.toLowerCase() === "undirected") {
      directions = withRoom(directions ?? new Uint8Array(0), edge + 1);
      directions[edge] = Direction.both;
    }
  }
  if (graph.edgeCount === 0 && !isTyped && !(layout.isNamed && graph.nodeCount > 0) && !(counts[0] > 0))
    throw rows.error(`There are no edges. ${EXAMPLE}`, null);

  const notes = [...layout.notes, ...numbers.finish(), ...rows.notes(), ...loneNodes.notes("name", "without an edge")];
  if (counts.length > 0) {
    const promise = `the file begins by counting ${counted(counts[1], "edge")}`;
    if (graph.edgeCount < counts[1]) {
      throw rows.error(`The edges end after ${graph.edgeCount}, but ${promise}. Add the rest, or correct the count.`);
    }
    notes.push(graph.edgeCount > counts[1] ? `${promise}, but all were read` : "counts of nodes and edges at the top");
  }
  const written = graph.finish(true);
  const renamed = isTyped ? null : withWholeNames(written);
  const lists = inNumberOrder(renamed ?? written, counts[0] ?? 0);
  notes.push(...(renamed ? ["nodes named by their whole numbers, so 1.0 is 1"] : lookalikeNotes(lists.names)));
  if (!directions) return { lists, notes };
  return { lists: withDirections(lists, directions), notes: [...notes, "direction from column Type"] };
}

/** Refuses a list without a header whose rows would all read well, but not as they were meant. */
function checkColumns(file: InputFile, sample: Sample, layout: EdgeLayout): void {
  if (layout.isNamed) return;
  const costAsName = layout.columns.cost < 0 && rowEndingInCost(sample.rows);
  if (costAsName) throw new FileError(file.name, costAsName.line, `There is a cost but only one node. ${EXAMPLE}`);
  const arrowAsName = rowWithArrowAsName(sample.rows);
  if (arrowAsName && !hasQuotes(file))
    throw new FileError(file.name, arrowAsName.line, `The edge has an arrow but no cost. ${EXAMPLE}`);
  const spaced = sample.dialect.separator === " " && rowWithSpacedNames(sample.rows, layout);
  if (!spaced) return;
  const remedy = "Put a name that holds spaces in quotes, or name the columns in a header.";
  throw new FileError(file.name, spaced.line, `More than two words stand before the cost. ${remedy}`);
}

/** Whoever quotes names means them as they stand. */
function hasQuotes({ bytes }: InputFile): boolean {
  return bytes.includes(34);
}

/** Whether a lone name is rather an edge, written with another separator than the other rows. */
function isStrayEdge(name: string): boolean {
  return /^[^,;\t]+([,;\t])[^,;\t]+\1 ?-?[\d.,]+$|^\S+ +\S+ +-?[\d.]+$/.test(name);
}

function faultOfShape(cells: readonly string[], { columns, width }: EdgeLayout, separator: Separator): string | null {
  if (cells.length > width) {
    const held = separator === " " ? "spaces" : quoted(separator === "\t" ? "tab" : separator);
    return `The row has ${cells.length} cells where ${width} are expected. Put a name or number that holds ${held} in quotes.`;
  }
  const lacksName =
    separator === " " ? cells.length <= Math.max(columns.from, columns.to) : !cells[columns.from] || !cells[columns.to];
  if (lacksName) return `The row lacks the name of a node. ${EXAMPLE}`;
  if (columns.cost < 0 || cells[columns.cost]) return null;
  return `The edge from ${quoted(cells[columns.from])} to ${quoted(cells[columns.to])} has no cost. Give it a number.`;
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

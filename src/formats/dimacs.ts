import { checkGraphSize, GraphBuilder } from "../graph/builder.ts";
import type { GraphLists } from "../graph/lists.ts";
import type { Contents, InputFile, ReadOptions, TakeCompanion, Written } from "./format.ts";
import { upwardPositionOf } from "./io/directions.ts";
import { stemOf } from "./io/file-names.ts";
import { Lines } from "./io/lines.ts";
import { plainNumber } from "./io/numbers.ts";
import { textFile } from "./io/output.ts";
import { counted, quoted } from "./io/wording.ts";
import { splitCells } from "./tables/cells.ts";

/** DIMACS gives longitude and latitude in millionths of a degree. */
const PARTS_OF_A_DEGREE = 1e6;

/** A graph of the 9th DIMACS Implementation Challenge, with the coordinates of its nodes if they are given. */
export function readDimacs(file: InputFile, options: ReadOptions, companion: TakeCompanion): Contents {
  const lines = new Lines(file, options.onProgress);
  const problem = /^p sp (\d+) (\d+)$/i.exec(nextFields(lines)?.join(" ") ?? "");
  if (!problem) throw lines.error('A DIMACS graph begins, after any comments, with the line "p sp NODES ARCS".');
  const [nodes, declared] = [Number(problem[1]), Number(problem[2])];
  checkGraphSize(nodes, declared);

  const graph = new GraphBuilder();
  for (let fields = nextFields(lines); fields; fields = nextFields(lines)) {
    checkKind(fields, "a", "a FROM TO COST", lines);
    graph.edge(nodeIn(fields[1], nodes, lines), nodeIn(fields[2], nodes, lines), finiteIn(fields[3], lines));
  }
  const arcs = graph.edgeCount;
  const promise = `the "p" line counts ${counted(declared, "arc")}`;
  if (arcs < declared)
    throw lines.error(`The arcs end after ${arcs}, but ${promise}. Add the rest, or correct the count.`);

  const coordinates = companion(`${stemOf(file.name)}.co`);
  const names = numberedNames(nodes);
  const lists = { ...graph.finish(true), names, positions: coordinates ? readCoordinates(coordinates, nodes) : null };
  const notes = arcs > declared ? [`${promise}, but all were read`] : [];
  if (coordinates) notes.push(`positions from ${coordinates.name}`);
  return { scene: { world: lists }, notes };
}

export function numberedNames(nodes: number): string[] {
  return Array.from({ length: nodes }, (_, node) => String(node + 1));
}

function readCoordinates(file: InputFile, nodes: number): Float64Array {
  const lines = new Lines(file);
  const positions = new Float64Array(2 * nodes).fill(Number.NaN);
  for (let fields = nextFields(lines); fields; fields = nextFields(lines)) {
    if (fields[0].toLowerCase() === "p") {
      if (plainNumber(fields[fields.length - 1]) === nodes) continue;
      throw lines.error(
        `The graph has ${counted(nodes, "node")}, but this line counts otherwise. Use the graph's own .co file.`,
      );
    }
    checkKind(fields, "v", "v NODE X Y", lines);
    const node = nodeIn(fields[1], nodes, lines);
    positions[2 * node] = finiteIn(fields[2], lines);
    // The file's y is latitude, which grows upward.
    positions[2 * node + 1] = 0 - finiteIn(fields[3], lines);
  }
  return positions;
}

function nextFields(lines: Lines): string[] | null {
  for (let line = lines.nextFilled(); line !== null; line = lines.nextFilled()) {
    if (!"cC#%".includes(line[0])) return splitCells(line, " ") ?? [line];
  }
  return null;
}

function checkKind(fields: readonly string[], letter: string, shape: string, lines: Lines): void {
  if (fields.length === 4 && (fields[0] === letter || fields[0] === letter.toUpperCase())) return;
  throw lines.error(`${quoted(fields.join(" "))} is neither "${shape}" nor a comment, which begins with "c".`);
}

export function nodeIn(field: string, nodes: number, lines: Lines): number {
  const number = plainNumber(field);
  if (Number.isInteger(number) && number >= 1 && number <= nodes) return number - 1;
  throw lines.error(`${quoted(field)} is not a node. The nodes are numbered from 1 to ${nodes}.`);
}

export function finiteIn(field: string, lines: Lines): number {
  const value = plainNumber(field);
  if (Number.isNaN(value)) throw lines.error(`${quoted(field)} is not a finite number. Give one such as 4 or 2.5.`);
  return value;
}

export function writeDimacs(graph: GraphLists, fileName: string): Written {
  const { names, from, to, weight, directed, positions } = graph;
  const numbers = numbersOf(names);
  const isRenamed = names.some((name, node) => name !== String(numbers[node]));
  const hasReturn = (edge: number): boolean => !directed && from[edge] !== to[edge];
  function* arcs(): Generator<string> {
    yield `p sp ${names.length} ${from.reduce((count, _, edge) => count + (hasReturn(edge) ? 2 : 1), 0)}`;
    if (isRenamed)
      for (const [node, name] of names.entries()) yield `c node ${numbers[node]} is ${JSON.stringify(name)}`;
    for (let edge = 0; edge < from.length; edge++) {
      yield `a ${numbers[from[edge]]} ${numbers[to[edge]]} ${weight[edge]}`;
      if (hasReturn(edge)) yield `a ${numbers[to[edge]]} ${numbers[from[edge]]} ${weight[edge]}`;
    }
  }
  function* coordinates(): Generator<string> {
    yield `p aux sp co ${names.length}`;
    for (let node = 0; node < names.length; node++) {
      const position = upwardPositionOf(graph, node)?.map((at) =>
        graph.streets ? Math.round(at * PARTS_OF_A_DEGREE) : at,
      );
      if (position) yield `v ${numbers[node]} ${position.join(" ")}`;
    }
  }
  const files = [textFile(fileName, arcs())];
  if (positions) files.push(textFile(`${stemOf(fileName)}.co`, coordinates()));
  const warnings = [];
  if (isRenamed)
    warnings.push(`The names are not kept: nodes are numbered, ${quoted(names[0])} as 1, and comments list the rest.`);
  if (!directed) warnings.push("Each undirected edge becomes two arcs.");
  if (!weight.every(Number.isInteger))
    warnings.push("Some costs are fractions, which other readers of DIMACS may refuse.");
  return { files, warnings };
}

/** Nodes already named 1 to n keep their numbers, in whatever order they stand. */
function numbersOf(names: readonly string[]): Int32Array {
  const isNumbered = names.every((name) => /^[1-9]\d*$/.test(name) && Number(name) <= names.length);
  return Int32Array.from(names, (name, node) => (isNumbered ? Number(name) : node + 1));
}

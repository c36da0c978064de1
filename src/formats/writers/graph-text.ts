import type { GraphLists } from "../../graph/lists.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Writing } from "../format.ts";
import { textFile } from "../io/output.ts";
import { quoted } from "../io/wording.ts";
import { lossesOf, openGraphOf } from "./losses.ts";

/** DIMACS gives longitude and latitude in millionths of a degree. */
const PARTS_OF_A_DEGREE = 1e6;

export function writeDot(scene: Scene, fileName: string): Writing {
  const graph = openGraphOf(scene, "a DOT file");
  const { names, from, to, weight, directed } = graph;
  const ids = names.map(idOf);
  function* lines(): Generator<string> {
    yield `${directed ? "digraph" : "graph"} ${idOf(scene.name)} {`;
    for (const [node, id] of ids.entries()) {
      const position = upwardPositionOf(graph, node);
      yield position ? `  ${id} [pos="${position.join(",")}!"];` : `  ${id};`;
    }
    for (let edge = 0; edge < from.length; edge++) {
      const cost = `"${weight[edge]}"`;
      yield `  ${ids[from[edge]]} ${directed ? "->" : "--"} ${ids[to[edge]]} [weight=${cost}, label=${cost}];`;
    }
    yield "}";
  }
  return { files: [textFile(fileName, lines())], warnings: lossesOf(scene, { positions: true }) };
}

export function writeDimacs(scene: Scene, fileName: string): Writing {
  const graph = openGraphOf(scene, "a DIMACS graph");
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
  if (positions) files.push(textFile(`${fileName.replace(/\.gr$/i, "")}.co`, coordinates()));
  const warnings = lossesOf(scene, { positions: true });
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

/** Always in quotes, so that no name is a keyword or HTML. */
function idOf(name: string): string {
  return `"${name.replace(/["\\]/g, "\\$&")}"`;
}

/** Both formats have y growing upward, as latitude already does. */
function upwardPositionOf({ positions, streets }: GraphLists, node: number): number[] | null {
  if (!positions || Number.isNaN(positions[2 * node])) return null;
  return [positions[2 * node], streets ? positions[2 * node + 1] : -positions[2 * node + 1]];
}

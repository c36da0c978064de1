import { InputError } from "../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import type { GraphLists } from "../../graph/lists.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Writing } from "../format.ts";
import { extensionOf } from "../io/file-names.ts";
import { textFile } from "../io/output.ts";
import { counted } from "../io/wording.ts";
import { cellOfName, markFor, type Separator, separatorFor } from "../tables/cells.ts";
import { edgeRows } from "../tables/edge-list/edge-list.ts";
import { KEEP_ALL, lossesOf, openGraphOf } from "./losses.ts";

export function writeEdgeList(scene: Scene, fileName: string): Writing {
  const graph = namedGraphOf(scene, "an edge list");
  const separator = separatorFor(extensionOf(fileName));
  function* rows(): Generator<string[]> {
    // A column of types, as Gephi writes it, is how an edge list says that it is undirected.
    yield graph.directed ? ["from", "to", "weight"] : ["from", "to", "weight", "type"];
    for (const cells of edgeRows(graph, separator))
      yield graph.directed || cells.length === 1 ? cells : [...cells, "undirected"];
  }
  return { files: [textFile(fileName, linesOf(rows(), graph, separator))], warnings: lossesOf(scene, {}) };
}

export function writeAdjacencyMatrix(scene: Scene, fileName: string): Writing {
  const graph = namedGraphOf(scene, "an adjacency matrix");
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
  const holds = (value: number): boolean =>
    costs.some((row, tail) => row.some((cost, head) => cost === value && head !== tail));
  if (holds(0) && !holds(Infinity)) {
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
  const warnings = lossesOf(scene, {});
  if (dropped > 0)
    warnings.push(`The matrix leaves out ${counted(dropped, "edge")}: dearer parallel ones, and loops that cost 0.`);
  return { files: [textFile(fileName, linesOf(rows(), graph, separator))], warnings };
}

function namedGraphOf(scene: Scene, format: string): GraphLists {
  const graph = openGraphOf(scene, format);
  if (graph.names.length === 0) throw new InputError(`The graph is empty, and ${format} needs a node. ${KEEP_ALL}`);
  if (graph.names.includes(""))
    throw new InputError(`A node has no name, and ${format} needs one. Name it, or write .dot.`);
  return graph;
}

function* linesOf(rows: Iterable<string[]>, { names }: GraphLists, separator: Separator): Generator<string> {
  let mark = separator === " " ? "" : markFor(names);
  for (const cells of rows) {
    yield mark + cells.join(separator);
    mark = "";
  }
}

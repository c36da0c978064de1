import { GraphBuilder } from "../../graph/builder.ts";
import { finiteIn } from "../dimacs.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { Lines, topLines } from "../io/lines.ts";
import { isNumber } from "../io/numbers.ts";
import { inNumberOrder } from "../tables/edge-list/node-names.ts";

/** `# NODE`, or a neighbour and any cost. */
const LINE = /^(?:# +([^\s#]+)|([^\s#,;]+)(?:\s+([-+.\de]+))?)$/i;

/** Known by several nodes that head lists, of which one is also a neighbour. "maybe" where a board could be written so. */
export function isLgl(file: InputFile): boolean | "maybe" {
  const lines = topLines(file).map((line) => LINE.exec(line.trim()));
  if (!lines[0]?.[1] || !lines.every((line) => line !== null)) return false;
  const nodes = lines.flatMap(([, node]) => node ?? []);
  const neighbours = lines.flatMap(([, , neighbour]) => neighbour ?? []);
  const areNumbered = neighbours.length > 0 && [...nodes, ...neighbours].every((name) => /^\d+$/.test(name));
  if (nodes.length < 2 || new Set(nodes).size < nodes.length) return false;
  if (!areNumbered) return nodes.some((node) => neighbours.includes(node) && /[\p{L}\d]/u.test(node));
  return lines.every(([, node, , cost]) => node || isNumber(cost ?? "")) ? "maybe" : true;
}

/** The Large Graph Layout format, as igraph writes it. Each edge is listed once, and runs both ways. */
export function readLgl(file: InputFile, options: ReadOptions): Contents {
  const lines = new Lines(file, options.onProgress);
  const graph = new GraphBuilder();
  let from = -1;
  for (let line = lines.nextFilled(); line !== null; line = lines.nextFilled()) {
    const [, node, neighbour, cost = "1"] = LINE.exec(line) ?? [];
    if (node) from = graph.node(node);
    else if (neighbour && from >= 0) graph.edge(from, graph.node(neighbour), finiteIn(cost, lines));
    else
      throw lines.error('LGL has "# NODE", and under it a line of "NEIGHBOUR COST" for each edge. Correct the line.');
  }
  if (from < 0) throw lines.error('There are no nodes. LGL begins with "# NODE".', null);
  return { scene: { world: inNumberOrder(graph.finish(false), 0) }, notes: [] };
}

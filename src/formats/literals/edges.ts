import type { AttributedGraph } from "../io/attributed-graph.ts";
import { Direction } from "../io/directions.ts";
import { BARE } from "../io/edge-costs.ts";
import { costRank, endColumns } from "../io/headings.ts";
import { estimateAmong } from "../io/node-estimates.ts";
import type { Literal, Literals } from "./literals.ts";

const HOLDERS = ["attributes", "metadata", "data", "properties"];

/** Gives an edge what was written for it: a cost by itself, or its attributes other than those that name its ends. */
export function describeEdge(graph: AttributedGraph, edge: number, data: Literal, line: number): void {
  if (!(data instanceof Map)) graph.costs.read(edge, BARE, textOf(data) || "…", line);
  else
    for (const [name, value] of data) {
      if (value instanceof Map) describeParts(graph, edge, name, value, line);
      if (name !== BARE) graph.costs.read(edge, name, textOf(value), line);
    }
}

/** graphology and others keep an edge's attributes apart. Any other part, such as a style, counts only if it names a cost. */
function describeParts(
  graph: AttributedGraph,
  edge: number,
  holder: string,
  parts: Map<string, Literal>,
  line: number,
): void {
  if (HOLDERS.includes(holder)) describeEdge(graph, edge, parts, line);
  else
    for (const [name, value] of parts)
      if (costRank(name) < Infinity) graph.costs.read(edge, `${holder}.${name}`, textOf(value), line);
}

/** Adds edges that are written as records with a source and a target, or as tuples that begin with them. */
export class EdgeReader {
  /** The keys of the ends in the last record. Looking for them in each would take most of the time. */
  private ends = ["source", "target"];
  /** NetworkX prints a multigraph's edges with the key of each where another graph has the cost. */
  private readonly hasKeys: boolean;

  constructor(
    private readonly source: Literals,
    private readonly graph: AttributedGraph,
  ) {
    this.hasKeys = source.opening.endsWith("MultiEdgeView(");
  }

  add(item: Literal): void {
    const { source, graph } = this;
    if (Array.isArray(item) && item.length > 1 && item.length <= (item.at(-1) instanceof Map ? 4 : 3)) {
      const edge = graph.join(source.name(item[0]), source.name(item[1]));
      if (item.length > 2 && !this.hasKeys) describeEdge(graph, edge, item[item.length - 1], source.line);
      return;
    }
    const record = unwrapped(item);
    if (record && !this.ends.every((key) => record.has(key))) {
      const keys = [...record.keys()];
      this.ends = endColumns(keys, true)?.map((at) => keys[at]) ?? [];
    }
    if (!record || this.ends.length === 0)
      throw source.error(
        'This is not an edge. Write one as {"source": "A", "target": "B", "weight": 4} or ["A", "B", 4].',
      );
    // Once d3 has run, a link holds its nodes whole.
    const [from, to] = this.ends.map((key) => source.name(idOf(record.get(key))));
    for (const key of this.ends) record.delete(key);
    const edge = graph.join(from, to);
    const isDirected = flagIn(record.get("directed"));
    if (isDirected !== undefined) graph.direct(edge, isDirected ? Direction.forward : Direction.both);
    if (flagIn(record.get("undirected") ?? record.get("bidirectional"))) graph.direct(edge, Direction.both);
    describeEdge(graph, edge, record, source.line);
  }
}

/** A node's id, whether the node is a record or only that. */
export function idOf(node: Literal | undefined): Literal | undefined {
  const record = unwrapped(node);
  if (!record) return node;
  const keys = record.has("id") ? ["id"] : [...record.keys()];
  const [key] = ["id", "key", "name", "label"].flatMap((name) => keys.filter((own) => own.toLowerCase() === name));
  return record.get(key);
}

/** A node's `h`, from its record or from the part of that which holds its attributes. */
export function estimateIn(node: Literal | undefined): string | undefined {
  if (!(node instanceof Map)) return undefined;
  const records = [node, ...HOLDERS.map((holder) => node.get(holder))];
  const [estimate] = records
    .map((record) => (record instanceof Map ? estimateAmong(record) : undefined))
    .filter((value) => value !== undefined);
  return estimate === undefined ? undefined : textOf(estimate);
}

export function flagIn(value: Literal | undefined): boolean | undefined {
  return typeof value === "string" && /^(true|false|[01])$/i.test(value) ? /^[t1]/i.test(value) : undefined;
}

/** Cytoscape keeps a node's or an edge's fields under `data`. */
function unwrapped(item: Literal | undefined): Map<string, Literal> | undefined {
  if (!(item instanceof Map)) return undefined;
  const data = item.get("data");
  return data instanceof Map && !item.has("source") && !item.has("id") && !item.has("from") ? data : item;
}

function textOf(value: Literal): string {
  return typeof value === "string" ? value.trim() : "…";
}

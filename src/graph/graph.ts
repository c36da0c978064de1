import { CostRange } from "../core/cost-range.ts";
import { InputError } from "../core/errors.ts";
import { checkOptionNames } from "../core/option-names.ts";
import { Adjacency } from "./adjacency.ts";
import { GraphBuilder } from "./builder.ts";
import { likenessOf } from "./likeness.ts";
import type { GraphLists } from "./lists.ts";

export type Edge = readonly [from: string, to: string, weight: number];

export interface GraphOptions {
  /** True unless set. */
  readonly directed?: boolean;
  /** Nodes to include even if no edge touches them. */
  readonly nodes?: Iterable<string>;
  /** Where nodes lie, by name. With a position for every node, A* has something to aim by. */
  readonly positions?: Readonly<Record<string, { readonly x: number; readonly y: number }>>;
}

/** Named nodes and weighted edges, which may be parallel, loops, zero or negative. It never changes once made. */
export class Graph {
  readonly directed: boolean;
  /** @internal */
  readonly lists: GraphLists;
  /** @internal */
  readonly adjacency: Adjacency;
  private frozenNames: readonly string[] | undefined;
  private nodeByName: Map<string, number> | undefined;
  private range: CostRange | undefined;

  /** @internal */
  constructor(lists: GraphLists) {
    this.lists = lists;
    this.directed = lists.directed;
    this.adjacency = new Adjacency(lists);
  }

  /** A frozen copy, since sorting the graph's own list would rename its nodes. */
  get names(): readonly string[] {
    this.frozenNames ??= Object.freeze([...this.lists.names]);
    return this.frozenNames;
  }

  static fromEdges(edges: Iterable<Edge>, options: GraphOptions = {}): Graph {
    if (typeof edges?.[Symbol.iterator] !== "function") {
      throw new InputError("The edges are not a list. Give [[from, to, cost], …].");
    }
    checkOptionNames(options, ["directed", "nodes", "positions"]);
    const builder = new GraphBuilder();
    for (const name of options.nodes ?? []) builder.node(checkedName(name));
    for (const edge of edges) {
      if (!Array.isArray(edge)) throw new InputError(`${JSON.stringify(edge)} is not an edge. Give [from, to, cost].`);
      const [from, to, weight] = edge;
      if (!Number.isFinite(weight)) {
        const shown = typeof weight === "string" ? `the text "${weight}"` : weight;
        throw new InputError(`The cost of the edge from ${from} to ${to} is ${shown}. Give a finite number.`);
      }
      builder.edge(builder.node(checkedName(from)), builder.node(checkedName(to)), weight);
    }
    const lists = builder.finish(options.directed ?? true);
    return new Graph({ ...lists, positions: options.positions ? positionsOf(lists.names, options.positions) : null });
  }

  /** @internal */
  costRange(): CostRange {
    if (this.range) return this.range;
    const { weight } = this.adjacency;
    const range = new CostRange();
    for (let arc = 0; arc < weight.length; arc++) range.add(weight[arc]);
    this.range = range;
    return range;
  }

  /** @internal Throws unless the graph has a node of this name. */
  nodeNamed(name: string): number {
    if (!this.nodeByName) {
      this.nodeByName = new Map();
      for (const [node, known] of this.lists.names.entries()) this.nodeByName.set(known, node);
    }
    const text = String(name);
    // An accent can be stored in two ways, and a keyboard gives only one.
    const node =
      this.nodeByName.get(text) ??
      this.nodeByName.get(text.normalize("NFC")) ??
      this.nodeByName.get(text.normalize("NFD"));
    if (node !== undefined) return node;
    const likeness = likenessOf(text);
    const meant = this.lists.names.find((known) => likenessOf(known) === likeness);
    if (meant !== undefined)
      throw new InputError(`The graph has no node ${JSON.stringify(name)}. Did you mean "${meant}"?`);
    const examples = this.lists.names.slice(0, 5).map((known) => `"${known}"`);
    const remedy = examples.length > 0 ? `Give the name of one, such as ${examples.join(", ")}.` : "It is empty.";
    throw new InputError(`The graph has no node ${JSON.stringify(name)}. ${remedy}`);
  }
}

/** Objects would all become the one node "[object Object]". */
function checkedName(name: unknown): string {
  if (typeof name === "string" || typeof name === "number" || typeof name === "bigint") return String(name);
  throw new InputError(`${JSON.stringify(name)} is not the name of a node. Give a string.`);
}

function positionsOf(names: readonly string[], given: NonNullable<GraphOptions["positions"]>): Float64Array {
  const positions = new Float64Array(2 * names.length).fill(Number.NaN);
  names.forEach((name, node) => {
    if (!Object.hasOwn(given, name)) return;
    const { x, y } = given[name];
    if (!Number.isFinite(x) || !Number.isFinite(y)) {
      throw new InputError(`The position of ${name} is ${x},${y}. Give finite numbers as { x, y }.`);
    }
    positions.set([x, y], 2 * node);
  });
  return positions;
}

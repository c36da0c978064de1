import type { CostRange } from "../core/cost-range.ts";
import { InputError } from "../core/errors.ts";
import { type Estimate, METRICS } from "../core/estimate.ts";
import { badOption, checkOptionNames, shown } from "../core/option-names.ts";
import { GraphBuilder } from "./builder.ts";
import { likenessOf } from "./likeness.ts";
import type { GraphLists } from "./lists.ts";
import { nearestNode } from "./nearest.ts";
import { GraphNetwork } from "./network.ts";
import { obstacleBetween } from "./unreachable.ts";

export type Edge = readonly [from: string, to: string, weight: number];

export interface GraphOptions {
  /** True unless set. */
  readonly directed?: boolean;
  /** Nodes to include even if no edge touches them. */
  readonly nodes?: Iterable<string>;
  /** Where nodes lie, by name. With a position for every node, A* has something to aim by. */
  readonly positions?: Readonly<Record<string, { readonly x: number; readonly y: number }>>;
}

const OBSTACLES = {
  closed: "closed edges block every way there",
  direction: "every way there goes against the direction of an edge",
  apart: "the start and the end lie in separate parts of the graph",
};

/** Named nodes and weighted edges, which may be parallel, loops, zero or negative. It never changes once made. */
export class Graph {
  readonly directed: boolean;
  /** @internal */
  readonly lists: GraphLists;
  /** @internal */
  readonly revision = 0;
  /** @internal */
  readonly nodeCount: number;
  private readonly network: GraphNetwork;
  private frozenNames: readonly string[] | undefined;
  private nodeByName: Map<string, number> | undefined;

  /** Not to be called: use `Graph.fromEdges`. */
  constructor(useFromEdges: never);
  /** @internal */
  constructor(lists: GraphLists);
  constructor(lists: GraphLists) {
    if (!(lists?.closed instanceof Uint8Array)) throw new InputError("Make a graph with Graph.fromEdges(edges).");
    this.lists = lists;
    this.directed = lists.directed;
    this.nodeCount = lists.names.length;
    this.network = new GraphNetwork(this);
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
    const nodes = options.nodes ?? [];
    if (typeof nodes[Symbol.iterator] !== "function") throw badOption("nodes", nodes, "Give a list of names.");
    if (options.positions instanceof Map) {
      throw badOption("positions", options.positions, "Give an object: Object.fromEntries(positions).");
    }
    for (const name of nodes) builder.node(checkedName(name));
    for (const edge of edges) {
      if (!Array.isArray(edge)) throw new InputError(`${shown(edge)} is not an edge. Give [from, to, cost].`);
      const [from, to, weight] = [checkedName(edge[0]), checkedName(edge[1]), edge[2]];
      if (!Number.isFinite(weight)) {
        const given = `${typeof weight === "string" ? "the text " : ""}${shown(weight)}`;
        throw new InputError(`The cost of the edge from ${from} to ${to} is ${given}. Give a finite number.`);
      }
      builder.edge(builder.node(from), builder.node(to), weight);
    }
    const lists = builder.finish(options.directed ?? true);
    return new Graph({ ...lists, positions: options.positions ? positionsOf(lists.names, options.positions) : null });
  }

  /** On a street map, x is the longitude and y the latitude. Undefined for a node that has no position. */
  positionOf(name: string): { x: number; y: number } | undefined {
    const node = this.nodeOf(name);
    const [x, y] = this.lists.positions?.subarray(2 * node, 2 * node + 2) ?? [];
    return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
  }

  /** The name of the node nearest to a position. On a street map it is the one that a click there would choose. */
  nearest(position: { readonly x: number; readonly y: number }): string {
    if (!Number.isFinite(position?.x) || !Number.isFinite(position.y)) {
      throw new InputError(`${shown(position)} is not a position. Give finite numbers as { x, y }.`);
    }
    return this.lists.names[this.nodeNear(position.x, position.y)];
  }

  /** Every edge but the closed ones, as `fromEdges` takes them. An undirected edge comes once. */
  *edges(): IterableIterator<[from: string, to: string, cost: number]> {
    const { names, from, to, weight, closed } = this.lists;
    for (let edge = 0; edge < from.length; edge++) {
      if (!closed[edge]) yield [names[from[edge]], names[to[edge]], weight[edge]];
    }
  }

  /** @internal */
  nodeNear(x: number, y: number): number {
    return nearestNode(this.lists, x, y);
  }

  /** @internal */
  networkFor(): GraphNetwork {
    return this.network;
  }

  /** @internal How far apart two nodes lie, given all the positions. */
  gapBy(metric: keyof typeof METRICS, at: Float64Array): Estimate["gap"] {
    const length = METRICS[metric];
    return (node, end) => length(Math.abs(at[2 * node] - at[2 * end]), Math.abs(at[2 * node + 1] - at[2 * end + 1]));
  }

  /** @internal */
  costRange(): CostRange {
    return this.network.costs();
  }

  /** @internal */
  isOpen(): boolean {
    return true;
  }

  /** @internal */
  whyUnreachable(start: number, end: number): string {
    return OBSTACLES[obstacleBetween(this.lists, start, end).kind];
  }

  /** @internal */
  placeOf(node: number): string {
    return this.lists.names[node];
  }

  /** @internal */
  nameOf(node: number): string {
    return this.lists.names[node];
  }

  /** @internal */
  nodeOf(name: string): number {
    if (!this.nodeByName) {
      this.nodeByName = new Map();
      for (const [node, known] of this.lists.names.entries()) this.nodeByName.set(known, node);
    }
    const text = checkedName(name);
    // An accent can be stored in two ways, and a keyboard gives only one.
    const node =
      this.nodeByName.get(text) ??
      this.nodeByName.get(text.normalize("NFC")) ??
      this.nodeByName.get(text.normalize("NFD"));
    if (node !== undefined) return node;
    const likeness = likenessOf(text);
    const meant = this.lists.names.find((known) => likenessOf(known) === likeness);
    if (meant !== undefined)
      throw new InputError(`The graph has no node ${JSON.stringify(text)}. Did you mean "${meant}"?`);
    const examples = this.lists.names.slice(0, 5).map((known) => `"${known}"`);
    const remedy = examples.length > 0 ? `Give the name of one, such as ${examples.join(", ")}.` : "It is empty.";
    throw new InputError(`The graph has no node ${JSON.stringify(text)}. ${remedy}`);
  }
}

/** Objects would all become the one node "[object Object]". */
function checkedName(name: unknown): string {
  if (typeof name === "string" || typeof name === "number" || typeof name === "bigint") return String(name);
  throw new InputError(`${shown(name)} is not the name of a node. Give a string.`);
}

function positionsOf(names: readonly string[], given: NonNullable<GraphOptions["positions"]>): Float64Array {
  const positions = new Float64Array(2 * names.length).fill(Number.NaN);
  names.forEach((name, node) => {
    if (!Object.hasOwn(given, name)) return;
    const { x, y } = given[name] ?? {};
    if (!Number.isFinite(x) || !Number.isFinite(y)) {
      throw new InputError(`The position of ${name} is ${shown(x)},${shown(y)}. Give finite numbers as { x, y }.`);
    }
    positions.set([x, y], 2 * node);
  });
  return positions;
}

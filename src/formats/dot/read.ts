// The DOT libraries build a syntax tree hundreds of times the size of the file. This parser builds only the graph.
import { withRoom } from "../../graph/columns.ts";
import { sceneOf } from "../../scene/scene.ts";
import { stemOf } from "../file-names.ts";
import type { InputFile, Reading, ReadOptions } from "../format.ts";
import { MAX_DEPTH, TOO_DEEP } from "../nesting.ts";
import { Numbers, plainNumber } from "../text/numbers.ts";
import { Way } from "../ways.ts";
import { quoted } from "../wording.ts";
import { type Attributes, DotGraph } from "./dot-graph.ts";
import { Tokens } from "./tokens.ts";

const MAX_NAMED_SUBGRAPHS = 100_000;
const WAYS = new Map(Object.entries({ forward: Way.forward, back: Way.back, both: Way.both, none: Way.both }));

/** A stretch of the log of nodes named so far. */
type Span = readonly [start: number, end: number];

/** A graph or subgraph. A named one can be opened again, and then still has its nodes and its defaults. */
interface Scope {
  edgeDefaults: Attributes;
  readonly spans: Span[];
}

export function readDot(file: InputFile, options: ReadOptions): Reading {
  const tokens = new Tokens(file, options.onProgress);
  const strict = tokens.accept("strict");
  const directed = tokens.accept("digraph");
  if (!directed) tokens.expect("graph", '"graph" or "digraph"');
  const name = tokens.kind === "id" ? tokens.id("a name") : "";
  const graph = new DotGraph(directed, strict);
  const numbers = new Numbers(file.name);
  new Parser(tokens, graph, numbers).block({ edgeDefaults: {}, spans: [] }, {}, 0);
  tokens.accept(";");
  if (tokens.kind !== "end") throw tokens.error("More follows the graph's closing brace. Keep one graph to a file.");
  const numberNotes = numbers.finish();
  const { lists, notes } = graph.finish();
  return { scene: sceneOf(name.length > 1 ? name : stemOf(file.name), lists), notes: [...notes, ...numberNotes] };
}

class Parser {
  private readonly tokens: Tokens;
  private readonly graph: DotGraph;
  private readonly numbers: Numbers;
  private readonly subgraphs = new Map<string, Scope>();
  /** Every node named inside a subgraph, in order, so that a subgraph's nodes are a few spans of it. */
  private log: Int32Array = new Int32Array(16);
  private logged = 0;
  /** A stack of the edges whose statements have yet to reach their attributes. */
  private pending: Int32Array = new Int32Array(16);
  private pendingCount = 0;

  constructor(tokens: Tokens, graph: DotGraph, numbers: Numbers) {
    this.tokens = tokens;
    this.graph = graph;
    this.numbers = numbers;
  }

  block(scope: Scope, inherited: Attributes, depth: number): void {
    const { tokens } = this;
    if (depth > MAX_DEPTH) throw tokens.error(TOO_DEEP);
    const start = this.logged;
    let defaults = { ...inherited, ...scope.edgeDefaults };
    tokens.expect("{");
    while (!tokens.accept("}")) {
      if (tokens.accept("edge")) {
        scope.edgeDefaults = { ...scope.edgeDefaults, ...this.attributes(true) };
        defaults = { ...inherited, ...scope.edgeDefaults };
      } else if (tokens.accept("node") || tokens.accept("graph")) this.attributes(false);
      else if (!tokens.accept(";")) this.statement(defaults, depth);
    }
    if (this.logged > start) scope.spans.push([start, this.logged]);
  }

  private statement(defaults: Attributes, depth: number): void {
    const { tokens, graph } = this;
    const base = this.pendingCount;
    const first = this.end(defaults, depth, '"}" or a statement');
    let tails = first;
    while (tokens.kind === "->" || tokens.kind === "--") {
      const arrow = graph.directed ? "->" : "--";
      if (!tokens.accept(arrow)) {
        throw tokens.error(
          `Edges in a ${graph.directed ? "digraph" : "graph"} are written with ${arrow}, not ${tokens.kind}.`,
        );
      }
      const heads = this.end(defaults, depth, "a node");
      this.join(tails, heads, defaults);
      tails = heads;
    }
    if (tokens.kind === "[") {
      const attributes = this.attributes(tails !== first);
      if (tails === first && Array.isArray(first)) for (const node of first) graph.describeNode(node, attributes);
      for (let at = base; at < this.pendingCount; at++) graph.describeEdge(this.pending[at], attributes);
    }
    this.pendingCount = base;
  }

  /** One end of an edge: a subgraph, or nodes with commas between. The graph's own `name = value` has no nodes. */
  private end(defaults: Attributes, depth: number, wanted: string): number[] | Scope {
    const { tokens } = this;
    if (tokens.kind === "{" || tokens.kind === "subgraph") return this.subgraph(defaults, depth);
    const nodes: number[] = [];
    do {
      const name = tokens.id(wanted);
      if (tokens.accept("=")) {
        tokens.id("a value");
        return nodes;
      }
      while (tokens.accept(":")) tokens.id("a port");
      const node = this.graph.node(name);
      if (nodes.push(node) > MAX_NAMED_SUBGRAPHS)
        throw tokens.error("A list has more nodes than the limit of 100,000.");
      if (depth === 0) continue;
      this.log = withRoom(this.log, this.logged + 1);
      this.log[this.logged++] = node;
    } while (tokens.accept(","));
    return nodes;
  }

  private subgraph(defaults: Attributes, depth: number): Scope {
    const { tokens, subgraphs } = this;
    const name = tokens.accept("subgraph") && tokens.kind === "id" ? tokens.id("a name") : null;
    const scope = (name === null ? undefined : subgraphs.get(name)) ?? { edgeDefaults: {}, spans: [] };
    if (name !== null) subgraphs.set(name, scope);
    if (subgraphs.size > MAX_NAMED_SUBGRAPHS || scope.spans.length > MAX_DEPTH) {
      throw tokens.error("The subgraphs pass the limit of 100,000 names, each opened up to 100 times.");
    }
    if (name === null || tokens.kind === "{") this.block(scope, defaults, depth + 1);
    return scope;
  }

  private join(tailEnd: number[] | Scope, headEnd: number[] | Scope, defaults: Attributes): void {
    if (isEmpty(tailEnd) || isEmpty(headEnd)) return;
    const tails = this.nodesOf(tailEnd);
    const heads = this.nodesOf(headEnd);
    this.graph.reserve(tails.length * heads.length);
    this.pending = withRoom(this.pending, this.pendingCount + tails.length * heads.length);
    for (let tail = 0; tail < tails.length; tail++) {
      for (let head = 0; head < heads.length; head++) {
        this.pending[this.pendingCount++] = this.graph.edge(tails[tail], heads[head], defaults);
      }
    }
  }

  private nodesOf(end: number[] | Scope): ArrayLike<number> {
    if (Array.isArray(end)) return end;
    const named = new Int32Array(end.spans.reduce((sum, [start, stop]) => sum + stop - start, 0));
    let filled = 0;
    for (const [start, stop] of end.spans) {
      named.set(this.log.subarray(start, stop), filled);
      filled += stop - start;
    }
    return named.sort().filter((node, at) => at === 0 || node !== named[at - 1]);
  }

  private attributes(ofEdge: boolean): Attributes {
    const { tokens } = this;
    const attributes: Attributes = {};
    tokens.expect("[");
    do {
      while (!tokens.accept("]")) {
        if (tokens.accept(",") || tokens.accept(";")) continue;
        const key = tokens.id('"]" or an attribute').toLowerCase();
        if (!tokens.accept("=")) continue;
        const { line } = tokens;
        const value = tokens.id("a value").trim();
        if (ofEdge) this.setOnEdge(attributes, key, value, line);
        else if (key === "pos") attributes.position = this.positionIn(value, line);
      }
    } while (tokens.accept("["));
    return attributes;
  }

  private setOnEdge(attributes: Attributes, key: string, value: string, line: number): void {
    if (key === "label") attributes.label = this.numbers.read(value, line);
    if (key === "dir" && WAYS.has(value.toLowerCase())) attributes.way = WAYS.get(value.toLowerCase());
    if (key !== "weight" || value === "") return;
    attributes.weight = this.numbers.read(value, line);
    if (!Number.isNaN(attributes.weight)) return;
    throw this.tokens.error(`The weight ${quoted(value)} is not a finite number. Give one such as 4 or 2.5.`, line);
  }

  private positionIn(value: string, line: number): Attributes["position"] {
    if (value === "") return undefined;
    const [x, y] = value
      .replace(/^[([]|[!)\]]$/g, "")
      .split(",", 2)
      .map((part) => plainNumber(part.trim()));
    if (Number.isFinite(x) && Number.isFinite(y)) return [x, y];
    throw this.tokens.error(`The position ${quoted(value)} is not two numbers. Write it as pos="3,4".`, line);
  }
}

function isEmpty(end: number[] | Scope): boolean {
  return (Array.isArray(end) ? end : end.spans).length === 0;
}

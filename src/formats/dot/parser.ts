// The DOT libraries build a syntax tree hundreds of times the size of the file. This parser builds only the graph.
import { NumberList } from "../../streets/number-list.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { Direction } from "../io/directions.ts";
import { stemOf } from "../io/file-names.ts";
import { plainNumber } from "../io/numbers.ts";
import { MAX_DEPTH, TOO_DEEP } from "../io/text-window.ts";
import { quoted } from "../io/wording.ts";
import { type Attributes, DotGraph, overlaid } from "./dot-graph.ts";
import { Tokens } from "./tokens.ts";

const MAX_NAMED_SUBGRAPHS = 100_000;
const MAX_OPENINGS = 100;
const DIRECTIONS = new Map(
  Object.entries({ forward: Direction.forward, back: Direction.back, both: Direction.both, none: Direction.both }),
);
/** What Graphviz draws an edge with. Their numbers are never costs. */
const STYLING =
  /^(dir|penwidth|arrowsize|minlen|label(angle|distance|fontsize)|fontsize|\w*color|pos|\w*_?lp|\w*port|same\w+)$/;
const LAYOUT = /(?:\s|\\[nlr]|&nbsp;|<\/?[a-z][^<>]*>){1,1000}/gi;

/** A stretch of the log of nodes named so far. */
type Span = readonly [start: number, end: number];

/** One end of an edge: a node, or the nodes of a subgraph or of a list. */
type End = number | readonly Span[];

/** A graph or subgraph. A named one can be opened again, and then still has its nodes and its defaults. */
interface Scope {
  edgeDefaults: Attributes;
  /** The `h` of its last `node [h=…]`. */
  estimate?: string;
  readonly spans: Span[];
  openings: number;
}

export function readDot(file: InputFile, options: ReadOptions): Contents {
  const tokens = new Tokens(file, options.onProgress);
  const strict = tokens.accept("strict");
  const directed = tokens.accept("digraph");
  if (!directed) tokens.expect("graph", '"graph" or "digraph"');
  const name = tokens.kind === "id" ? tokens.id("a name") : "";
  const graph = new DotGraph(file, options, directed, strict);
  new Parser(tokens, graph).block(newScope(), { values: [] }, 0);
  tokens.accept(";");
  if (tokens.kind !== "end") throw tokens.error("More follows the graph's closing brace. Keep one graph to a file.");
  const { scene, ...remarks } = graph.contents();
  return { scene: { ...scene, name: name.length > 1 ? name : stemOf(file.name) }, ...remarks };
}

/** A label without its line breaks, padding and HTML tags. */
function asDrawn(label: string): string {
  return label.replace(LAYOUT, " ").trim();
}

function newScope(): Scope {
  return { edgeDefaults: { values: [] }, spans: [], openings: 0 };
}

class Parser {
  private readonly subgraphs = new Map<string, Scope>();
  /** Every node named in a subgraph or a list, in order, so that a subgraph's nodes are a few spans of it. */
  private readonly log = new NumberList();
  /** A stack of the edges whose statements have yet to reach their attributes. */
  private readonly pending = new NumberList();
  /** The `h` that a node takes when it is first named. */
  private defaultEstimate: string | undefined;

  constructor(
    private readonly tokens: Tokens,
    private readonly graph: DotGraph,
  ) {}

  block(scope: Scope, inherited: Attributes, depth: number): void {
    const { tokens } = this;
    if (depth > MAX_DEPTH) throw tokens.error(TOO_DEEP);
    const start = this.log.length;
    let defaults = overlaid(inherited, scope.edgeDefaults);
    const outerEstimate = this.defaultEstimate;
    this.defaultEstimate = scope.estimate ?? outerEstimate;
    tokens.expect("{");
    while (!tokens.accept("}")) {
      if (tokens.accept("edge")) {
        scope.edgeDefaults = overlaid(scope.edgeDefaults, this.attributes(true));
        defaults = overlaid(inherited, scope.edgeDefaults);
      } else if (tokens.accept("node")) {
        scope.estimate = this.attributes(false).estimate ?? scope.estimate;
        this.defaultEstimate = scope.estimate ?? outerEstimate;
      } else if (tokens.accept("graph")) this.attributes(false);
      else if (!tokens.accept(";")) this.statement(defaults, depth);
    }
    this.defaultEstimate = outerEstimate;
    if (this.log.length > start) scope.spans.push([start, this.log.length]);
  }

  private statement(defaults: Attributes, depth: number): void {
    const { tokens, graph } = this;
    const base = this.pending.length;
    let tails = this.end(defaults, depth, '"}" or a statement');
    const isEdge = tokens.kind === "->" || tokens.kind === "--";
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
      const attributes = this.attributes(isEdge);
      if (typeof tails === "number") graph.describeNode(tails, attributes);
      else if (attributes.estimate)
        for (const node of this.nodesOf(tails)) graph.estimates.read(node, attributes.estimate);
      for (let at = base; at < this.pending.length; at++) graph.describeEdge(this.pending.values[at], attributes);
    }
    this.pending.length = base;
  }

  /** The graph's own `name = value` begins as an edge does, and counts as an end with no nodes. */
  private end(defaults: Attributes, depth: number, wanted: string): End {
    const { tokens } = this;
    if (tokens.kind === "{" || tokens.kind === "subgraph") return this.subgraph(defaults, depth).spans;
    const name = tokens.id(wanted);
    if (tokens.accept("=")) {
      tokens.id("a value");
      return [];
    }
    if (depth === 0 && tokens.kind !== "," && tokens.kind !== ":") return this.named(name);
    const start = this.log.length;
    const first = this.node(name);
    if (tokens.kind !== ",") return first;
    while (tokens.accept(",")) this.node(tokens.id("a node"));
    return [[start, this.log.length]];
  }

  private named(name: string): number {
    const { graph } = this;
    const known = graph.nodeCount;
    const node = graph.node(name);
    if (node === known) graph.estimates.read(node, this.defaultEstimate);
    return node;
  }

  /** Logs the node and passes its port. */
  private node(name: string): number {
    while (this.tokens.accept(":")) this.tokens.id("a port");
    const node = this.named(name);
    this.log.push(node);
    return node;
  }

  private subgraph(defaults: Attributes, depth: number): Scope {
    const { tokens, subgraphs } = this;
    const name = tokens.accept("subgraph") && tokens.kind === "id" ? tokens.id("a name") : null;
    const scope = (name === null ? undefined : subgraphs.get(name)) ?? newScope();
    if (name !== null) subgraphs.set(name, scope);
    if (subgraphs.size > MAX_NAMED_SUBGRAPHS || ++scope.openings > MAX_OPENINGS) {
      throw tokens.error("The subgraphs pass the limit of 100,000 names, each opened up to 100 times.");
    }
    if (name === null || tokens.kind === "{") this.block(scope, defaults, depth + 1);
    return scope;
  }

  private join(tailEnd: End, headEnd: End, defaults: Attributes): void {
    if (typeof tailEnd === "number" && typeof headEnd === "number") {
      this.graph.reserve(1);
      this.pending.push(this.graph.edgeBetween(tailEnd, headEnd, defaults));
    } else if ([tailEnd, headEnd].every((end) => typeof end === "number" || end.length > 0)) {
      const [tails, heads] = [this.nodesOf(tailEnd), this.nodesOf(headEnd)];
      this.graph.reserve(tails.length * heads.length);
      for (const tail of tails)
        for (const head of heads) this.pending.push(this.graph.edgeBetween(tail, head, defaults));
    }
  }

  private nodesOf(end: End): Int32Array {
    if (typeof end === "number") return Int32Array.of(end);
    const named = new Int32Array(end.reduce((sum, [start, stop]) => sum + stop - start, 0));
    let filled = 0;
    for (const [start, stop] of end) {
      named.set(this.log.values.subarray(start, stop), filled);
      filled += stop - start;
    }
    return named.sort().filter((node, at) => at === 0 || node !== named[at - 1]);
  }

  private attributes(ofEdge: boolean): Attributes {
    const { tokens } = this;
    const attributes: Attributes = { values: [] };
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
        else if (key === "h") attributes.estimate = value;
      }
    } while (tokens.accept("["));
    return attributes;
  }

  private setOnEdge(attributes: Attributes, key: string, value: string, line: number): void {
    if (key === "dir") attributes.direction = DIRECTIONS.get(value.toLowerCase()) ?? attributes.direction;
    if (key !== "weight" && key !== "label" && STYLING.test(key)) return;
    const { costs } = this.graph;
    const { values } = attributes;
    const attribute = value !== "" || key === "label" ? costs.attribute(key) : undefined;
    if (!attribute) return;
    let at = 0;
    while (at < values.length && values[at][0] !== attribute) at++;
    values[at] = [attribute, costs.valueOf(attribute, key.endsWith("label") ? asDrawn(value) : value, line)];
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

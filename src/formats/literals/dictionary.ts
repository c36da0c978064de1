import { noteOf } from "../../core/errors.ts";
import { MAX_NODES } from "../../core/limits.ts";
import type { GraphLists } from "../../graph/lists.ts";
import type { Contents, InputFile, Note, ReadOptions } from "../format.ts";
import { AttributedGraph } from "../io/attributed-graph.ts";
import { costColumn, costRank, endColumns } from "../io/headings.ts";
import { NamedWalls, ZERO_IS_AN_EDGE } from "../io/named-walls.ts";
import { isNumber, numberIn } from "../io/numbers.ts";
import { LEADS_NOWHERE, LineTally, quoted } from "../io/wording.ts";
import { describeEdge, EdgeReader, flagIn } from "./edges.ts";
import { type Literal, Literals } from "./literals.ts";
import { EDGE_TO_A_LINE } from "./preamble.ts";

const EXAMPLE = 'Write a graph as {"A": {"B": 4}}, or as "nodes" and "links".';
const NOT_RUN = "A call stands where plain values are expected, and nothing is run.";
const NO_EDGE = /^(null|none|nan|false|\+?((math|np|numpy)\.)?inf(inity)?|sys\.maxsize)$/i;
/** The keys that may name the neighbour in a record, likeliest first: beside `to`, an `id` is the edge's own. */
const NEIGHBOUR_KEYS = [
  /^(to|target|dest(ination)?|dst|neighbou?r)(_?(id|node))?$/i,
  /^(node|vertex|city|v)$/i,
  /^id$/i,
  /^name$/i,
];
/** As in `{"graph": {"A": {"B": 4}}, "start": "A"}`. */
const HOLDER = /^(graph|adjacency(_?list)?)$/i;
const HOLDS_GRAPH = /^\{[^{}]*?\b(graph|adjacency(_?list)?)["']?\s*:\s*\{[^{}[\]]*[{[]/i;
/** A list of each node's neighbours begins with a list of pairs, or an empty one. An edge is no such list. */
const LISTS_OF_NEIGHBOURS = /^\[\s*\[\s*[\][({]/;

/** A graph as a program holds one: each node with its neighbours, or a list of edges with their attributes. */
export function readDictionary(file: InputFile, options: ReadOptions): Contents {
  return new DictionaryReader(file, options).read();
}

class DictionaryReader {
  private readonly source: Literals;
  private readonly graph: AttributedGraph;
  private readonly noEdge: NamedWalls;
  /** Marks the nodes that have an entry of their own. */
  private readonly isKey = new Uint8Array(MAX_NODES);
  private readonly gaps = new LineTally();
  private readonly unused = new LineTally();
  private hasPairsOfNumbers = false;
  /** Whether a number follows a name among the neighbours, as in `["B", 4]`. */
  private hasLooseCosts = false;
  private isDirected = true;

  constructor(file: InputFile, options: ReadOptions) {
    this.source = new Literals(file, options.onProgress).begin();
    this.graph = new AttributedGraph(file, options);
    this.noEdge = new NamedWalls(options);
  }

  read(): Contents {
    const { source, graph } = this;
    const edges = new EdgeReader(source, graph);
    const isKeyed = source.peek() === "{";
    const isKeywords = /^\w+\(/.test(source.ahead());
    if (EDGE_TO_A_LINE.test(source.ahead()))
      for (; source.isCollection(); source.accept(",")) edges.add(source.value());
    else if (HOLDS_GRAPH.test(source.ahead())) source.eachField((key) => this.field(key));
    else if (isKeyed) this.entries();
    else if (isKeywords) this.keywords();
    else if (LISTS_OF_NEIGHBOURS.test(source.ahead())) source.eachItem((node) => this.neighbours(`${node}`));
    else source.eachItem(() => edges.add(source.value()));
    const ending = source.end();
    if (graph.nodeCount === 0) throw source.error(`There are no nodes. ${EXAMPLE}`, null);
    const { scene, notes, warnings } = graph.contents(this.isDirected);
    const zeros = isKeyed || isKeywords ? withZerosRead(scene.world) : { world: scene.world, notes: [] };
    const doubts = [...warnings, ...this.doubtsAbout(scene.world), ...ending];
    return {
      scene: { world: zeros.world },
      notes: [
        ...notes,
        ...zeros.notes,
        ...this.gaps.notes("value", "read as no edge"),
        ...this.unused.notes("field", "beside the graph not used"),
      ],
      warnings: doubts,
    };
  }

  /** What stands beside the graph, such as a start or a table of estimates, is no node. */
  private field(key: string): void {
    if (HOLDER.test(key)) this.entries();
    else if (key === "directed") this.isDirected = flagIn(this.source.value()) ?? true;
    else {
      this.unused.add(this.source.line);
      this.source.skip();
    }
  }

  private entries(): void {
    const { source, graph } = this;
    source.eachItem(() => {
      const key = source.value();
      const name = source.name(key);
      if (!source.accept(":")) throw source.error(`${quoted(name)} is not followed by ":". ${EXAMPLE}`);
      if (Array.isArray(key) && key.length === 2 && !source.isCollection()) {
        // NetworkX's get_edge_attributes has the two ends as its key.
        this.edge(source.name(key[0]), source.name(key[1]), source.value());
      } else if (this.isKey[graph.node(name)]) throw source.error(`${quoted(name)} has a second entry. Keep one.`);
      else this.neighbours(name);
    });
  }

  /** Python's `dict(A=…)`. Only people write one, so it is small enough to be built whole. */
  private keywords(): void {
    const entries = this.source.value();
    if (!(entries instanceof Map)) throw this.source.error(`${NOT_RUN} ${EXAMPLE}`);
    for (const [node, value] of entries) this.builtNeighbours(node, value);
  }

  private builtNeighbours(node: string, value: Literal): void {
    this.isKey[this.graph.node(node)] = 1;
    if (Array.isArray(value)) for (const item of value) this.neighbour(node, item);
    else if (value instanceof Map) for (const [name, data] of value) this.edge(node, name, data);
    else if (value === null) throw this.source.error(`${NOT_RUN} ${EXAMPLE}`);
    else if (!/^(null|none)$/i.test(value))
      throw this.source.error(`${quoted(node)} holds no neighbours, so this is not a graph or a scene. ${EXAMPLE}`);
  }

  private neighbours(node: string): void {
    const { source } = this;
    if (!source.isCollection()) {
      this.builtNeighbours(node, source.value());
      return;
    }
    this.isKey[this.graph.node(node)] = 1;
    let last: Literal = null;
    source.eachItem(() => {
      const item = source.value();
      this.hasLooseCosts ||= isNumeric(item) && typeof last === "string" && !isNumber(last);
      last = item;
      if (!source.accept(":")) return this.neighbour(node, item);
      const name = source.name(item);
      if (/^(neighbou?rs|edges|connections)$/i.test(name) && source.isCollection())
        throw source.error(`The neighbours of ${quoted(node)} stand under ${quoted(name)}. ${EXAMPLE}`);
      this.edge(node, name, source.value());
    });
  }

  /** A name, a pair of a name and a cost in either order, or a record. */
  private neighbour(node: string, item: Literal): void {
    const { source } = this;
    if (item instanceof Map) {
      const keys = [...item.keys()];
      const [key] = NEIGHBOUR_KEYS.flatMap((pattern) => keys.filter((name) => pattern.test(name)));
      if (key === undefined || (item.size === 1 && key.length === 1)) {
        for (const [name, data] of item) this.edge(node, name, data);
        return;
      }
      const name = source.name(item.get(key));
      item.delete(key);
      this.edge(node, name, item);
    } else if (Array.isArray(item) && !(node.includes(",") && item.every(isNumeric))) {
      if (item.length !== 2) throw source.error(`A neighbour of ${quoted(node)} is not a pair of a name and a cost.`);
      const isCostFirst = isNumeric(item[0]) && !isNumeric(item[1]) && !(item[1] instanceof Map) && !isNumber(node);
      this.hasPairsOfNumbers ||= item.every(isNumeric);
      this.edge(node, source.name(item[isCostFirst ? 1 : 0]), item[isCostFirst ? 0 : 1]);
    } else this.graph.join(node, source.name(item));
  }

  private edge(from: string, to: string, data: Literal): void {
    const { graph, noEdge } = this;
    if (typeof data === "string" && (NO_EDGE.test(data) || noEdge.hasWord(data) || noEdge.hasValue(numberIn(data)))) {
      graph.node(from);
      graph.node(to);
      this.gaps.add(this.source.line);
      return;
    }
    for (const one of parallelsIn(data)) describeEdge(graph, graph.join(from, to), one, this.source.line);
  }

  /** Shapes that read well as neighbours, but were not meant so. */
  private doubtsAbout({ names, to, weight }: GraphLists): Note[] {
    const keys = names.filter((_, node) => this.isKey[node]);
    const ends = keys.length < 100 ? endColumns(keys, false) : null;
    if (ends?.every((end) => !to.includes(names.indexOf(keys[end]))) && to.length > 0)
      throw this.source.error('These are the columns of a table. Save it as CSV, or with orient="records".', null);
    if (this.hasLooseCosts && !keys.some(isNumber))
      return [noteOf('Numbers among the neighbours are read as nodes. If they are costs, write pairs: [["B", 4]].')];
    if (keys.length > 1 && to.length > 0 && !to.some((node) => this.isKey[node])) return [LEADS_NOWHERE];
    if (!this.hasPairsOfNumbers || to.every((node) => this.isKey[node])) return [];
    const numbers = new Set(keys.map(Number));
    if (!weight.every((cost) => numbers.has(cost))) return [];
    return [noteOf("Each pair is read as a neighbour and then its cost, though the costs could be the nodes.")];
  }
}

/** Where every node lists every node, as pandas writes an adjacency matrix, only a 0 can say that there is no edge. */
function withZerosRead(lists: GraphLists): { world: GraphLists; notes: (string | Note)[] } {
  const { names, from, to, weight, closed } = lists;
  if (!weight.some((cost, edge) => cost === 0 && from[edge] !== to[edge])) return { world: lists, notes: [] };
  if (from.length !== names.length ** 2) return { world: lists, notes: [ZERO_IS_AN_EDGE] };
  const isEdge = (_: number, edge: number): boolean => weight[edge] !== 0;
  const ends = { from: from.filter(isEdge), to: to.filter(isEdge) };
  const world = { ...lists, ...ends, weight: weight.filter(isEdge), closed: closed.filter(isEdge) };
  return { world, notes: ["0 is no edge, as each node lists them all"] };
}

/** A multigraph keeps the edges between two nodes under numbers, or under names such as "bus" and "rail". */
function parallelsIn(data: Literal): Literal[] {
  if (!(data instanceof Map) || data.size === 0) return [data];
  const isEdge = ([key, one]: [string, Literal]): boolean =>
    one instanceof Map && (isNumber(key) || (costRank(key) === Infinity && costColumn([...one.keys()]) >= 0));
  return [...data].every(isEdge) ? [...data.values()] : [data];
}

function isNumeric(value: Literal): boolean {
  return typeof value === "string" && isNumber(value);
}

import { NameTable } from "../core/name-table.ts";
import { checkGraphSize } from "../graph/builder.ts";
import { NumberList } from "../streets/number-list.ts";
import type { Contents, InputFile, ReaderOptions } from "./format.ts";
import { AttributedGraph } from "./io/attributed-graph.ts";
import { Direction } from "./io/directions.ts";
import { estimateAmong } from "./io/node-estimates.ts";
import { plainNumber } from "./io/numbers.ts";
import { MAX_DEPTH, MAX_LINE_LENGTH } from "./io/text-window.ts";
import { quoted } from "./io/wording.ts";
import { countTags, type XmlAttributes, XmlReader } from "./io/xml.ts";

const MAX_KEYS = 1000;
const OF_EVERY_EDGE = /^(id|directed|(source|target)(port)?)$|:/;

/** A node or an edge that is open, or the declaration of a key, with the values that it has been given. */
interface Item {
  readonly kind: string;
  readonly number: number;
  readonly values: Map<string, string>;
}

/** Reads GraphML, as NetworkX, OSMnx, igraph, Gephi and yEd write it. Nested graphs are flattened. */
export function readGraphml(file: InputFile, options: ReaderOptions): Contents {
  checkGraphSize(countTags(file.bytes, "no"), 0);
  return new GraphmlReader(file, options).read();
}

class GraphmlReader extends XmlReader {
  private readonly graph: AttributedGraph;
  /** The name of the attribute that each key stands for. */
  private readonly keys = new Map<string, string>();
  private readonly edgeDefaults = new Map<string, string>();
  private readonly nodeDefaults = new Map<string, string>();
  private readonly items: Item[] = [];
  /** For each open graph, whether its edges are directed unless they say otherwise. */
  private readonly areDirected: boolean[] = [];
  private isDirected: boolean | undefined;
  /** The distinct labels of nodes, and the node of each. */
  private readonly labels = new NameTable();
  private readonly labelled = new NumberList();
  /** The attribute whose key is being declared, and where its default belongs. */
  private declared: { values: Map<string, string>; name: string } | undefined;
  /** Where the text of the open element belongs. */
  private target: { values: Map<string, string>; name: string; text: string } | undefined;

  constructor(
    file: InputFile,
    private readonly options: ReaderOptions,
  ) {
    super(file, "graphml", MAX_DEPTH);
    this.graph = new AttributedGraph(file, options);
    for (const event of ["text", "cdata"] as const) {
      this.parser.on(event, (text) => {
        if (this.target && this.target.text.length < MAX_LINE_LENGTH) this.target.text += text;
      });
    }
  }

  read(): Contents {
    this.parse(this.options.onProgress);
    if (this.graph.nodeCount === 0)
      throw this.refusal("There is no <graph> with a <node> in it. Export the graph again.");
    const contents = this.graph.contents(this.isDirected ?? true);
    const { world } = contents.scene;
    if (!this.prefersLabels(world.names)) return contents;
    const names = [...world.names];
    for (const [at, label] of this.labels.names().entries()) names[this.labelled.values[at]] = label;
    return {
      ...contents,
      scene: { world: { ...world, names } },
      notes: [...contents.notes, "nodes named by their labels"],
    };
  }

  /** igraph and yEd make up the ids n0, n1 and so on. Endpoints show which of the two a person goes by. */
  private prefersLabels(ids: readonly string[]): boolean {
    if (this.labels.size !== ids.length) return false;
    const endpoint = [this.options.from, this.options.to].filter((name) => name !== undefined);
    if (endpoint.length > 0 && endpoint.every((name) => ids.includes(name))) return false;
    return ids.every((id) => /^n\d+(::n\d+)*$/.test(id)) || endpoint.some((name) => this.labels.names().includes(name));
  }

  protected open(tag: string, attributes: XmlAttributes): void {
    const { graph, items } = this;
    const name = localName(tag);
    const values = items.at(-1)?.values;
    if (this.depth === 1 && name !== "graphml")
      throw this.refusal(`GraphML starts with <graphml>, not ${quoted(tag)}.`);
    if (name === "key") this.declare(attributes);
    else if (name === "default" && this.declared) this.target = { ...this.declared, text: "" };
    else if (name === "graph") this.openGraph(attributes);
    else if (name === "hyperedge") throw this.refusal("A hyperedge joins more than two nodes. Write it as edges.");
    else if (name === "node")
      items.push({
        kind: name,
        number: graph.node(this.needed(attributes, "id")),
        values: this.nodeValues(attributes),
      });
    else if (name === "edge") {
      const number = graph.join(this.needed(attributes, "source"), this.needed(attributes, "target"));
      const isDirected = attributes.directed ? /^(true|1)$/i.test(attributes.directed) : this.areDirected.at(-1);
      if (isDirected !== this.isDirected) graph.direct(number, isDirected ? Direction.forward : Direction.both);
      const values = new Map(this.edgeDefaults);
      // Outside the standard, but people write <edge weight="4">.
      for (const key in attributes) if (!OF_EVERY_EDGE.test(key)) values.set(key, attributes[key]);
      items.push({ kind: name, number, values });
    } else if (values && name === "data") {
      if (values.size > MAX_KEYS) throw this.refusal("A node or an edge has more data than the limit of 1,000 keys.");
      this.target = { values, name: this.keys.get(attributes.key) ?? attributes.key ?? name, text: "" };
    } else if (values && (name === "nodelabel" || name === "edgelabel")) {
      // yEd keeps labels and places in elements of its own.
      this.target = values.has("label") ? undefined : { values, name: "label", text: "" };
    } else if (values && name === "geometry") values.set("x", attributes.x).set("y", `${-attributes.y}`);
  }

  protected close(tag: string): void {
    const name = localName(tag);
    const text = this.target?.text.trim();
    if (text?.includes("\ufffd")) throw this.refusal("This is not UTF-8 text. Save the file as UTF-8.");
    if (text) this.target?.values.set(this.target.name, text);
    this.target = undefined;
    if (name === "graph") this.areDirected.pop();
    const item = name === this.items.at(-1)?.kind ? this.items.pop() : undefined;
    if (item?.kind === "node") this.describeNode(item);
    else if (item)
      for (const [key, value] of item.values) this.graph.costs.read(item.number, key, value, this.parser.line);
  }

  private declare(attributes: XmlAttributes): void {
    const name = attributes["attr.name"] || this.needed(attributes, "id");
    if (this.keys.set(attributes.id, name).size > MAX_KEYS || this.edgeDefaults.size > MAX_KEYS / 10)
      throw this.refusal("The keys pass the limit of 1,000, or of 100 with a default for edges.");
    const isOfEdges = /^(edge|all)$/i.test(attributes.for ?? "all");
    const values = isOfEdges
      ? this.edgeDefaults
      : /^h$/i.test(name) && /^node$/i.test(attributes.for) && this.nodeDefaults;
    this.declared = values ? { values, name } : undefined;
  }

  /** Outside the standard, but people write <node h="4">. */
  private nodeValues(attributes: XmlAttributes): Map<string, string> {
    const values = new Map(this.nodeDefaults);
    for (const key of ["h", "w"]) if (attributes[key]) values.set(key, attributes[key]);
    return values;
  }

  private openGraph({ edgedefault }: XmlAttributes): void {
    if (this.depth === 2 && this.isDirected !== undefined)
      throw this.refusal("A second graph begins. Keep one to a file.");
    this.areDirected.push(edgedefault ? edgedefault.toLowerCase() !== "undirected" : (this.areDirected.at(-1) ?? true));
    this.isDirected ??= this.areDirected[0];
  }

  private describeNode({ number, values }: Item): void {
    const [x, y] = [plainNumber(values.get("x") ?? ""), plainNumber(values.get("y") ?? "")];
    // As latitude does, y grows upward.
    if (!Number.isNaN(x + y)) this.graph.place(number, x, 0 - y);
    this.graph.estimates.read(number, estimateAmong(values));
    const label = values.get("name") ?? values.get("label");
    if (label && this.labels.numberOf(label) === this.labelled.length) this.labelled.push(number);
  }

  private needed(attributes: XmlAttributes, name: string): string {
    const value = attributes[name];
    if (value?.includes("\ufffd")) throw this.refusal("This is not UTF-8 text. Save the file as UTF-8.");
    if (value !== undefined) return value;
    throw this.refusal(`The element has no attribute "${name}", which GraphML asks for. Add it, in lower case.`);
  }
}

function localName(tag: string): string {
  return tag.slice(tag.indexOf(":") + 1).toLowerCase();
}

import { NameTable } from "../../core/name-table.ts";
import { checkGraphSize } from "../../graph/builder.ts";
import type { InputFile, ReadOptions } from "../format.ts";
import { AttributedGraph, type GraphContents } from "../io/attributed-graph.ts";
import type { Attribute } from "../io/edge-costs.ts";

/** The attributes that bear on a search. */
export interface Attributes {
  /** Those that could be the cost, with NaN for one that is no number. */
  readonly values: [Attribute, number][];
  direction?: number;
  position?: readonly [x: number, y: number];
  /** A node's `h`, as it was written. */
  estimate?: string;
}

export function overlaid(under: Attributes, over: Attributes): Attributes {
  return { ...under, ...over, values: [...new Map([...under.values, ...over.values])] };
}

/** The graph that the statements of a DOT file build up. */
export class DotGraph extends AttributedGraph {
  /** In a strict graph, numbers each pair of ends as its edge is numbered. */
  private readonly pairs: NameTable | null;
  private edgesWritten = 0;

  constructor(
    file: InputFile,
    options: ReadOptions,
    readonly directed: boolean,
    strict: boolean,
  ) {
    super(file, options, ["weight", "label", "xlabel", "len"]);
    this.pairs = strict ? new NameTable() : null;
  }

  /** Counts edges against the limit before they are made, since two subgraphs can stand for millions. */
  reserve(edges: number): void {
    this.edgesWritten += edges;
    checkGraphSize(0, this.edgesWritten);
  }

  /** A new edge with the defaults, or in a strict graph the one that already joins these ends. */
  edgeBetween(from: number, to: number, defaults: Attributes): number {
    const known = this.pairs?.numberOf(this.directed || from < to ? `${from} ${to}` : `${to} ${from}`);
    if (known !== undefined && known < this.edgeCount) return known;
    const edge = this.edge(from, to, 1);
    this.describeEdge(edge, defaults);
    return edge;
  }

  describeEdge(edge: number, { values, direction }: Attributes): void {
    if (direction !== undefined) this.direct(edge, direction);
    for (const pair of values) this.costs.set(edge, pair[0], pair[1]);
  }

  describeNode(node: number, { position, estimate }: Attributes): void {
    // Graphviz's y grows upward.
    if (position) this.place(node, position[0], 0 - position[1]);
    this.estimates.read(node, estimate);
  }

  override contents(): GraphContents {
    const contents = super.contents(this.directed);
    const notes = [...contents.notes];
    if (this.isRedirected) notes.push("edges run as their dir attribute draws them");
    if (this.edgesWritten > this.edgeCount) notes.push("repeated edges merged, as the graph is strict");
    if (contents.scene.world.positions) notes.push("positions from pos");
    return { ...contents, notes };
  }
}

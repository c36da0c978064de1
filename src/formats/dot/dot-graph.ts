import { withRoom } from "../../core/columns.ts";
import { NameTable } from "../../core/name-table.ts";
import { checkGraphSize, GraphBuilder } from "../../graph/builder.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { Direction, withDirections } from "../io/directions.ts";
import { counted } from "../io/wording.ts";

/** The attributes that bear on a search. */
export interface Attributes {
  weight?: number;
  /** NaN for a label that is no number. */
  label?: number;
  direction?: number;
  position?: readonly [x: number, y: number];
}

/** What gave an edge its cost. A later one overrides an earlier. */
const Source = { nothing: 0, label: 1, weight: 2 } as const;

/** The graph that the statements of a DOT file build up. */
export class DotGraph {
  private readonly builder = new GraphBuilder();
  /** In a strict graph, numbers each pair of ends as its edge is numbered. */
  private readonly pairs: NameTable | null;
  private edgesWritten = 0;
  private sources: Uint8Array = new Uint8Array(0);
  private directions: Uint8Array = new Uint8Array(0);
  private positions: Float64Array = new Float64Array(0);

  constructor(
    readonly directed: boolean,
    strict: boolean,
  ) {
    this.pairs = strict ? new NameTable() : null;
  }

  node(name: string): number {
    return this.builder.node(name);
  }

  /** Counts edges against the limit before they are made, since two subgraphs can stand for millions. */
  reserve(edges: number): void {
    this.edgesWritten += edges;
    checkGraphSize(0, this.edgesWritten);
  }

  /** A new edge with the defaults, or in a strict graph the one that already joins these ends. */
  edge(from: number, to: number, defaults: Attributes): number {
    const known = this.pairs?.numberOf(this.directed || from < to ? `${from} ${to}` : `${to} ${from}`);
    if (known !== undefined && known < this.builder.edgeCount) return known;
    const edge = this.builder.edge(from, to, 1);
    if (edge === this.directions.length) {
      this.sources = withRoom(this.sources, edge + 1);
      this.directions = withRoom(this.directions, edge + 1);
    }
    this.directions[edge] = this.directed ? Direction.forward : Direction.both;
    this.describeEdge(edge, defaults);
    return edge;
  }

  describeEdge(edge: number, { weight, label, direction }: Attributes): void {
    if (direction !== undefined) this.directions[edge] = direction;
    if (weight !== undefined) {
      this.builder.setWeight(edge, weight);
      this.sources[edge] = Source.weight;
    } else if (label !== undefined && this.sources[edge] !== Source.weight) {
      this.builder.setWeight(edge, Number.isNaN(label) ? 1 : label);
      this.sources[edge] = Number.isNaN(label) ? Source.nothing : Source.label;
    }
  }

  describeNode(node: number, { position }: Attributes): void {
    if (!position) return;
    const known = this.positions.length;
    if (2 * node >= known) this.positions = withRoom(this.positions, 2 * node + 2).fill(Number.NaN, known);
    // Graphviz's y grows upward.
    this.positions.set([position[0], 0 - position[1]], 2 * node);
  }

  finish(): { lists: GraphLists; notes: string[] } {
    const { edgeCount, nodeCount } = this.builder;
    const tally = [0, 0, 0];
    for (let edge = 0; edge < edgeCount; edge++) tally[this.sources[edge]]++;
    const used = (["weight", "label"] as const).filter((source) => tally[Source[source]] > 0);
    const notes = used.length > 0 ? [`cost from ${used.join(", or else ")}`] : [];
    if (tally[Source.nothing] > 0) {
      notes.push(`cost 1 for ${counted(tally[Source.nothing], "edge")} with neither a weight nor a number as label`);
    }
    const usual = this.directed ? Direction.forward : Direction.both;
    const isRedirected = this.directions.subarray(0, edgeCount).some((direction) => direction !== usual);
    if (isRedirected) notes.push("edges run as their dir attribute draws them");
    if (this.edgesWritten > edgeCount) notes.push("repeated edges merged, as the graph is strict");

    let positions: Float64Array | null = null;
    if (this.positions.length > 0) {
      positions = new Float64Array(2 * nodeCount).fill(Number.NaN);
      positions.set(this.positions.subarray(0, positions.length));
      notes.push("positions from pos");
    }
    const lists = { ...this.builder.finish(this.directed), positions };
    return { lists: isRedirected ? withDirections(lists, this.directions) : lists, notes };
  }
}

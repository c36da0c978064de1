import { InputError } from "../errors.ts";
import { MAX_EDGES, MAX_NODES } from "../limits.ts";
import type { GraphLists } from "./lists.ts";

/** Gathers nodes and edges into `GraphLists`, and refuses to grow past the limits. */
export class GraphBuilder {
  private readonly nodeNamed = new Map<string, number>();
  private from: Int32Array = new Int32Array(16);
  private to: Int32Array = new Int32Array(16);
  private weight: Float64Array = new Float64Array(16);
  private edgeCount = 0;

  /** The node of this name, added if it is new. */
  node(name: string): number {
    let node = this.nodeNamed.get(name);
    if (node === undefined) {
      node = this.nodeNamed.size;
      if (node === MAX_NODES) throw new InputError("The graph has more nodes than the limit of 4 million.");
      this.nodeNamed.set(name, node);
    }
    return node;
  }

  edge(from: number, to: number, weight: number): void {
    const edge = this.edgeCount++;
    if (edge === MAX_EDGES) throw new InputError("The graph has more edges than the limit of 16 million.");
    if (edge === this.from.length) {
      this.from = copied(this.from, new Int32Array(2 * edge));
      this.to = copied(this.to, new Int32Array(2 * edge));
      this.weight = copied(this.weight, new Float64Array(2 * edge));
    }
    this.from[edge] = from;
    this.to[edge] = to;
    this.weight[edge] = weight;
  }

  finish(directed: boolean): GraphLists {
    return {
      kind: "graph",
      directed,
      names: [...this.nodeNamed.keys()],
      positions: null,
      from: this.from.slice(0, this.edgeCount),
      to: this.to.slice(0, this.edgeCount),
      weight: this.weight.slice(0, this.edgeCount),
      closed: new Uint8Array(this.edgeCount),
      streets: null,
    };
  }
}

function copied<Column extends Int32Array | Float64Array>(column: Column, larger: Column): Column {
  larger.set(column);
  return larger;
}

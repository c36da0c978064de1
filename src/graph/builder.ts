import { withRoom } from "../core/columns.ts";
import { InputError } from "../core/errors.ts";
import { MAX_EDGES, MAX_NODES } from "../core/limits.ts";
import { NameTable } from "../core/name-table.ts";
import type { GraphLists } from "./lists.ts";

/** Gathers nodes and edges into `GraphLists`, and refuses to grow past the limits. */
export class GraphBuilder {
  edgeCount = 0;
  private readonly names = new NameTable();
  private from: Int32Array = new Int32Array(16);
  private to: Int32Array = new Int32Array(16);
  private weight: Float64Array = new Float64Array(16);

  get nodeCount(): number {
    return this.names.size;
  }

  /** The node of this name, added if it is new. */
  node(name: string): number {
    const node = this.names.numberOf(name);
    checkGraphSize(node + 1, 0);
    return node;
  }

  /** Adds an edge and returns its number. */
  edge(from: number, to: number, weight: number): number {
    const edge = this.edgeCount++;
    checkGraphSize(0, edge + 1);
    if (edge === this.from.length) {
      this.from = withRoom(this.from, edge + 1);
      this.to = withRoom(this.to, edge + 1);
      this.weight = withRoom(this.weight, edge + 1);
    }
    this.from[edge] = from;
    this.to[edge] = to;
    this.weight[edge] = weight;
    return edge;
  }

  setWeight(edge: number, weight: number): void {
    this.weight[edge] = weight;
  }

  finish(directed: boolean): GraphLists {
    return {
      kind: "graph",
      directed,
      names: this.names.names(),
      positions: null,
      from: this.from.slice(0, this.edgeCount),
      to: this.to.slice(0, this.edgeCount),
      weight: this.weight.slice(0, this.edgeCount),
      closed: new Uint8Array(this.edgeCount),
      streets: null,
    };
  }
}

export function checkGraphSize(nodes: number, edges: number): void {
  if (nodes > MAX_NODES) throw new InputError("The graph has more nodes than the limit of 4 million.");
  if (edges > MAX_EDGES) throw new InputError("The graph has more edges than the limit of 16 million.");
}

import type { ArcTable, Edges, Outward } from "./edges.ts";

/** Edges as columns. */
export interface EdgeLists {
  readonly directed: boolean;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly weight: Float64Array;
  readonly closed?: Uint8Array;
}

/** The open edges of a graph, by the node that they leave and then in list order. */
export class Adjacency implements ArcTable, Outward {
  readonly maxDegree: number = 0;
  readonly firstArc: Int32Array;
  readonly head: Int32Array;
  readonly weight: Float64Array;
  private reverse: Adjacency | undefined;

  constructor(
    readonly nodeCount: number,
    private readonly lists: EdgeLists,
  ) {
    const firstArc = new Int32Array(this.nodeCount + 1);
    forEachArc(lists, (tail) => firstArc[tail + 1]++);
    for (let node = 0; node < this.nodeCount; node++) {
      this.maxDegree = Math.max(this.maxDegree, firstArc[node + 1]);
      firstArc[node + 1] += firstArc[node];
    }
    this.firstArc = firstArc;
    this.head = new Int32Array(firstArc[this.nodeCount]);
    this.weight = new Float64Array(this.head.length);
    const nextArc = firstArc.slice();
    forEachArc(lists, (tail, head, weight) => {
      const arc = nextArc[tail]++;
      this.head[arc] = head;
      this.weight[arc] = weight;
    });
  }

  edgesFrom(node: number, edges: Edges): number {
    const first = this.firstArc[node];
    const count = this.firstArc[node + 1] - first;
    for (let i = 0; i < count; i++) {
      edges.neighbour[i] = this.head[first + i];
      edges.cost[i] = this.weight[first + i];
    }
    return count;
  }

  countEdges(): number {
    return this.head.length;
  }

  reversed(): Adjacency {
    const { lists } = this;
    this.reverse ??= lists.directed
      ? new Adjacency(this.nodeCount, { ...lists, from: lists.to, to: lists.from })
      : this;
    return this.reverse;
  }
}

function forEachArc(lists: EdgeLists, visit: (tail: number, head: number, weight: number) => void): void {
  const { from, to, weight, closed, directed } = lists;
  for (let edge = 0; edge < from.length; edge++) {
    if (closed?.[edge]) continue;
    visit(from[edge], to[edge], weight[edge]);
    if (!directed && from[edge] !== to[edge]) visit(to[edge], from[edge], weight[edge]);
  }
}

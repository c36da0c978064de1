import { type Edges, edgesFor, type Outward } from "../core/edges.ts";

/** An enclosure that an edit opens takes in what lies beyond, if that is no more than this. Otherwise it is given up. */
const MAX_GROWTH = 256;

/** Sets of nodes that no edge leaves. On a network turned round, those are sets that no edge enters. */
export class Enclosures {
  /** A label that is not standing means nothing. */
  private readonly labelOf: Int32Array;
  /** How many nodes each standing enclosure began with. */
  private readonly standing = new Map<number, number>();
  private lastLabel = 0;

  constructor(nodeCount: number) {
    this.labelOf = new Int32Array(nodeCount);
  }

  get isEmpty(): boolean {
    return this.standing.size === 0;
  }

  clear(): void {
    this.standing.clear();
  }

  add(nodes: readonly number[] | Int32Array): void {
    this.standing.set(++this.lastLabel, nodes.length);
    for (const node of nodes) this.label(node, this.lastLabel);
  }

  /** About how many nodes share the node's enclosure, or 0 if it lies in none. */
  sizeAround(node: number): number {
    return this.standing.get(this.labelOf[node]) ?? 0;
  }

  /** Whether `inner` lies in an enclosure that `outer` does not. */
  parts(inner: number, outer: number): boolean {
    const label = this.labelOf[inner];
    return label !== this.labelOf[outer] && this.standing.has(label);
  }

  /** Takes in an edge that may be new. */
  admit(network: Outward, from: number, to: number): void {
    if (!this.parts(from, to)) return;
    const label = this.labelOf[from];
    const edges: Edges = edgesFor(network);
    const beyond = new Set([to]);
    // The set grows as it is read.
    for (const node of beyond) {
      if (beyond.size > MAX_GROWTH) return void this.standing.delete(label);
      for (let i = network.edgesFrom(node, edges) - 1; i >= 0; i--) {
        if (this.labelOf[edges.neighbour[i]] !== label) beyond.add(edges.neighbour[i]);
      }
    }
    for (const node of beyond) this.label(node, label);
  }

  /** An enclosure that loses a node to another is one no longer. */
  private label(node: number, label: number): void {
    if (this.labelOf[node] !== 0) this.standing.delete(this.labelOf[node]);
    this.labelOf[node] = label;
  }
}

import { doubled } from "../../core/columns.ts";
import type { ArcTable } from "../../core/edges.ts";
import { Arcs } from "./arcs.ts";

/** Lists up to this long are tidied after every change. */
const SHORT_LIST = 64;
const NOT_SEEN = -1;

/**
 * The arcs out of each node, or into it, while a graph is contracted. A list may hold parallel arcs and arcs to
 * contracted nodes until it is tidied, so that a hub is not scanned once for each of its neighbours.
 */
export class ArcLists {
  /** A node's entries are `lengthOf[node]` slots from `firstOf[node]`. */
  readonly firstOf: Int32Array;
  readonly lengthOf: Int32Array;
  neighbour: Int32Array;
  weight: Float64Array;
  arc: Int32Array;
  /** The entries of the nodes that are not yet contracted. */
  liveCount: number;
  private used: number;
  private readonly roomOf: Int32Array;
  private readonly changesTo: Int32Array;
  private readonly slotOf: Int32Array;
  private readonly contracted: Uint8Array;

  constructor(adjacency: ArcTable, direction: "out" | "in", contracted: Uint8Array) {
    const { nodeCount, firstArc, head, weight } = direction === "out" ? adjacency : adjacency.reversed();
    this.firstOf = firstArc.slice(0, nodeCount);
    this.lengthOf = this.firstOf.map((first, node) => firstArc[node + 1] - first);
    this.neighbour = head.slice();
    this.weight = weight.slice();
    this.arc = head.map(Arcs.edgeTo);
    this.liveCount = head.length;
    this.used = head.length;
    this.roomOf = this.lengthOf.slice();
    this.changesTo = new Int32Array(nodeCount);
    this.slotOf = new Int32Array(nodeCount).fill(NOT_SEEN);
    this.contracted = contracted;
    for (let node = 0; node < nodeCount; node++) {
      if (direction === "in") this.arc.fill(Arcs.edgeTo(node), firstArc[node], firstArc[node + 1]);
      this.tidy(node);
    }
  }

  add(node: number, neighbour: number, weight: number, arc: number): void {
    if (this.lengthOf[node] === this.roomOf[node]) this.moveToMoreRoom(node);
    this.write(this.firstOf[node] + this.lengthOf[node]++, neighbour, weight, arc);
    this.liveCount++;
  }

  /** Notes that a neighbour of `node` was contracted. */
  changed(node: number): void {
    const length = this.lengthOf[node];
    if (length <= SHORT_LIST || 8 * ++this.changesTo[node] > length) this.tidy(node);
  }

  /** Drops loops, arcs to contracted nodes, and all but the cheapest of parallel arcs. */
  tidy(node: number): void {
    const { neighbour, weight, arc, slotOf, contracted } = this;
    const first = this.firstOf[node];
    const end = first + this.lengthOf[node];
    let kept = first;
    for (let slot = first; slot < end; slot++) {
      const other = neighbour[slot];
      if (other === node || contracted[other]) continue;
      if (slotOf[other] === NOT_SEEN) slotOf[other] = kept++;
      else if (weight[slotOf[other]] <= weight[slot]) continue;
      this.write(slotOf[other], other, weight[slot], arc[slot]);
    }
    for (let slot = first; slot < kept; slot++) slotOf[neighbour[slot]] = NOT_SEEN;
    this.liveCount -= end - kept;
    this.lengthOf[node] = kept - first;
    this.changesTo[node] = 0;
  }

  private write(slot: number, neighbour: number, weight: number, arc: number): void {
    this.neighbour[slot] = neighbour;
    this.weight[slot] = weight;
    this.arc[slot] = arc;
  }

  private moveToMoreRoom(node: number): void {
    const first = this.firstOf[node];
    const length = this.lengthOf[node];
    this.roomOf[node] = 2 * length + 2;
    while (this.used + this.roomOf[node] > this.neighbour.length) {
      this.neighbour = doubled(this.neighbour);
      this.weight = doubled(this.weight);
      this.arc = doubled(this.arc);
    }
    for (let i = 0; i < length; i++) {
      this.write(this.used + i, this.neighbour[first + i], this.weight[first + i], this.arc[first + i]);
    }
    this.firstOf[node] = this.used;
    this.used += this.roomOf[node];
  }
}

import type { Adjacency } from "../../core/adjacency.ts";
import type { Edges, Outward } from "../../core/edges.ts";
import { NO_NODE } from "../../core/map.ts";
import type { TrafficRules } from "../../graph/lists.ts";
import { NO_PREFIX, Prefixes } from "./runs.ts";

/**
 * The rules of the road as a network. Its nodes are states: all that bears on where one may go from a junction.
 * First come the junctions themselves, where a journey begins and any way is open; then one state for arriving by each
 * arc; then one for each prefix of a restriction, which takes the place of the arc that it ends with.
 */
export class Arrivals implements Outward {
  readonly nodeCount: number;
  readonly maxDegree: number;
  readonly junctionCount: number;
  readonly firstPrefix: number;
  readonly isBarrier: Uint8Array;
  private readonly prefixes: Prefixes;
  private readonly tailOf: Int32Array;

  constructor(
    readonly streets: Adjacency,
    { barriers, restrictions }: TrafficRules,
  ) {
    const { nodeCount, firstArc, head } = streets;
    this.prefixes = new Prefixes(nodeCount, restrictions);
    this.junctionCount = nodeCount;
    this.firstPrefix = nodeCount + head.length;
    this.nodeCount = this.firstPrefix + this.prefixes.junctionOf.length;
    this.maxDegree = streets.maxDegree;
    this.isBarrier = new Uint8Array(nodeCount);
    for (const node of barriers) this.isBarrier[node] = 1;
    this.tailOf = new Int32Array(head.length);
    for (let node = 0; node < nodeCount; node++) this.tailOf.fill(node, firstArc[node], firstArc[node + 1]);
  }

  junctionOf(state: number): number {
    if (state < this.junctionCount) return state;
    if (state < this.firstPrefix) return this.streets.head[state - this.junctionCount];
    return this.prefixes.junctionOf[state - this.firstPrefix];
  }

  /** The junction that one came from, or NO_NODE at the start of a journey. */
  previousOf(state: number): number {
    if (state < this.junctionCount) return NO_NODE;
    if (state < this.firstPrefix) return this.tailOf[state - this.junctionCount];
    return this.prefixes.previousOf[state - this.firstPrefix];
  }

  /** Whether it is the state of an arc whose place a prefix has taken, so that nothing leads to it. */
  isReplaced(state: number): boolean {
    if (state < this.junctionCount || state >= this.firstPrefix) return false;
    return this.prefixes.after(NO_PREFIX, this.previousOf(state), this.junctionOf(state)) !== NO_PREFIX;
  }

  /** Of the cheapest arc back to where one came from, lawful or not. Infinity if there is none. */
  costBack(state: number): number {
    const { firstArc, head, weight } = this.streets;
    const [junction, previous] = [this.junctionOf(state), this.previousOf(state)];
    let cheapest = Infinity;
    for (let arc = firstArc[junction]; arc < firstArc[junction + 1]; arc++) {
      if (head[arc] === previous) cheapest = Math.min(cheapest, weight[arc]);
    }
    return cheapest;
  }

  /** One turns back only where there is no other way on. */
  edgesFrom(state: number, edges: Edges): number {
    const isStopped = state >= this.junctionCount && this.isBarrier[this.junctionOf(state)];
    return (isStopped ? 0 : this.stepsFrom(state, false, edges)) || this.stepsFrom(state, true, edges);
  }

  private stepsFrom(state: number, turningBack: boolean, edges: Edges): number {
    const { prefixes, firstPrefix } = this;
    const { firstArc, head, weight } = this.streets;
    const junction = this.junctionOf(state);
    const previous = this.previousOf(state);
    const prefix = state < firstPrefix ? NO_PREFIX : state - firstPrefix;
    let count = 0;
    for (let arc = firstArc[junction]; arc < firstArc[junction + 1]; arc++) {
      const next = head[arc];
      if ((next === previous) !== turningBack || prefixes.forbids(prefix, next)) continue;
      const longer = prefixes.after(prefix, junction, next);
      edges.neighbour[count] = longer === NO_PREFIX ? this.junctionCount + arc : firstPrefix + longer;
      edges.cost[count++] = weight[arc];
    }
    return count;
  }
}

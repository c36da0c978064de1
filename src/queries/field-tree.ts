import { LazyHeap } from "../algorithms/queues/lazy-heap.ts";
import { floodField } from "../board/kernels/field-flood.ts";
import { type Edges, edgesFor, type Outward } from "../core/edges.ts";
import { type Network, NO_NODE } from "../core/map.ts";
import { checkedCost } from "./router.ts";

/** A repair of more than this and an eighth of the map takes longer than building it all. */
const ALWAYS_REPAIRED = 10_000;

/** The cheapest route from every node to a goal, which can be mended where edges have changed. */
export class FieldTree {
  /** Infinity where there is no route. Never less than that of the next node, so no route can loop. */
  readonly costFrom: Float64Array;
  /** NO_NODE on a goal, and where there is no route. */
  readonly nextOf: Int32Array;
  private readonly heap = new LazyHeap();
  /** 1 for the nodes that the repair in hand has listed. */
  private readonly isTouched: Uint8Array;

  constructor(nodeCount: number) {
    this.costFrom = new Float64Array(nodeCount);
    this.nextOf = new Int32Array(nodeCount);
    this.isTouched = new Uint8Array(nodeCount);
  }

  build(network: Network, goals: readonly number[]): void {
    this.isTouched.fill(0);
    this.heap.size = 0;
    this.costFrom.fill(Infinity);
    this.nextOf.fill(NO_NODE);
    if (floodField(network, goals, this.costFrom, this.nextOf)) return;
    for (const goal of goals) this.lower(goal, NO_NODE, 0);
    this.spread(network.reversed?.() as Outward, () => true);
  }

  /**
   * `changed` holds every node whose edges out may have changed, or which became a goal or ceased to be one. Routes
   * that got dearer are forgotten, with all that lead into them, and Dijkstra fills the hole from its rim. Returns the
   * nodes whose routes were worked out again, or null if it gave up on so many, and the tree must be built afresh.
   */
  repair(network: Network, changed: readonly number[], isGoal: (node: number) => boolean): number[] | null {
    const { costFrom, nextOf, isTouched } = this;
    const backward = network.reversed?.() as Outward;
    const edges = edgesFor(network);
    const touched: number[] = [];
    const most = ALWAYS_REPAIRED + costFrom.length / 8;
    const touch = (node: number): boolean => {
      if (isTouched[node] === 0) touched.push(node);
      isTouched[node] = 1;
      return touched.length <= most;
    };
    for (const node of changed) if (!isGoal(node) && this.isBroken(network, node, edges)) touch(node);
    // The list grows as it is read.
    for (const node of touched) {
      if (touched.length > most) return null;
      costFrom[node] = Infinity;
      nextOf[node] = NO_NODE;
      for (let i = backward.edgesFrom(node, edges) - 1; i >= 0; i--) {
        if (nextOf[edges.neighbour[i]] === node) touch(edges.neighbour[i]);
      }
    }
    for (const node of changed) if (isGoal(node) && costFrom[node] > 0) this.lower(node, NO_NODE, 0);
    for (const node of [...changed, ...touched]) this.takeBestEdge(network, node, edges);
    this.spread(backward, touch);
    if (touched.length > most) return null;
    for (const node of touched) isTouched[node] = 0;
    return touched;
  }

  /** Whether the node had a route, and its first step is now gone or dearer. */
  private isBroken(network: Outward, node: number, edges: Edges): boolean {
    const { costFrom, nextOf } = this;
    if (costFrom[node] === Infinity) return false;
    const next = nextOf[node];
    for (let i = network.edgesFrom(node, edges) - 1; i >= 0; i--) {
      if (edges.neighbour[i] === next && costFrom[next] + edges.cost[i] <= costFrom[node]) return false;
    }
    return true;
  }

  private takeBestEdge(network: Outward, node: number, edges: Edges): void {
    const { costFrom } = this;
    let best = costFrom[node];
    let next = NO_NODE;
    for (let i = 0, count = network.edgesFrom(node, edges); i < count; i++) {
      const offer = costFrom[edges.neighbour[i]] + edges.cost[i];
      if (offer >= best) continue;
      best = offer;
      next = edges.neighbour[i];
    }
    if (next !== NO_NODE) this.lower(node, next, best);
  }

  /** Stops early if `onSettle` gives false. */
  private spread(backward: Outward, onSettle: (node: number) => boolean): void {
    const { costFrom, heap } = this;
    const edges = edgesFor(backward);
    while (heap.size > 0) {
      const cost = heap.leastKey;
      const node = heap.pop();
      if (cost > costFrom[node]) continue;
      if (!onSettle(node)) return;
      for (let i = 0, count = backward.edgesFrom(node, edges); i < count; i++) {
        const offer = cost + edges.cost[i];
        if (costFrom[edges.neighbour[i]] === Infinity) checkedCost(offer);
        if (offer < costFrom[edges.neighbour[i]]) this.lower(edges.neighbour[i], node, offer);
      }
    }
  }

  private lower(node: number, next: number, cost: number): void {
    this.costFrom[node] = cost;
    this.nextOf[node] = next;
    this.heap.push(node, cost);
  }
}

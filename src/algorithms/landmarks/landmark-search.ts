import { type Edges, edgesFor } from "../../core/edges.ts";
import type { Estimate } from "../../core/estimate.ts";
import type { Kernel } from "../../core/kernel.ts";
import { type Network, NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import { LazyHeap } from "../queues/lazy-heap.ts";
import { isLower } from "../rounding.ts";
import { Tree } from "../tree.ts";
import type { Landmarks } from "./landmarks.ts";

/** A query goes by the columns that say most of its start. The others would seldom add anything. */
const COLUMNS_USED = 9;

/** A* by landmarks. Their estimate is often exact, so many steps leave the key as it is, and those skip the heap. */
export class LandmarkSearch implements Kernel {
  private readonly tree: Tree;
  /** Of reached nodes only. */
  private readonly gapOf: Int32Array;
  private readonly heap = new LazyHeap();
  private readonly edges: Edges;
  private readonly ownEstimate: Estimate | null;
  private ownKernel: Kernel | null | undefined;

  constructor(
    private readonly network: Network,
    private readonly landmarks: Landmarks,
  ) {
    this.tree = new Tree(network.nodeCount);
    this.gapOf = new Int32Array(network.nodeCount);
    this.edges = edgesFor(network);
    this.ownEstimate = network.estimate("auto");
  }

  /** Over open ground the map's own estimate says more, as it loses nothing on a diagonal, and its kernel is quicker. */
  solve(start: number, end: number): Outcome {
    const { landmarks, ownEstimate: own } = this;
    if (!own || own.rate * own.gap(start, end) <= landmarks.rate * landmarks.gap(start, end))
      return this.search(start, end);
    this.ownKernel ??= this.network.kernel?.({ algorithm: "astar" });
    return this.ownKernel?.solve(start, end) ?? this.search(start, end);
  }

  private search(start: number, end: number): Outcome {
    const { network, tree, gapOf, heap, edges } = this;
    const { rate } = this.landmarks;
    const { distanceTo } = tree;
    const columns = this.landmarks.columns
      .toSorted((one, other) => other[start] - other[end] - (one[start] - one[end]))
      .slice(0, COLUMNS_USED);
    const atEnd = Int32Array.from(columns, (column) => column[end]);
    const tied: number[] = [];
    let leastKey = 0;
    tree.clear();
    tree.reach(start, NO_NODE, 0);
    heap.size = 0;
    heap.push(start, rate * gapBy(columns, atEnd, start));
    while (tied.length + heap.size > 0) {
      if (tied.length === 0) leastKey = heap.leastKey;
      const node = tied.pop() ?? heap.pop();
      if (tree.isSettled(node)) continue;
      tree.settle(node);
      if (node === end) break;
      const distance = distanceTo[node];
      for (let i = 0, count = network.edgesFrom(node, edges); i < count; i++) {
        const next = edges.neighbour[i];
        if (tree.isSettled(next)) continue;
        const offer = distance + edges.cost[i];
        if (!tree.isReached(next)) gapOf[next] = gapBy(columns, atEnd, next);
        else if (!isLower(offer, distanceTo[next])) continue;
        tree.reach(next, node, offer);
        const key = offer + rate * gapOf[next];
        if (isLower(leastKey, key)) heap.push(next, key);
        else tied.push(next);
      }
    }
    return tree.outcome(end);
  }
}

function gapBy(columns: readonly Int32Array[], atEnd: Int32Array, node: number): number {
  let most = 0;
  for (let i = 0; i < atEnd.length; i++) {
    // The greater of two, without a branch.
    const over = (columns[i][node] - atEnd[i] - most) | 0;
    most = (most + (over & ~(over >> 31))) | 0;
  }
  return most;
}

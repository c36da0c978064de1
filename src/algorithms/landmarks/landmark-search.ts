import { type Edges, edgesFor, type Kernel, NO_NODE, type Outward } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import { LazyHeap } from "../queues/lazy-heap.ts";
import { isLower } from "../rounding.ts";
import { Tree } from "../tree.ts";
import type { Landmarks } from "./landmarks.ts";

/**
 * A* by landmarks. Their estimate is often exact, so many steps leave the key as it is. Those go on a stack, and not
 * through the heap. Each node's estimate is worked out once.
 */
export class LandmarkSearch implements Kernel {
  private readonly tree: Tree;
  private readonly heap = new LazyHeap();
  private readonly edges: Edges;

  constructor(
    private readonly network: Outward,
    private readonly landmarks: Landmarks,
  ) {
    this.tree = new Tree(network.nodeCount);
    this.edges = edgesFor(network);
  }

  solve(start: number, end: number): Outcome {
    const { network, tree, heap, edges } = this;
    const { gap, rate } = this.landmarks;
    const { distanceTo } = tree;
    const tied: number[] = [];
    let leastKey = 0;
    tree.clear();
    tree.reach(start, NO_NODE, 0);
    heap.size = 0;
    heap.push(start, rate * gap(start, end));
    while (tied.length + heap.size > 0) {
      if (tied.length === 0) leastKey = heap.leastKey;
      const node = tied.pop() ?? heap.pop();
      if (tree.isSettled(node)) continue;
      tree.settle(node);
      if (node === end) break;
      for (let i = 0, count = network.edgesFrom(node, edges); i < count; i++) {
        const next = edges.neighbour[i];
        const offer = distanceTo[node] + edges.cost[i];
        if (tree.isReached(next) && (tree.isSettled(next) || !isLower(offer, distanceTo[next]))) continue;
        tree.reach(next, node, offer);
        const key = offer + rate * gap(next, end);
        if (isLower(leastKey, key)) heap.push(next, key);
        else tied.push(next);
      }
    }
    return tree.outcome(end);
  }
}

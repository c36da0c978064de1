import { LazyHeap } from "../algorithms/queues/lazy-heap.ts";
import { Tree } from "../algorithms/tree.ts";
import type { ArcTable } from "../core/edges.ts";
import type { Kernel } from "../core/kernel.ts";
import { NO_NODE } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";

/** Dijkstra straight on a graph's arrays. No edge may be negative. */
export class GraphDijkstra implements Kernel {
  readonly tree: Tree;
  private readonly heap = new LazyHeap();

  constructor(private readonly adjacency: ArcTable) {
    this.tree = new Tree(adjacency.nodeCount);
  }

  solve(start: number, end: number): Outcome {
    const { tree, heap } = this;
    tree.clear();
    tree.reach(start, NO_NODE, 0);
    heap.size = 0;
    heap.push(start, 0);
    while (heap.size > 0) {
      const node = heap.pop();
      if (tree.isSettled(node)) continue;
      tree.settle(node);
      if (node === end) break;
      this.relax(node);
    }
    return tree.outcome(end);
  }

  private relax(node: number): void {
    const { tree, heap } = this;
    const { distanceTo } = tree;
    const { firstArc, head, weight } = this.adjacency;
    const distance = distanceTo[node];
    for (let arc = firstArc[node], last = firstArc[node + 1]; arc < last; arc++) {
      const next = head[arc];
      const offer = distance + weight[arc];
      if (tree.isReached(next) && offer >= distanceTo[next]) continue;
      tree.reach(next, node, offer);
      heap.push(next, offer);
    }
  }
}

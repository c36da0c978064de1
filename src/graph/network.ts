import { contract } from "../algorithms/ch/contract.ts";
import { ContractedGraph } from "../algorithms/ch/contracted-graph.ts";
import { HierarchySearch } from "../algorithms/ch/hierarchy-search.ts";
import { Adjacency, type EdgeLists } from "../core/adjacency.ts";
import { CostRange } from "../core/cost-range.ts";
import { type Estimate, type HeuristicId, isMetric } from "../core/estimate.ts";
import type { Contracted, Kernel, KernelJob } from "../core/kernel.ts";
import type { Network } from "../core/map.ts";
import type { Places } from "../core/places.ts";
import type { OnProgress } from "../core/progress.ts";
import { givenEstimate } from "./estimates.ts";
import type { Graph } from "./graph.ts";
import { GraphDijkstra } from "./kernel.ts";
import { negativeEdgeIn } from "./negative-edge.ts";

/** A graph as algorithms see it. The graph never changes, so each fact is worked out once. */
export class GraphNetwork extends Adjacency implements Network<string> {
  readonly noun = "graph";
  readonly places: Places<string>;
  readonly negativeEdge: Network["negativeEdge"];
  private range: CostRange | undefined = undefined;
  private readonly estimates = new Map<HeuristicId, Estimate | null>();

  constructor(
    protected readonly graph: Graph,
    nodeCount = graph.nodeCount,
    edges: EdgeLists = graph.lists,
  ) {
    super(nodeCount, edges);
    this.places = graph;
    this.negativeEdge = negativeEdgeIn(graph.lists);
  }

  costs(): CostRange {
    if (this.range) return this.range;
    this.range = new CostRange();
    for (let arc = 0; arc < this.weight.length; arc++) this.range.add(this.weight[arc]);
    return this.range;
  }

  /** The given estimates, unless a metric is named. Else null if some node has no position. */
  estimate(heuristic: HeuristicId): Estimate | null {
    if (!this.estimates.has(heuristic)) this.estimates.set(heuristic, this.measure(heuristic));
    return this.estimates.get(heuristic) ?? null;
  }

  contracted(maxSettled: number, onProgress?: OnProgress): Contracted {
    return new ContractedGraph(new HierarchySearch(contract(this, onProgress), this.costs(), maxSettled));
  }

  kernel({ algorithm, stepCost }: KernelJob<string>): Kernel | null {
    return algorithm === "dijkstra" && !stepCost && !this.negativeEdge ? new GraphDijkstra(this) : null;
  }

  protected measure(heuristic: HeuristicId): Estimate | null {
    const { positions, estimates } = this.graph.lists;
    if (estimates && heuristic === "auto") return givenEstimate(this.graph.lists, this);
    if (!positions?.every(Number.isFinite)) return null;
    const gap = this.graph.gapBy(isMetric(heuristic) ? heuristic : "euclidean", positions);
    let rate: number | undefined;
    const rateOf = (): number => (rate ??= this.leastRate(gap));
    // A menu asks only whether there is an estimate, and must not wait for every edge to be measured.
    return {
      gap,
      get rate(): number {
        return rateOf();
      },
      overshoot: 1,
      whole: false,
    };
  }

  private leastRate(gap: Estimate["gap"]): number {
    const { nodeCount, firstArc, head, weight } = this;
    let rate = Infinity;
    for (let node = 0; node < nodeCount; node++) {
      for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
        const span = gap(node, head[arc]);
        if (span > 0) rate = Math.min(rate, weight[arc] / span);
      }
    }
    return rate > 0 && rate < Infinity ? rate : 0;
  }
}

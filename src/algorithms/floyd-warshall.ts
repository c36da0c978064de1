import { costAlong, type Edges, edgesFor, type Outward } from "../core/edges.ts";
import { type Corrections, type Network, NO_NODE } from "../core/map.ts";
import type { OnProgress } from "../core/progress.ts";
import { type Recorder, zeroCounts } from "../core/recorder.ts";
import type { Algorithm, Description, Problem, Solver } from "./algorithm.ts";
import { Rounds } from "./bellman-ford.ts";
import { DijkstraSearch } from "./dijkstra.ts";
import { BinaryHeap } from "./queues/binary.ts";
import { isLower } from "./rounding.ts";
import { Event } from "./trace.ts";

const MAX_ANIMATED_NODES = 30;

export const floydWarshall: Algorithm = {
  name: "Floyd–Warshall",
  needs: ["no-clock", "whole-map", "few-nodes", "finite-sums"],
  uses: [],
  standIn: "bellman-ford",
  ties: null,
  doubt: (): null => null,
  prepare,
};

export function describeFloydWarshall(): Description {
  return {
    summary: "Finds the distance between every pair of nodes, by trying each node in turn as a stop on the way.",
    pseudocode: [
      { text: "d[i][j] = the cost of the edge from i to j", role: "start", events: [Event.improve] },
      { text: "for each node k:", events: [Event.pivot] },
      { text: "  for each pair i, j:" },
      { text: "    if d[i][k] + d[k][j] < d[i][j]: take it", events: [Event.improve] },
      { text: "read the routes off the start's row", events: [Event.reach, Event.settle] },
    ],
  };
}

function prepare({ network }: Problem, onProgress?: OnProgress): Solver {
  const { nodeCount } = network;
  // The caller's costs may change between queries.
  const kept = network.costs() && new DistanceMatrix(network, onProgress);
  return (start, end, recorder) => {
    const matrix = kept ?? new DistanceMatrix(network, onProgress);
    if (recorder?.detailed && nodeCount <= MAX_ANIMATED_NODES) new DistanceMatrix(network, undefined, recorder);
    const row = matrix.distance.subarray(start * nodeCount, (start + 1) * nodeCount);
    const loops = row.some((distance, node) => distance < Infinity && matrix.isOnNegativeCycle(node));
    if (loops) return new Rounds(network).solve(start, end);
    // Taking the least waste first is proof against rounding and loops of zero edges, and saves a matrix of parents.
    const routes = new DijkstraSearch(matrix.wasteFrom(start), new BinaryHeap(nodeCount, "oldest"));
    routes.solve(start, NO_NODE, recorder && finalRoutesOnly(recorder, row));
    const outcome = routes.tree.outcome(end);
    return outcome.status === "found" ? { ...outcome, cost: costAlong(network, outcome.path) } : outcome;
  };
}

/** The distance from each node to each. */
export class DistanceMatrix {
  /** Row by row. The row of a node that can reach a negative cycle means nothing. */
  readonly distance: Float64Array;
  private readonly corrections: Corrections | undefined;
  private readonly network: Network;

  constructor(network: Network, onProgress?: OnProgress, recorder?: Recorder) {
    const { nodeCount } = network;
    this.network = network;
    this.distance = new Float64Array(nodeCount * nodeCount).fill(Infinity);
    this.corrections = network.negativeEdge?.correctionsFor(this.distance);
    this.#writeEdges(recorder);
    for (let pivot = 0; pivot < nodeCount; pivot++) {
      recorder?.record(Event.pivot, pivot, NO_NODE, 0);
      // Going round a negative cycle would only drive the numbers towards overflow.
      if (!this.isOnNegativeCycle(pivot)) this.#routeThrough(pivot, recorder);
      onProgress?.((pivot + 1) / nodeCount);
    }
  }

  isOnNegativeCycle(node: number): boolean {
    return this.corrections?.isNegative(node * (this.network.nodeCount + 1)) ?? false;
  }

  /** The network with each edge costing what it adds to the cheapest route from `start` to its head. */
  wasteFrom(start: number): Outward {
    const { network, distance, corrections } = this;
    const { nodeCount, maxDegree } = network;
    function edgesFrom(node: number, edges: Edges): number {
      const count = network.edgesFrom(node, edges);
      for (let i = 0; i < count; i++) {
        const [tail, head] = [start * nodeCount + node, start * nodeCount + edges.neighbour[i]];
        const lost = corrections?.lostBetween(tail, head, edges.cost[i]) ?? 0;
        edges.cost[i] = Math.max(0, distance[tail] + edges.cost[i] - distance[head] + lost);
      }
      return count;
    }
    return { nodeCount, maxDegree, edgesFrom };
  }

  #writeEdges(recorder?: Recorder): void {
    const { network, distance, corrections } = this;
    const edges = edgesFor(network);
    for (let from = 0; from < network.nodeCount; from++) {
      const row = from * network.nodeCount;
      distance[row + from] = 0;
      for (let i = 0, count = network.edgesFrom(from, edges); i < count; i++) {
        const [to, cost] = [edges.neighbour[i], edges.cost[i]];
        if (cost >= distance[row + to]) continue;
        corrections?.takesStep(row + to, NO_NODE, cost, true);
        distance[row + to] = cost;
        recorder?.record(Event.improve, to, from, cost);
      }
    }
  }

  #routeThrough(pivot: number, recorder?: Recorder): void {
    const { distance, corrections } = this;
    const size = this.network.nodeCount;
    const fromPivot = distance.subarray(pivot * size, (pivot + 1) * size);
    const last = fromPivot.findLastIndex(Number.isFinite);
    for (let from = 0; from < size; from++) {
      const row = from * size;
      const toPivot = distance[row + pivot];
      if (toPivot === Infinity) continue;
      for (let to = 0; to <= last; to++) {
        const offer = toPivot + fromPivot[to];
        const wins = corrections
          ? corrections.takesSum(row + to, row + pivot, pivot * size + to)
          : offer < distance[row + to] && isLower(offer, distance[row + to]);
        if (!wins) continue;
        distance[row + to] = offer;
        recorder?.record(Event.improve, to, from, offer);
      }
    }
  }
}

function finalRoutesOnly(recorder: Recorder, distanceTo: Float64Array): Recorder {
  return {
    detailed: false,
    counts: zeroCounts(),
    record(kind: number, node: number, parent: number): void {
      if (kind !== Event.settle) return;
      recorder.record(Event.reach, node, parent, distanceTo[node]);
      recorder.record(Event.settle, node, parent, distanceTo[node]);
    },
  };
}

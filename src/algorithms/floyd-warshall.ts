import { edgesFor, NO_NODE } from "../core/map.ts";
import type { OnProgress } from "../core/progress.ts";
import { type Algorithm, type Problem, type Recorder, type Solver, zeroCounts } from "./algorithm.ts";
import { Rounds } from "./bellman-ford.ts";
import { BestFirst } from "./best-first.ts";
import { hasNegativeEdge } from "./dijkstra.ts";
import { BinaryHeap } from "./queues/binary.ts";
import { cancellationError, isLower } from "./rounding.ts";
import { Event } from "./trace.ts";

const MAX_ANIMATED_NODES = 30;

export const floydWarshall: Algorithm = {
  name: "Floyd–Warshall",
  summary: "Finds the distance between every pair of nodes, by trying each node in turn as a stop on the way.",
  pseudocode: [
    { text: "d[i][j] = the cost of the edge from i to j", role: "start", events: [Event.improve] },
    { text: "for each node k:", events: [Event.pivot] },
    { text: "  for each pair i, j:" },
    { text: "    if d[i][k] + d[k][j] < d[i][j]: take it", events: [Event.improve] },
    { text: "read the routes off the start's row", events: [Event.reach, Event.settle] },
  ],
  needs: ["few-nodes", "finite-sums"],
  uses: [],
  ties: null,
  doubt: (): null => null,
  prepare,
};

function prepare(problem: Problem, onProgress?: OnProgress): Solver {
  const { map, space } = problem;
  const { nodeCount } = space;
  const matrix = distanceMatrix(problem, onProgress);
  const everyNode = Array.from({ length: nodeCount }, (_, node) => node);
  const looping = hasNegativeEdge(map) ? everyNode.filter((node) => matrix[node * nodeCount + node] < 0) : [];
  let row = 0;
  // The routes are the edges that waste nothing against the row. Taking the least waste first is proof against
  // rounding and loops of zero edges, and saves a second matrix.
  const routes = new BestFirst(space, new BinaryHeap(nodeCount, "oldest"), (paid, node) => paid - matrix[row + node]);

  return (start, end, recorder) => {
    if (recorder?.detailed && nodeCount <= MAX_ANIMATED_NODES) distanceMatrix(problem, undefined, recorder);
    row = start * nodeCount;
    if (looping.some((node) => matrix[row + node] < Infinity)) return new Rounds(problem).solve(start, end);
    routes.solve(start, NO_NODE, recorder && finalRoutesOnly(recorder));
    return routes.tree.outcome(end);
  };
}

/** Row by row, from each node to each. The row of a node that can reach a negative cycle means nothing. */
export function distanceMatrix(problem: Problem, onProgress?: OnProgress, recorder?: Recorder): Float64Array {
  const { nodeCount } = problem.space;
  const error = cancellationError(problem.map);
  const matrix = edgeMatrix(problem, recorder);
  for (let pivot = 0; pivot < nodeCount; pivot++) {
    recorder?.record(Event.pivot, pivot, NO_NODE, 0);
    // Going round a negative cycle would only drive the numbers towards overflow.
    if (matrix[pivot * nodeCount + pivot] >= 0) routeThrough(pivot, matrix, nodeCount, error, recorder);
    onProgress?.((pivot + 1) / nodeCount);
  }
  return matrix;
}

function edgeMatrix({ space }: Problem, recorder?: Recorder): Float64Array {
  const { nodeCount } = space;
  const matrix = new Float64Array(nodeCount * nodeCount).fill(Infinity);
  const edges = edgesFor(space);
  for (let from = 0; from < nodeCount; from++) {
    matrix[from * nodeCount + from] = 0;
    const count = space.edgesFrom(from, edges);
    for (let i = 0; i < count; i++) {
      const entry = from * nodeCount + edges.neighbour[i];
      if (edges.cost[i] >= matrix[entry]) continue;
      matrix[entry] = edges.cost[i];
      recorder?.record(Event.improve, edges.neighbour[i], from, edges.cost[i]);
    }
  }
  return matrix;
}

function routeThrough(pivot: number, matrix: Float64Array, size: number, error: number, recorder?: Recorder): void {
  const onward = matrix.subarray(pivot * size, (pivot + 1) * size);
  const last = onward.findLastIndex(Number.isFinite);
  for (let from = 0; from < size; from++) {
    const row = from * size;
    const toPivot = matrix[row + pivot];
    if (toPivot === Infinity) continue;
    for (let to = 0; to <= last; to++) {
      const offer = toPivot + onward[to];
      if (offer < matrix[row + to] && isLower(offer + error, matrix[row + to])) {
        matrix[row + to] = offer;
        recorder?.record(Event.improve, to, from, offer);
      }
    }
  }
}

function finalRoutesOnly(recorder: Recorder): Recorder {
  return {
    detailed: false,
    counts: zeroCounts(),
    record(kind: number, node: number, parent: number, distance: number): void {
      if (kind !== Event.settle) return;
      recorder.record(Event.reach, node, parent, distance);
      recorder.record(Event.settle, node, parent, distance);
    },
  };
}

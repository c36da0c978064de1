import { BoardSpace } from "../../board/board-space.ts";
import { Graph } from "../../graph/graph.ts";
import type { Outcome, Problem } from "../algorithm.ts";
import { hasNegativeEdge } from "../dijkstra.ts";
import { BoardAstar } from "./board-astar.ts";
import { BoardTwoWay } from "./board-two-way.ts";
import { ByteFlood } from "./byte-flood.ts";
import { GraphDijkstra } from "./graph-dijkstra.ts";
import { WideBuckets } from "./wide-buckets.ts";
import { WideFlood } from "./wide-flood.ts";

/** Exact, but keeps no trace or counts, needs an end, and may break ties otherwise than the shared loop. */
interface FastPath {
  solve(start: number, end: number): Outcome;
}

/** The dearest cell over the cheapest. Beyond this, most buckets are empty and a heap is quicker. */
const MAX_BUCKET_SPREAD = 1000;

/** The quickest specialised search for the problem. Null if none serves, or if the options name a queue. */
export function fastPathFor({ map, space, options }: Problem): FastPath | null {
  const { algorithm, queue, heuristic, weight, moves } = options;
  const isDijkstra = algorithm === "dijkstra";
  if (queue !== "auto") return null;
  if (map instanceof Graph) return isDijkstra && !hasNegativeEdge(map) ? new GraphDijkstra(map.adjacency) : null;
  if (isDijkstra && moves === 4 && map.terrain instanceof Uint8Array) return new ByteFlood(map);
  const { cheapest, dearest } = map.costRange();
  // Costs near the ends of what a number can hold are left to the shared loop.
  if (!(space instanceof BoardSpace && cheapest > 1e-100 && cheapest <= dearest && dearest < 1e100)) return null;
  if (algorithm === "astar" && heuristic === "auto" && weight === 1) return new BoardAstar(space, cheapest);
  if (algorithm === "bidirectional") return new BoardTwoWay(space);
  if (!isDijkstra) return null;
  if (dearest > cheapest * MAX_BUCKET_SPREAD) return new BoardAstar(space, 0);
  return moves === 4 ? new WideFlood(map) : new WideBuckets(space);
}

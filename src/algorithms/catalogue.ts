import type { Algorithm } from "./algorithm.ts";
import { astar } from "./astar.ts";
import { bellmanFord } from "./bellman-ford.ts";
import { bfs } from "./bfs.ts";
import { bidirectional } from "./bidirectional.ts";
import { ch } from "./ch/ch.ts";
import { dfs } from "./dfs.ts";
import { dijkstra } from "./dijkstra.ts";
import { floydWarshall } from "./floyd-warshall.ts";
import { greedy } from "./greedy.ts";
import { jps } from "./jps/jps.ts";
import type { AlgorithmId } from "./options.ts";

export const ALGORITHMS: Record<AlgorithmId, Algorithm> = {
  dijkstra,
  bfs,
  dfs,
  astar,
  greedy,
  bidirectional,
  jps,
  "bellman-ford": bellmanFord,
  "floyd-warshall": floydWarshall,
  ch,
};

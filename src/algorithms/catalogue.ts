import type { Algorithm, Description } from "./algorithm.ts";
import { astar, describeAstar } from "./astar.ts";
import { bellmanFord, describeBellmanFord } from "./bellman-ford.ts";
import { bfs, describeBfs } from "./bfs.ts";
import { bidirectional, describeBidirectional } from "./bidirectional.ts";
import { ch, describeCh } from "./ch/ch.ts";
import { describeDfs, dfs } from "./dfs.ts";
import { describeDijkstra, dijkstra } from "./dijkstra.ts";
import { describeFloydWarshall, floydWarshall } from "./floyd-warshall.ts";
import { describeGreedy, greedy } from "./greedy.ts";
import { describeJps, jps } from "./jps/jps.ts";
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

/** Functions, in a table of their own, so that a program which only searches bundles none of their words. */
const DESCRIPTIONS: Record<AlgorithmId, () => Description> = {
  dijkstra: describeDijkstra,
  bfs: describeBfs,
  dfs: describeDfs,
  astar: describeAstar,
  greedy: describeGreedy,
  bidirectional: describeBidirectional,
  jps: describeJps,
  "bellman-ford": describeBellmanFord,
  "floyd-warshall": describeFloydWarshall,
  ch: describeCh,
};

export function descriptionOf(algorithm: AlgorithmId): Description {
  return DESCRIPTIONS[algorithm]();
}

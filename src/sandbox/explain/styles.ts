import type { AlgorithmId } from "../../algorithms/options.ts";

/** How an algorithm goes about its work, which decides how it is told. */
export type Style = "nearest" | "estimated" | "greedy" | "breadth" | "depth" | "two-way" | "rounds" | "matrix";

export const STYLES: Record<AlgorithmId, Style> = {
  dijkstra: "nearest",
  bfs: "breadth",
  dfs: "depth",
  astar: "estimated",
  greedy: "greedy",
  bidirectional: "two-way",
  jps: "estimated",
  "bellman-ford": "rounds",
  "floyd-warshall": "matrix",
  ch: "two-way",
};

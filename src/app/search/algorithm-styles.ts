import type { AlgorithmId } from "../../algorithms/options.ts";

/** How an algorithm chooses what to look at next. */
export type Method = "nearest" | "estimated" | "greedy" | "breadth" | "depth" | "rounds" | "matrix";

/** How an algorithm goes about its work, which decides how it is told and drawn. */
export interface Style {
  readonly method: Method;
  /** Whether it searches from the end as well. */
  readonly twoWay?: boolean;
  /** Whether it climbs a hierarchy of shortcuts. */
  readonly shortcuts?: boolean;
  /** What it is called where there is little room. */
  readonly initials?: string;
}

export const STYLES: Record<AlgorithmId, Style> = {
  dijkstra: { method: "nearest" },
  bfs: { method: "breadth", initials: "BFS" },
  dfs: { method: "depth", initials: "DFS" },
  astar: { method: "estimated" },
  greedy: { method: "greedy" },
  bidirectional: { method: "nearest", twoWay: true },
  jps: { method: "estimated" },
  "bellman-ford": { method: "rounds" },
  "floyd-warshall": { method: "matrix" },
  ch: { method: "nearest", twoWay: true, shortcuts: true },
};

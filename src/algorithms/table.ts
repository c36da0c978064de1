import type { Algorithm } from "./algorithm.ts";
import { astar } from "./astar.ts";
import { bfs } from "./bfs.ts";
import { dfs } from "./dfs.ts";
import { dijkstra } from "./dijkstra.ts";
import { greedy } from "./greedy.ts";
import type { AlgorithmId } from "./options.ts";

export const ALGORITHMS = { dijkstra, bfs, dfs, astar, greedy } as Record<AlgorithmId, Algorithm>;

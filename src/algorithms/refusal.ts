import { Board } from "../board/board.ts";
import { InputError } from "../errors.ts";
import { Graph } from "../graph/graph.ts";
import type { Algorithm, AnyMap, Need, Problem } from "./algorithm.ts";
import { hasNegativeEdge } from "./dijkstra.ts";
import { hasEstimate } from "./estimate.ts";
import type { SearchOptions } from "./options.ts";
import { problemOf } from "./problem.ts";
import { QUEUES } from "./queues/table.ts";
import { ALGORITHMS } from "./table.ts";

interface Query {
  readonly toEveryNode?: boolean;
}

const FEW_NODES = 2000;

/** For each need, how a problem falls short of it, as the rest of a sentence that begins with the algorithm's name. */
const SHORTFALLS: Record<Need, (problem: Problem, algorithm: Algorithm, query: Query) => string | null> = {
  board: ({ map }) =>
    map instanceof Board ? null : `needs a board, and this map is a graph. ${instead(map, "astar")}`,
  graph: ({ map }) =>
    map instanceof Graph ? null : `needs a graph, and this map is a board. ${instead(map, "astar")}`,
  end: ({ map }, _, { toEveryNode }) =>
    toEveryNode ? `needs an end, so it cannot search to every node. ${instead(map, "dijkstra")}` : null,
  "uniform-costs": ({ map }) => {
    const { uniform, cheapest, dearest } = map.costRange();
    if (uniform) return null;
    return `needs uniform costs, and these run from ${cheapest} to ${dearest}. ${instead(map, "astar")}`;
  },
  "eight-moves": ({ map, options }) => {
    if (options.moves !== 8) return `needs eight moves, and this search has four. ${instead(map, "astar")}`;
    return options.cutCorners ? `cannot cut corners. ${instead(map, "astar")}` : null;
  },
  "few-nodes": ({ map, space }) => {
    if (space.nodeCount <= FEW_NODES) return null;
    const count = space.nodeCount.toLocaleString("en-GB");
    return `takes up to 2,000 nodes, and this map has ${count}. ${instead(map, "dijkstra")}`;
  },
  "no-negative-edges": ({ map, options }, { bravesNegativeEdges }) => {
    if (!(map instanceof Graph && hasNegativeEdge(map)) || (options.allowNegative && bravesNegativeEdges)) return null;
    const { names, from, to, weight, closed, directed } = map.lists;
    const edge = weight.findIndex((cost, index) => cost < 0 && !closed[index]);
    const cause = `cannot take a negative edge, and ${names[from[edge]]} to ${names[to[edge]]} costs ${weight[edge]}.`;
    const cycle = "In an undirected graph that is a negative cycle, as it can be crossed back and forth for ever.";
    return [cause, ...(directed ? [] : [cycle]), instead(map, "dijkstra")].join(" ");
  },
};

/** Why this algorithm, queue or estimate cannot serve the map, and one that can. Null if all is well. */
export function refusalOf(map: AnyMap, options: SearchOptions, query: Query = {}): string | null {
  return obstacleTo(problemOf(map, options), query);
}

/** As `problemOf`, but throws the refusal if there is one. */
export function acceptedProblem(map: AnyMap, options: SearchOptions, query: Query = {}): Problem {
  const problem = problemOf(map, options);
  const refusal = obstacleTo(problem, query);
  if (refusal) throw new InputError(refusal);
  return problem;
}

function obstacleTo(problem: Problem, query: Query): string | null {
  const { map, options } = problem;
  const algorithm = ALGORITHMS[options.algorithm];
  for (const need of algorithm.needs) {
    const shortfall = SHORTFALLS[need](problem, algorithm, query);
    if (shortfall) return `${algorithm.name} ${shortfall}`;
  }
  if (algorithm.uses.includes("heuristic") && options.heuristic !== "auto" && !hasEstimate(map)) {
    return `The ${options.heuristic} estimate needs a position for every node, and this graph lacks some. Use auto.`;
  }
  const obstacle = algorithm.uses.includes("queue") && QUEUES[options.queue].obstacle?.(problem);
  return obstacle ? `${obstacle} Use the binary heap (binary).` : null;
}

/** Names an algorithm that does serve the map, both as a menu shows it and as it is typed. */
function instead(map: AnyMap, usual: "dijkstra" | "astar"): string {
  if (hasNegativeEdge(map)) return "Use Bellman–Ford (bellman-ford).";
  return `Use ${ALGORITHMS[usual].name} (${usual}).`;
}

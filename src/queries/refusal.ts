import type { Algorithm, AnyMap, Need, Problem } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { hasNegativeEdge } from "../algorithms/dijkstra.ts";
import { hasEstimate } from "../algorithms/estimate.ts";
import type { SearchOptions } from "../algorithms/options.ts";
import { problemOf } from "../algorithms/problem.ts";
import { QUEUES } from "../algorithms/queues/catalogue.ts";
import { Board } from "../board/board.ts";
import { InputError, type Note, noteOf } from "../core/errors.ts";
import { Graph } from "../graph/graph.ts";

interface Query {
  readonly toEveryNode?: boolean;
}

const FEW_NODES = 2000;

/** For each need, how a problem falls short of it, as the rest of a sentence that begins with the algorithm's name. */
const SHORTFALLS: Record<Need, (problem: Problem, algorithm: Algorithm, query: Query) => string | null> = {
  board: ({ map }) => (map instanceof Board ? null : "needs a board, and this map is a graph."),
  graph: ({ map }) => (map instanceof Graph ? null : "needs a graph, and this map is a board."),
  end: (_problem, _algorithm, { toEveryNode }) =>
    toEveryNode ? "needs an end, so it cannot search to every node." : null,
  "uniform-costs": ({ map }) => {
    const { uniform, cheapest, dearest } = map.costRange();
    if (uniform) return null;
    return `needs uniform costs, and these run from ${cheapest} to ${dearest}.`;
  },
  "eight-moves": ({ options }) => {
    if (options.moves !== 8) return `needs eight moves, and this search has four.`;
    return options.cutCorners ? `cannot cut corners.` : null;
  },
  "few-nodes": ({ space }) => {
    if (space.nodeCount <= FEW_NODES) return null;
    const count = space.nodeCount.toLocaleString("en-GB");
    return `takes up to 2,000 nodes, and this map has ${count}.`;
  },
  "finite-sums": ({ map, space }) => {
    const { dearest } = map.costRange();
    if (!(2 * space.nodeCount * dearest > Number.MAX_VALUE)) return null;
    return `adds up routes across the whole map, and with a cost of ${dearest} those may pass what a number can hold.`;
  },
  "no-negative-edges": ({ map, options }, { bravesNegativeEdges }) => {
    if (!(map instanceof Graph && hasNegativeEdge(map)) || (options.allowNegative && bravesNegativeEdges)) return null;
    const { names, from, to, weight, closed, directed } = map.lists;
    const edge = weight.findIndex((cost, index) => cost < 0 && !closed[index]);
    const cause = `cannot take a negative edge, and ${names[from[edge]]} to ${names[to[edge]]} costs ${weight[edge]}.`;
    if (directed) return cause;
    return `${cause} In an undirected graph that is a negative cycle, as it can be crossed back and forth for ever.`;
  },
};

/** Why this algorithm, queue or estimate cannot serve the map, and one that can. Null if all is well. */
export function refusalOf(map: AnyMap, options: SearchOptions, query: Query = {}): string | null {
  return obstacleTo(problemOf(map, options), query)?.message ?? null;
}

/** As `refusalOf`, without the remedy. */
export function refusalCauseOf(map: AnyMap, options: SearchOptions, query: Query = {}): string | null {
  return obstacleTo(problemOf(map, options), query)?.text ?? null;
}

/** As `problemOf`, but throws the refusal if there is one. */
export function acceptedProblem(map: AnyMap, options: SearchOptions, query: Query = {}): Problem {
  const problem = problemOf(map, options);
  const refusal = obstacleTo(problem, query);
  if (refusal) throw new InputError(refusal.message, refusal);
  return problem;
}

function obstacleTo(problem: Problem, query: Query): Note | null {
  const refusal = (text: string, remedy: string): Note => noteOf(`${text} ${remedy}`, { code: "refused", text });
  const { map, options } = problem;
  const algorithm = ALGORITHMS[options.algorithm];
  for (const need of algorithm.needs) {
    const shortfall = SHORTFALLS[need](problem, algorithm, query);
    if (shortfall) return refusal(`${algorithm.name} ${shortfall}`, remedyFor(problem, query));
  }
  if (algorithm.uses.includes("heuristic") && options.heuristic !== "auto" && !hasEstimate(map)) {
    return refusal(
      `The ${options.heuristic} estimate needs a position for every node, and this graph lacks some.`,
      "Use auto.",
    );
  }
  const obstacle = algorithm.uses.includes("queue") && QUEUES[options.queue].obstacle?.(problem);
  return obstacle ? refusal(obstacle, "Use the binary heap (binary).") : null;
}

/** Names an algorithm that does serve the map, both as a menu shows it and as it is typed. */
function remedyFor({ map, options }: Problem, { toEveryNode }: Query): string {
  const isAimed = ALGORITHMS[options.algorithm].needs.includes("end") && !toEveryNode && hasEstimate(map);
  const id = hasNegativeEdge(map) ? "bellman-ford" : isAimed ? "astar" : "dijkstra";
  return `Use ${ALGORITHMS[id].name} (${id}).`;
}

import type { Algorithm, Need, Problem } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import type { SearchOptions } from "../algorithms/options.ts";
import { QUEUES } from "../algorithms/queues/catalogue.ts";
import { InputError, type Note, noteOf } from "../core/errors.ts";
import { isMetric } from "../core/estimate.ts";
import type { SearchMap } from "../core/map.ts";
import { type AnyOptions, problemOf } from "./problem.ts";

interface Query {
  readonly toEveryNode?: boolean;
}

const FEW_NODES = 2000;
const LANDMARK_NEEDS: readonly Need[] = ["no-clock", "fixed-costs", "whole-map", "no-negative-edges"];

/** For each need, how a problem falls short of it, as the rest of a sentence that begins with the algorithm's name. */
const SHORTFALLS: Record<Need, (problem: Problem, algorithm: Partial<Algorithm>, query: Query) => string | null> = {
  "no-clock": ({ network }) => network.clock?.refusal ?? null,
  "whole-map": ({ network }) =>
    network.grows ? `needs the whole map, and a ${network.noun} is known only as it is met.` : null,
  "fixed-costs": ({ hooks }) =>
    hooks.includes("stepCost") ? "relies on the map's own costs, so it cannot take stepCost." : null,
  grid: ({ network }) => (network.grid ? null : `needs a board, and this map is a ${network.noun}.`),
  end: (_problem, _algorithm, { toEveryNode }) =>
    toEveryNode ? "needs an end, so it cannot search to every node." : null,
  "uniform-costs": ({ network }) => {
    const costs = network.grid?.costs();
    if (costs && !network.costs()) return "needs uniform costs, and on heights a step costs by its slope.";
    if (!costs || costs.uniform) return null;
    return `needs uniform costs, and these run from ${costs.cheapest} to ${costs.dearest}.`;
  },
  "eight-moves": ({ network: { grid } }) => {
    if (grid?.moves !== 8) return `needs eight moves, and this search has ${grid?.moves === 6 ? "six" : "four"}.`;
    return grid.cutCorners ? "cannot cut corners." : null;
  },
  "no-portals": ({ network }) => (network.hasPortals ? "cannot take portals, and this board has some." : null),
  "few-nodes": ({ network }) => {
    if (network.nodeCount <= FEW_NODES) return null;
    const count = network.nodeCount.toLocaleString("en-GB");
    return `takes up to 2,000 nodes, and this map has ${count}.`;
  },
  "finite-sums": ({ network }) => {
    const dearest = network.costs()?.dearest ?? 0;
    if (!(2 * network.nodeCount * dearest > Number.MAX_VALUE)) return null;
    return `adds up routes across the whole map, and with a cost of ${dearest} those may pass what a number can hold.`;
  },
  "no-negative-edges": ({ network: { negativeEdge }, options }, { endsOnNegativeEdges }) =>
    !negativeEdge || (options.allowNegative && endsOnNegativeEdges) ? null : negativeEdge.refusal,
};

/** Why this algorithm, queue or estimate cannot serve the map. Its choice is one that can. Null if all is well. */
export function refusalOf<Place>(
  map: SearchMap<Place>,
  options: AnyOptions<Place>,
  query: Query = {},
): Note<SearchOptions> | null {
  return obstacleTo(problemOf(map, options), query);
}

/** As `problemOf`, but throws the refusal if there is one. */
export function acceptedProblem<Place>(
  map: SearchMap<Place>,
  options: AnyOptions<Place>,
  query: Query = {},
): Problem<Place> {
  const problem = problemOf(map, options);
  const refusal = obstacleTo(problem, query);
  if (refusal) throw new InputError(refusal.message, refusal);
  return problem;
}

function obstacleTo(problem: Problem, query: Query): Note<SearchOptions> | null {
  const { network, options, hooks } = problem;
  const { heuristic, queue } = options;
  const algorithm = ALGORITHMS[options.algorithm];
  const unmet = unmetAskOf(problem);
  if (unmet) return unmet;
  if (hooks.includes("heuristic") && !algorithm.uses.includes("heuristic")) {
    const text = `${algorithm.name} uses no estimate, so it cannot take a function as heuristic.`;
    return refusal(text, { algorithm: options.algorithm, option: "heuristic" }, "Use A*", { algorithm: "astar" });
  }
  for (const need of algorithm.needs) {
    const shortfall = SHORTFALLS[need](problem, algorithm, query);
    if (!shortfall) continue;
    const isAimed = algorithm.needs.includes("end") && !query.toEveryNode && network.estimate("auto");
    const other = network.negativeEdge ? "bellman-ford" : isAimed ? "astar" : "dijkstra";
    const facts = { algorithm: options.algorithm, need };
    return refusal(`${algorithm.name} ${shortfall}`, facts, `Use ${ALGORITHMS[other].name}`, { algorithm: other });
  }
  if (options.maxSettled < Infinity && !algorithm.uses.includes("maxSettled")) {
    const text = `${algorithm.name} settles nothing until it has finished, so it cannot take maxSettled.`;
    const facts = { algorithm: options.algorithm, option: "maxSettled" };
    if (network.negativeEdge) return refusal(text, facts, "Leave maxSettled out", { maxSettled: Infinity });
    return refusal(text, facts, "Use Dijkstra", { algorithm: "dijkstra" });
  }
  for (const need of usesLandmarks(problem) ? LANDMARK_NEEDS : []) {
    const shortfall = SHORTFALLS[need](problem, {}, query);
    if (!shortfall) continue;
    return refusal(`The landmarks estimate ${shortfall}`, { heuristic, need }, "Use auto", { heuristic: "auto" });
  }
  if (algorithm.uses.includes("heuristic") && isMetric(heuristic) && !network.estimate(heuristic)) {
    const lack = network.grows ? "has none, so it takes a function as heuristic" : "lacks some";
    const text = `The ${heuristic} estimate needs a position for every node, and this ${network.noun} ${lack}.`;
    return refusal(text, { heuristic }, "Use auto", { heuristic: "auto" });
  }
  const obstacle = algorithm.uses.includes("queue") && QUEUES[queue].obstacle?.(problem);
  return obstacle ? refusal(obstacle, { queue }, "Use the binary heap", { queue: "binary" }) : null;
}

export function usesLandmarks({ options }: Problem): boolean {
  return options.heuristic === "landmarks" && ALGORITHMS[options.algorithm].uses.includes("heuristic");
}

/** `closest` and `smooth` go by straight lines, which only a board has. */
function unmetAskOf({ network, options, hooks }: Problem): Note<SearchOptions> | null {
  const { grid, noun, clock } = network;
  const leaveOut = (option: string, why: string): Note<SearchOptions> =>
    refusal(`The option ${option} ${why}`, { option }, `Leave ${option} out`, { [option]: false });
  if (clock && hooks.includes("stepCost")) return leaveOut("stepCost", clock.refusal);
  const option = options.smooth ? "smooth" : options.closest && "closest";
  if (option && !grid) return leaveOut(option, `needs a board, and this map is a ${noun}.`);
  if (!options.smooth) return null;
  if (!network.costs()) {
    const text = `A smooth route is priced by its cells, so it cannot take ${hooks.includes("stepCost") ? "stepCost" : "heights"}.`;
    return refusal(text, { option }, "Do not smooth", { smooth: false });
  }
  if (grid?.moves !== 8 || !grid.cutCorners) return null;
  const text = "A smooth route touches no wall, so it cannot cut corners.";
  return refusal(text, { option }, "Do not cut corners", { cutCorners: false });
}

/** For a search that runs all the same, though no better than Dijkstra's or by chance. */
export function aimNoteOf({ network, options }: Problem): Note | null {
  const { name, uses } = ALGORITHMS[options.algorithm];
  if (!uses.includes("heuristic") || options.heuristic === "landmarks" || network.estimate(options.heuristic))
    return null;
  const message = `${name} has nothing to aim by, as this ${network.noun} does not give every node a position. Its estimate is 0 everywhere.`;
  const text = `${name} has nothing to aim by: not every node has a position.`;
  return noteOf(message, { text, code: "no-estimate", facts: { algorithm: options.algorithm } });
}

/** The message gives the remedy both as a menu shows it and as it is typed. */
function refusal(
  text: string,
  facts: Note["facts"],
  label: string,
  options: SearchOptions & { maxSettled?: number },
): Note<SearchOptions> {
  const typed = options.algorithm ?? options.queue;
  const message = `${text} ${label}${typed ? ` (${typed})` : ""}.`;
  return noteOf(message, { code: "refused", facts, text, choices: [{ label, options }] });
}

import type { Problem } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { DijkstraSearch } from "../algorithms/dijkstra.ts";
import { createQueue } from "../algorithms/queues/catalogue.ts";
import type { Outward } from "../core/edges.ts";
import { InputError } from "../core/errors.ts";
import { NO_NODE } from "../core/map.ts";
import { shown } from "../core/option-names.ts";
import { departureFor } from "../core/places.ts";
import type { LiveRouter } from "./live-router.ts";
import { checkedCost } from "./router.ts";
import { prepareSpread } from "./spread.ts";

const MAX_COSTS = 16_000_000;
/** Of a square one. */
export const MAX_MATRIX_SIDE = 4000;
/** Up to this many places on each side, queries that are aimed or take a kernel beat a search to them all. */
const FEW_PLACES = 2;

export function checkMatrixSize(rows: number, columns: number): void {
  if (rows * columns <= MAX_COSTS) return;
  const size = [rows, columns].map((count) => count.toLocaleString("en-GB")).join(" × ");
  throw new InputError(
    `A matrix of ${size} is larger than the limit of 16 million costs. Give fewer places, such as 4,000 × 4,000.`,
    { code: "too-large", facts: { rows, columns, limit: MAX_COSTS } },
  );
}

export function checkMatrixLists(sources: unknown, targets: unknown): void {
  for (const [name, list] of Object.entries({ sources, targets })) {
    if (!Array.isArray(list)) throw new InputError(`The ${name} are ${shown(list)}. Give a list of places.`);
  }
  checkMatrixSize((sources as unknown[]).length, (targets as unknown[]).length);
}

/** What `findCost` gives for each pair, by the quickest way that gives the same. `current` is the finder's router. */
export function matrixOf<Place>(
  current: () => LiveRouter<Place>,
  sources: readonly Place[],
  targets: readonly Place[],
): number[][] {
  checkMatrixLists(sources, targets);
  const rowByPairs = (source: Place): number[] => targets.map((target) => current().findCost(source, target));
  const router = current();
  const { problem } = router;
  const { network, options } = problem;
  if (network.grows || options.closest) return sources.map(rowByPairs);
  const starts = Array.from(sources, (source) => network.places.nodeOf(source, "start"));
  const ends = Array.from(targets, (target) => network.places.nodeOf(target, "end"));
  const isExact = options.maxSettled === Infinity && ALGORITHMS[options.algorithm].doubt(problem) === null;
  const isFew = Math.max(starts.length, ends.length) <= FEW_PLACES;
  if (!isExact || isFew || options.algorithm === "floyd-warshall") return sources.map(rowByPairs);

  const { contracted } = router.prepare();
  if (contracted || !network.negativeEdge) {
    const departures = starts.map((start) => departureFor(network.places, start, []));
    const costs = contracted ? contracted.matrix?.(departures, ends) : bySweeps(problem, departures, ends);
    // A route to where it starts does not depart.
    starts.forEach((start, row) => {
      if (costs && start !== departures[row])
        costs[row] = costs[row].map((cost, at) => (ends[at] === start ? 0 : cost));
    });
    return costs ?? sources.map(rowByPairs);
  }
  const spreadFrom = prepareSpread(problem);
  return starts.map((start, row) => {
    const spread = spreadFrom([start], Infinity);
    if ("cycle" in spread) return rowByPairs(sources[row]);
    return ends.map((end) => (spread.tree.isReached(end) ? checkedCost(spread.tree.distanceTo[end]) : Infinity));
  });
}

/** One search from each place of the shorter list. */
function bySweeps(problem: Problem, starts: readonly number[], ends: readonly number[]): number[][] {
  const backward = ends.length < starts.length && problem.network.reversed?.();
  if (!backward) return starts.map(sweepTo(problem, problem.network, ends));
  const columns = ends.map(sweepTo(problem, backward, starts));
  return starts.map((_, row) => columns.map((column) => column[row]));
}

/** Gives the costs from a node to the goals, by a search that stops at the last of them. */
function sweepTo(problem: Problem, network: Outward, goals: readonly number[]): (from: number) => number[] {
  const search = new DijkstraSearch(network, createQueue(problem, "oldest"));
  const { queue, tree } = search;
  const isGoal = new Uint8Array(network.nodeCount);
  for (const goal of goals) isGoal[goal] = 1;
  const goalCount = new Set(goals).size;
  return (from) => {
    search.begin([from], NO_NODE);
    for (let left = goalCount; left > 0 && queue.size > 0; ) {
      const node = queue.extract();
      search.settle(node);
      left -= isGoal[node];
      search.relaxEdgesFrom(node);
    }
    return goals.map((goal) => (tree.isSettled(goal) ? checkedCost(tree.distanceTo[goal]) : Infinity));
  };
}

import { edgesFor, NO_NODE, type Outward } from "../../../core/map.ts";

/**
 * Dijkstra's table, as it is worked on paper. A recorded search will not do here: it breaks each tie one way, and a
 * player may break it any way.
 */
export interface Working {
  readonly distance: readonly number[];
  readonly from: readonly number[];
  /** In the order in which they were settled. */
  readonly settled: readonly number[];
}

/** What the node just settled can do for a neighbour that is not. */
export interface Offer {
  readonly node: number;
  readonly cost: number;
  readonly offered: number;
  /** The neighbour's distance until now. */
  readonly known: number;
}

export function firstWorking({ nodeCount }: Outward, start: number): Working {
  const distance = Array.from({ length: nodeCount }, (_, node) => (node === start ? 0 : Infinity));
  return { distance, from: distance.map(() => NO_NODE), settled: [] };
}

/** Reached and not yet settled, in the order of their numbers. */
export function waitingIn({ distance, settled }: Working): number[] {
  return [...distance.keys()].filter((node) => distance[node] < Infinity && !settled.includes(node));
}

/** Every node that may be settled next. */
export function nearestIn(working: Working): number[] {
  const waiting = waitingIn(working);
  const least = Math.min(...waiting.map((node) => working.distance[node]));
  return waiting.filter((node) => working.distance[node] === least);
}

/** The space must have no parallel edges. */
export function offersFrom(space: Outward, { distance, settled }: Working, source: number): Offer[] {
  const edges = edgesFor(space);
  return Array.from(edges.neighbour.subarray(0, space.edgesFrom(source, edges)), (node, edge) => {
    const cost = edges.cost[edge];
    return { node, cost, offered: distance[source] + cost, known: distance[node] };
  })
    .filter(({ node }) => !settled.includes(node))
    .sort((a, b) => a.node - b.node);
}

export function afterSettling(space: Outward, working: Working, source: number): Working {
  const [distance, from] = [[...working.distance], [...working.from]];
  for (const { node, offered, known } of offersFrom(space, working, source)) {
    if (offered < known) [distance[node], from[node]] = [offered, source];
  }
  return { distance, from, settled: [...working.settled, source] };
}

/** The table before the first step and after each one. A tie goes to the lowest number. */
export function workedThrough(space: Outward, start: number): Working[] {
  const steps = [firstWorking(space, start)];
  for (let last = steps[0]; waitingIn(last).length > 0; steps.push(last)) {
    last = afterSettling(space, last, nearestIn(last)[0]);
  }
  return steps;
}

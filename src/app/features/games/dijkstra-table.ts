import { edgesFor, NO_NODE, type Outward } from "../../../core/map.ts";

/**
 * Dijkstra's table, as it is worked on paper. A recorded search will not do here: it breaks each tie one way, and a
 * player may break it any way.
 */
export interface DijkstraTable {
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

export function firstTable({ nodeCount }: Outward, start: number): DijkstraTable {
  const distance = Array.from({ length: nodeCount }, (_, node) => (node === start ? 0 : Infinity));
  return { distance, from: distance.map(() => NO_NODE), settled: [] };
}

/** Reached and not yet settled, in the order of their numbers. */
export function waitingIn({ distance, settled }: DijkstraTable): number[] {
  return [...distance.keys()].filter((node) => distance[node] < Infinity && !settled.includes(node));
}

/** Every node that may be settled next. */
export function nearestIn(table: DijkstraTable): number[] {
  const waiting = waitingIn(table);
  const least = Math.min(...waiting.map((node) => table.distance[node]));
  return waiting.filter((node) => table.distance[node] === least);
}

/** The network must have no parallel edges. */
export function offersFrom(network: Outward, { distance, settled }: DijkstraTable, source: number): Offer[] {
  const edges = edgesFor(network);
  return Array.from(edges.neighbour.subarray(0, network.edgesFrom(source, edges)), (node, edge) => {
    const cost = edges.cost[edge];
    return { node, cost, offered: distance[source] + cost, known: distance[node] };
  })
    .filter(({ node }) => !settled.includes(node))
    .sort((a, b) => a.node - b.node);
}

export function afterSettling(network: Outward, table: DijkstraTable, source: number): DijkstraTable {
  const [distance, from] = [[...table.distance], [...table.from]];
  for (const { node, offered, known } of offersFrom(network, table, source)) {
    if (offered < known) [distance[node], from[node]] = [offered, source];
  }
  return { distance, from, settled: [...table.settled, source] };
}

/** The table before the first step and after each one. A tie goes to the lowest number. */
export function workedThrough(network: Outward, start: number): DijkstraTable[] {
  const steps = [firstTable(network, start)];
  for (let last = steps[0]; waitingIn(last).length > 0; steps.push(last)) {
    last = afterSettling(network, last, nearestIn(last)[0]);
  }
  return steps;
}

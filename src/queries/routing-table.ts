import type { Problem } from "../algorithms/algorithm.ts";
import { DijkstraSearch, spread } from "../algorithms/dijkstra.ts";
import type { SearchOptions } from "../algorithms/options.ts";
import { BinaryHeap } from "../algorithms/queues/binary.ts";
import { cancellationError } from "../algorithms/rounding.ts";
import { type Edges, edgesFor, type Outward } from "../core/edges.ts";
import { NO_NODE, type SearchMap } from "../core/map.ts";
import { type Copies, departureFor } from "../core/places.ts";
import { exactProblem, prepareSpread } from "./spread.ts";

/** Two routes cost the same if they differ by no more than this share. */
const TOLERANCE = 1e-9;
/** A step that wastes this share of the distance so far is a detour, however far the route then goes. */
const DETOUR = 1e-3;

const HUB_DEGREE = 32;

/** Columns by node. Plain data, so that a worker can hand it over. */
export interface Routes {
  readonly status: "found";
  /** Infinity where there is no route. */
  readonly distance: Float64Array;
  /** NO_NODE for the start, and where there is no route. */
  readonly parent: Int32Array;
  /** The next hops to node n are `hops[firstHop[n]]` up to `hops[firstHop[n + 1]]`: see `nextHopsOf`. */
  readonly firstHop: Int32Array;
  readonly hops: Int32Array;
}

export type RoutingTable = Routes | { readonly status: "negative-cycle"; readonly cycle: Int32Array };

/**
 * The distance, parent and equal-cost next hops of every node. The table is exact whichever algorithm the options
 * name. Negative edges are refused unless that is `bellman-ford` or `floyd-warshall`, or `allowNegative` is set.
 */
export function routingTable(map: SearchMap, start: number, options: SearchOptions = {}): RoutingTable {
  const problem = exactProblem(map, options);
  const spread = prepareSpread(problem)([start], Infinity);
  if ("cycle" in spread) return { status: "negative-cycle", cycle: spread.cycle };
  const { nodeCount } = problem.network;
  const distance = new Float64Array(nodeCount).fill(Infinity);
  const parent = new Int32Array(nodeCount).fill(NO_NODE);
  for (const node of spread.nodes) {
    distance[node] = spread.tree.distanceTo[node];
    parent[node] = spread.tree.parentOf[node];
  }
  const { places, clock } = problem.network;
  const destinations = clock
    ? destinationsByFirstMove(spread.nodes, parent, distance)
    : destinationsByHop(problem, departureFor(places, start, []), distance);
  if (!places.copies) return { status: "found", distance, parent, ...byDestination(destinations, nodeCount) };
  const { placeCount, originalOf } = places.copies;
  return {
    status: "found",
    distance: distance.slice(0, placeCount),
    parent: parent.slice(0, placeCount).map((_, place) => {
      let before = parent[place];
      while (before !== NO_NODE && originalOf(before) === place) before = parent[before];
      return before === NO_NODE ? before : originalOf(before);
    }),
    ...byDestination(betweenPlaces(destinations, places.copies, start), placeCount),
  };
}

/** Joins the hops that stand for one place, and keeps the destinations that are places' own nodes. */
function betweenPlaces(
  destinations: Map<number, Int32Array>,
  { placeCount, originalOf }: Copies,
  start: number,
): Map<number, Int32Array> {
  const joined = new Map<number, Int32Array>();
  for (const [hop, served] of [...destinations].sort(([one], [other]) => originalOf(one) - originalOf(other))) {
    const own = served.filter((node) => node < placeCount && node !== start);
    joined.set(originalOf(hop), Int32Array.from(new Set([...(joined.get(originalOf(hop)) ?? []), ...own])));
  }
  return joined;
}

/** The neighbours of the start through which a cheapest route to `node` leaves, in the order of their numbers. */
export function nextHopsOf({ firstHop, hops }: Routes, node: number): Int32Array {
  return hops.subarray(firstHop[node], firstHop[node + 1]);
}

/** By the clock a wait evens out countless routes, so only that of the tree counts. `nodes` has parents first. */
function destinationsByFirstMove(
  nodes: readonly number[],
  parent: Int32Array,
  distance: Float64Array,
): Map<number, Int32Array> {
  const servedBy = new Map<number, number[]>();
  const hopTo = new Int32Array(parent.length);
  for (const node of nodes.filter((reached) => distance[reached] > 0)) {
    hopTo[node] = distance[parent[node]] > 0 ? hopTo[parent[node]] : node;
    if (hopTo[node] === node) servedBy.set(node, []);
    servedBy.get(hopTo[node])?.push(node);
  }
  return new Map(Array.from(servedBy, ([hop, served]) => [hop, Int32Array.from(served)]));
}

/** A neighbour is a next hop to every node that it can reach, without the start, wasting next to nothing. */
function destinationsByHop({ network }: Problem, start: number, distance: Float64Array): Map<number, Int32Array> {
  const error = cancellationError(network);
  const allowance = (cost: number): number => TOLERANCE * Math.abs(cost) + error;
  const largest = distance.reduce((most, cost) => (cost < Infinity ? Math.max(most, allowance(cost)) : most), 0);
  const waste = wasteNetwork(network, start, distance, (cost) => Math.min(largest, DETOUR * cost + error));
  const edges = edgesFor(network);
  const wasteTo = cheapestByNeighbour(edges, waste.edgesFrom(start, edges));
  const search = new DijkstraSearch(waste, new BinaryHeap(network.nodeCount, "oldest"));
  const destinations = new Map<number, Int32Array>();
  for (const [hop, wasted] of [...wasteTo].sort(([one], [other]) => one - other)) {
    const served = spread(search, [hop], largest).filter(
      (node) => wasted + search.tree.distanceTo[node] <= allowance(distance[node]),
    );
    destinations.set(hop, new Int32Array(served));
  }
  return destinations;
}

/** Each edge costs what it adds to the cheapest route to its head. Edges into `start` or above the limit are gone. */
function wasteNetwork(
  network: Outward,
  start: number,
  distance: Float64Array,
  limitAt: (cost: number) => number,
): Outward {
  // The search from every next hop may pass the same hub, so what is left of a hub's edges is worked out once.
  const hubs = new Map<number, Edges>();
  function edgesFrom(node: number, edges: Edges): number {
    const known = hubs.get(node);
    if (known) {
      edges.neighbour.set(known.neighbour);
      edges.cost.set(known.cost);
      return known.cost.length;
    }
    const count = network.edgesFrom(node, edges);
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const neighbour = edges.neighbour[i];
      const waste = Math.max(0, distance[node] + edges.cost[i] - distance[neighbour]);
      const limit = limitAt(Math.max(Math.abs(distance[node]), Math.abs(distance[neighbour])));
      if (neighbour === start || waste > limit) continue;
      edges.neighbour[kept] = neighbour;
      edges.cost[kept++] = waste;
    }
    if (count >= HUB_DEGREE) {
      const wasteTo = cheapestByNeighbour(edges, kept);
      hubs.set(node, { neighbour: Int32Array.from(wasteTo.keys()), cost: Float64Array.from(wasteTo.values()) });
    }
    return kept;
  }
  return { nodeCount: network.nodeCount, maxDegree: network.maxDegree, edgesFrom };
}

function cheapestByNeighbour({ neighbour, cost }: Edges, count: number): Map<number, number> {
  const cheapest = new Map<number, number>();
  for (let i = 0; i < count; i++) cheapest.set(neighbour[i], Math.min(cost[i], cheapest.get(neighbour[i]) ?? Infinity));
  return cheapest;
}

function byDestination(destinations: Map<number, Int32Array>, nodeCount: number): Pick<Routes, "firstHop" | "hops"> {
  const firstHop = new Int32Array(nodeCount + 1);
  for (const served of destinations.values()) for (const node of served) firstHop[node + 1]++;
  for (let node = 0; node < nodeCount; node++) firstHop[node + 1] += firstHop[node];
  const hops = new Int32Array(firstHop[nodeCount]);
  const nextSlot = firstHop.slice();
  for (const [hop, served] of destinations) for (const node of served) hops[nextSlot[node]++] = hop;
  return { firstHop, hops };
}

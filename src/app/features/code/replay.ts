import { isLower } from "../../../algorithms/rounding.ts";
import { Event } from "../../../algorithms/trace.ts";
import { TraceWriter } from "../../../algorithms/trace-writer.ts";
import { edgesFor } from "../../../core/edges.ts";
import { type Network, NO_NODE } from "../../../core/map.ts";

/** Past this many calls, an offer that changes nothing is no event. */
const MAX_DETAILED_CALLS = 20_000;

export interface Replay {
  readonly writer: TraceWriter;
  /** For each number of calls, the moment at which those have been played. */
  readonly momentAfter: Int32Array;
  /** How many different nodes it asked about. */
  readonly expanded: number;
  /** Those, and the end of its route. */
  readonly settled: number;
}

/**
 * A program's calls of `neighbours` as a trace: each settles its node and makes its offers. The program's own
 * distances cannot be seen, so a node has the cheapest that it was offered before its last turn. `route` is the real
 * route that it returned, or empty: a node on it takes no offer after the one that the route uses.
 */
export function replay(
  network: Network,
  start: number,
  calls: Int32Array,
  route: Int32Array,
  detailed: boolean,
): Replay {
  const { nodeCount } = network;
  const writer = new TraceWriter(nodeCount, detailed && calls.length <= MAX_DETAILED_CALLS);
  const distance = new Float64Array(nodeCount).fill(Infinity);
  const parent = new Int32Array(nodeCount).fill(NO_NODE);
  const lastCall = new Int32Array(nodeCount).fill(-1);
  for (const [call, node] of calls.entries()) lastCall[node] = call;
  const onRouteFrom = new Map(Array.from(route, (node, place) => [node, route[place - 1] ?? NO_NODE]));

  const take = (node: number, from: number, offer: number): void => {
    writer.record(distance[node] === Infinity ? Event.reach : Event.lower, node, from, offer);
    distance[node] = offer;
    parent[node] = from;
  };
  const settle = (node: number): void => {
    // A node that nothing has led to, such as the goal of a search from both ends, begins a tree of its own.
    if (distance[node] === Infinity) take(node, NO_NODE, 0);
    writer.record(Event.settle, node, parent[node], distance[node]);
  };
  const mayTake = (node: number, from: number, call: number): boolean =>
    (lastCall[node] < 0 || lastCall[node] > call) &&
    (onRouteFrom.get(node) !== parent[node] || onRouteFrom.get(node) === from);

  take(start, NO_NODE, 0);
  const momentAfter = new Int32Array(calls.length + 1).fill(1);
  const edges = edgesFor(network);
  let expanded = 0;
  for (const [call, from] of calls.entries()) {
    settle(from);
    if (lastCall[from] === call) expanded++;
    for (let edge = 0, count = network.edgesFrom(from, edges); edge < count; edge++) {
      const [node, offer] = [edges.neighbour[edge], distance[from] + edges.cost[edge]];
      const isNew = distance[node] === Infinity;
      if (isNew || (isLower(offer, distance[node]) && mayTake(node, from, call))) take(node, from, offer);
      else if (writer.detailed) writer.record(Event.keep, node, from, offer);
    }
    momentAfter[call + 1] = writer.length;
  }
  // Most programs stop on taking the goal from their queue, and never ask about it.
  const end = route.at(-1);
  const arrives = end !== undefined && lastCall[end] < 0;
  if (arrives) settle(end);
  return { writer, momentAfter, expanded, settled: expanded + (arrives ? 1 : 0) };
}

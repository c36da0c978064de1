import { Adjacency } from "../core/adjacency.ts";
import { edgesFor, type Outward } from "../core/edges.ts";
import type { GraphLists } from "./lists.ts";

type Obstacle =
  | { readonly kind: "closed" }
  | { readonly kind: "direction" }
  /** `island` is the smaller of the two parts. */
  | { readonly kind: "apart"; readonly island: { readonly role: "start" | "end"; readonly size: number } };

/** What keeps apart two nodes that have no route. Takes time in line with the graph's size. */
export function obstacleBetween(lists: GraphLists, start: number, end: number): Obstacle {
  const reopened = { ...lists, closed: new Uint8Array(lists.closed.length) };
  if (lists.closed.includes(1) && reachedFrom(start, new Adjacency(lists.names.length, reopened)).includes(end))
    return { kind: "closed" };
  const bothWays = new Adjacency(lists.names.length, { ...reopened, directed: false });
  const aroundStart = reachedFrom(start, bothWays);
  if (aroundStart.includes(end)) return { kind: "direction" };
  const size = reachedFrom(end, bothWays).length;
  return {
    kind: "apart",
    island: aroundStart.length < size ? { role: "start", size: aroundStart.length } : { role: "end", size },
  };
}

export function reachedFrom(start: number, network: Outward): Int32Array {
  const seen = new Uint8Array(network.nodeCount);
  const queue = new Int32Array(network.nodeCount);
  const edges = edgesFor(network);
  queue[0] = start;
  seen[start] = 1;
  let count = 1;
  for (let next = 0; next < count; next++) {
    for (let i = network.edgesFrom(queue[next], edges) - 1; i >= 0; i--) {
      if (!seen[edges.neighbour[i]]) queue[count++] = edges.neighbour[i];
      seen[edges.neighbour[i]] = 1;
    }
  }
  return queue.subarray(0, count);
}

import { cached } from "../core/cached.ts";
import type { ArcTable } from "../core/edges.ts";
import { Graph } from "../graph/graph.ts";
import type { GraphLists, Streets } from "../graph/lists.ts";
import { reachedFrom } from "../graph/unreachable.ts";
import { LawfulNetworks } from "./turns/networks.ts";

/** By `streets`, which stays the same while streets are closed and opened. */
const known = cached((_: Streets): { isMain?: Uint8Array | null } => ({}));

/**
 * 1 for each junction from which the main network can lawfully be reached, and which can be reached from it. So there
 * is a route between any two of them. Closed streets count as open. Null where no junction is better joined than another.
 */
export function mainJunctions(lists: GraphLists): Uint8Array | null {
  const { streets, closed } = lists;
  if (!streets || streets.source === "generated") return null;
  const memo = known(streets);
  if (memo.isMain === undefined)
    memo.isMain = joinedToMain(new Graph({ ...lists, closed: new Uint8Array(closed.length) }));
  return memo.isMain;
}

function joinedToMain(map: Graph): Uint8Array | null {
  const network = new LawfulNetworks(map).forCheapest();
  const { root, size } = largestComponent(network);
  if (size < 2) return null;
  const leadsIn = new Uint8Array(network.nodeCount);
  for (const node of reachedFrom(root, network.reversed())) leadsIn[node] = 1;
  const isMain = new Uint8Array(map.nodeCount);
  for (const node of reachedFrom(root, network)) {
    if (node < map.nodeCount) isMain[node] = leadsIn[network.places.copies?.departureOf(node) ?? node];
  }
  return isMain;
}

/** The largest set of nodes that can all reach each other, by Kosaraju's two passes. */
function largestComponent(network: ArcTable): { root: number; size: number } {
  const { firstArc, head } = network.reversed();
  const seen = new Uint8Array(network.nodeCount);
  const queue = new Int32Array(network.nodeCount);
  let largest = { root: 0, size: 0 };
  for (const root of finishingOrder(network).reverse()) {
    if (seen[root]) continue;
    seen[root] = 1;
    queue[0] = root;
    let size = 1;
    for (let next = 0; next < size; next++) {
      for (let arc = firstArc[queue[next]]; arc < firstArc[queue[next] + 1]; arc++) {
        if (!seen[head[arc]]) queue[size++] = head[arc];
        seen[head[arc]] = 1;
      }
    }
    if (size > largest.size) largest = { root, size };
  }
  return largest;
}

/** The nodes in the order in which a depth-first search is done with them. */
function finishingOrder({ nodeCount, firstArc, head }: ArcTable): Int32Array {
  const [order, stack] = [new Int32Array(nodeCount), new Int32Array(nodeCount)];
  const nextArc = firstArc.slice();
  const seen = new Uint8Array(nodeCount);
  for (let root = 0, finished = 0; root < nodeCount; root++) {
    if (seen[root]) continue;
    seen[root] = 1;
    stack[0] = root;
    for (let depth = 0; depth >= 0; ) {
      const node = stack[depth];
      if (nextArc[node] === firstArc[node + 1]) {
        order[finished++] = stack[depth--];
        continue;
      }
      const next = head[nextArc[node]++];
      if (!seen[next]) stack[++depth] = next;
      seen[next] = 1;
    }
  }
  return order;
}

import { Adjacency } from "./adjacency.ts";
import type { Graph } from "./graph.ts";

/** A clause to follow "No route: ", for two nodes that have none. Takes time in line with the graph's size. */
export function whyUnreachable({ lists }: Graph, start: number, end: number): string {
  const reopened = { ...lists, closed: new Uint8Array(lists.closed.length) };
  if (lists.closed.includes(1) && leadsTo(new Adjacency(reopened), start, end)) {
    return lists.streets ? "closed streets block every way there" : "closed edges block every way there";
  }
  if (lists.directed && leadsTo(new Adjacency({ ...reopened, directed: false }), start, end)) {
    return lists.streets
      ? "every way there goes against a one-way street"
      : "every way there goes against the direction of an edge";
  }
  return lists.streets?.source === "openstreetmap"
    ? "a gap in the extract leaves no road between the start and the end"
    : "the start and the end lie in separate parts of the graph";
}

function leadsTo({ nodeCount, firstArc, head }: Adjacency, start: number, end: number): boolean {
  const seen = new Uint8Array(nodeCount);
  const queue = new Int32Array(nodeCount);
  queue[0] = start;
  seen[start] = 1;
  for (let next = 0, count = 1; next < count && !seen[end]; next++) {
    const node = queue[next];
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      if (!seen[head[arc]]) queue[count++] = head[arc];
      seen[head[arc]] = 1;
    }
  }
  return seen[end] === 1;
}

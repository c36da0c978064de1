import { Adjacency } from "./adjacency.ts";
import type { Graph } from "./graph.ts";

/** A clause to follow "No route: ", for two nodes that have none. Takes time in line with the graph's size. */
export function whyUnreachable({ lists }: Graph, start: number, end: number): string {
  const reopened = { ...lists, closed: new Uint8Array(lists.closed.length) };
  if (lists.closed.includes(1) && reachedFrom(start, new Adjacency(reopened)).includes(end)) {
    return lists.streets ? "closed streets block every way there" : "closed edges block every way there";
  }
  const bothWays = new Adjacency({ ...reopened, directed: false });
  const aroundStart = reachedFrom(start, bothWays);
  if (aroundStart.includes(end)) {
    return lists.streets
      ? "every way there goes against a one-way street"
      : "every way there goes against the direction of an edge";
  }
  if (lists.streets?.source !== "openstreetmap") return "the start and the end lie in separate parts of the graph";
  const aroundEnd = reachedFrom(end, bothWays);
  const [role, island] = aroundStart.length < aroundEnd.length ? ["start", aroundStart] : ["end", aroundEnd];
  const closedTo = lists.streets.profile === "car" ? "cars" : "walkers";
  return (
    `a gap in the extract, or a way closed to ${closedTo}, cuts the ${role} off among ` +
    `${island.length.toLocaleString("en-GB")} of the ${lists.names.length.toLocaleString("en-GB")} nodes. ` +
    `Move the ${role} to another street`
  );
}

function reachedFrom(start: number, { nodeCount, firstArc, head }: Adjacency): Int32Array {
  const seen = new Uint8Array(nodeCount);
  const queue = new Int32Array(nodeCount);
  queue[0] = start;
  seen[start] = 1;
  let count = 1;
  for (let next = 0; next < count; next++) {
    const node = queue[next];
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      if (!seen[head[arc]]) queue[count++] = head[arc];
      seen[head[arc]] = 1;
    }
  }
  return queue.subarray(0, count);
}

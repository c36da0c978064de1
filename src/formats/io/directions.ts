import { checkGraphSize } from "../../graph/builder.ts";
import type { GraphLists } from "../../graph/lists.ts";

/** The ways in which an edge can be travelled. */
export const Way = { forward: 0, back: 1, both: 2 } as const;

/** Undirected if every edge runs both ways. Otherwise directed, with each two-way edge as a pair. */
export function withWays(lists: GraphLists, ways: Uint8Array): GraphLists {
  const edges = lists.from.length;
  let twoWay = 0;
  for (let edge = 0; edge < edges; edge++) if (ways[edge] === Way.both) twoWay++;
  if (edges > 0 && twoWay === edges) return { ...lists, directed: false };
  if (edges === 0) return lists;

  const size = edges + twoWay;
  checkGraphSize(0, size);
  const [from, to, weight] = [new Int32Array(size), new Int32Array(size), new Float64Array(size)];
  let arc = 0;
  const add = (tail: number, head: number, edge: number): void => {
    from[arc] = tail;
    to[arc] = head;
    weight[arc++] = lists.weight[edge];
  };
  for (let edge = 0; edge < edges; edge++) {
    if (ways[edge] !== Way.back) add(lists.from[edge], lists.to[edge], edge);
    if (ways[edge] === Way.back || ways[edge] === Way.both) add(lists.to[edge], lists.from[edge], edge);
  }
  return { ...lists, directed: true, from, to, weight, closed: new Uint8Array(size) };
}

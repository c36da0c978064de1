import { checkGraphSize } from "../../graph/builder.ts";
import type { GraphLists } from "../../graph/lists.ts";

/** In which an edge can be travelled. */
export const Direction = { forward: 0, back: 1, both: 2 } as const;

/** Undirected if every edge runs both ways. Otherwise directed, with each two-way edge as a pair. */
export function withDirections(lists: GraphLists, directions: Uint8Array): GraphLists {
  const edges = lists.from.length;
  let twoWay = 0;
  for (let edge = 0; edge < edges; edge++) if (directions[edge] === Direction.both) twoWay++;
  if (twoWay === edges) return { ...lists, directed: false };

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
    if (directions[edge] !== Direction.back) add(lists.from[edge], lists.to[edge], edge);
    if (directions[edge] > Direction.forward) add(lists.to[edge], lists.from[edge], edge);
  }
  return { ...lists, directed: true, from, to, weight, closed: new Uint8Array(size) };
}

/** DOT and DIMACS have y growing upward, as latitude already does. */
export function upwardPositionOf({ positions, streets }: GraphLists, node: number): number[] | null {
  if (!positions || Number.isNaN(positions[2 * node])) return null;
  return [positions[2 * node], streets ? positions[2 * node + 1] : -positions[2 * node + 1]];
}

import { type NegativeEdge, NO_NODE } from "../core/map.ts";
import { correctionsFor } from "./corrections.ts";
import type { GraphLists } from "./lists.ts";

export function negativeEdgeIn({ names, from, to, weight, closed, directed }: GraphLists): NegativeEdge | null {
  const edge = weight.findIndex((cost, index) => cost < 0 && !closed[index]);
  if (edge < 0) return null;
  const cause = `cannot take a negative edge, and ${names[from[edge]]} to ${names[to[edge]]} costs ${weight[edge]}.`;
  const cycle = " In an undirected graph that is a negative cycle, as it can be crossed back and forth for ever.";
  return { refusal: directed ? cause : cause + cycle, cycleIn, correctionsFor };
}

function cycleIn(parentOf: Int32Array, reached: readonly number[]): Int32Array | null {
  const walkThrough = new Int32Array(parentOf.length);
  for (const first of reached) {
    const walk = first + 1;
    let node = first;
    for (; node !== NO_NODE && walkThrough[node] === 0; node = parentOf[node]) walkThrough[node] = walk;
    if (node === NO_NODE || walkThrough[node] !== walk) continue;
    const loop = [node];
    for (let next = parentOf[node]; next !== node; next = parentOf[next]) loop.push(next);
    return Int32Array.from([...loop, node]).reverse();
  }
  return null;
}

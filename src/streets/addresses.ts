import { cached } from "../core/cached.ts";
import { ROAD_CLASSES, type StreetLists } from "../graph/lists.ts";

/** A street's name, or else what kind of way it is. */
export function streetOf({ streets: { names, roadClass } }: StreetLists, edge: number): string {
  return names?.texts[names.ofEdge[edge]] || `Unnamed ${ROAD_CLASSES[roadClass[edge]] === "path" ? "path" : "road"}`;
}

/** The first named street that a node lies on, and its number among that street's nodes. */
export function addressOf(lists: StreetLists, node: number): { street: string; number: number } {
  const { edgeAt, numberAt } = numberingOf(lists);
  return { street: streetOf(lists, edgeAt[node]), number: numberAt[node] };
}

const numberingOf = cached((lists: StreetLists): Record<"edgeAt" | "numberAt", Int32Array> => {
  const { from, to, names, streets } = lists;
  const nameOf = (edge: number): number => streets.names?.ofEdge[edge] ?? 0;
  const [edgeAt, numberAt] = [new Int32Array(names.length), new Int32Array(names.length)];
  const counts = new Int32Array(streets.names?.texts.length ?? 1);
  for (const isNamed of [true, false]) {
    for (let end = 0; end < 2 * from.length; end++) {
      const edge = end >> 1;
      const node = (end & 1 ? to : from)[edge];
      if (numberAt[node] > 0 || nameOf(edge) > 0 !== isNamed) continue;
      edgeAt[node] = edge;
      numberAt[node] = ++counts[nameOf(edge)];
    }
  }
  return { edgeAt, numberAt };
});

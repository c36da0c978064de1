import type { StreetLists } from "../graph/lists.ts";
import { streetOf } from "./addresses.ts";
import { greatCircleMetres, secondsFor } from "./globe.ts";

/** A part of a route that keeps to one street. */
export interface Leg {
  readonly street: string;
  /** Where it begins and ends in the route's list of nodes. */
  readonly first: number;
  last: number;
  metres: number;
  /** NaN where the map knows no speeds. */
  seconds: number;
}

/** A route street by street. */
export function legsOf(lists: StreetLists, degrees: Float64Array, path: Int32Array): Leg[] {
  const { cost, speeds } = lists.streets;
  const legs: Leg[] = [];
  for (const [step, edge] of edgesAlong(lists, path).entries()) {
    const street = streetOf(lists, edge);
    if (legs.at(-1)?.street !== street) legs.push({ street, first: step, last: step, metres: 0, seconds: 0 });
    const [leg, a, b] = [legs[legs.length - 1], 2 * path[step], 2 * path[step + 1]];
    leg.last++;
    leg.metres += greatCircleMetres(degrees[a], degrees[a + 1], degrees[b], degrees[b + 1]);
    const weight = lists.weight[edge];
    leg.seconds += cost === "time" ? weight : secondsFor(weight, speeds?.[edge] ?? Number.NaN);
  }
  return legs;
}

/** For each step, the cheapest open edge that makes it. */
function edgesAlong({ names, from, to, weight, closed }: StreetLists, path: Int32Array): number[] {
  const pairOf = (tail: number, head: number): number => tail * names.length + head;
  const isOnRoute = new Uint8Array(names.length);
  for (const node of path) isOnRoute[node] = 1;
  const edgeOf = new Map<number, number>();
  for (let edge = 0; edge < from.length; edge++) {
    if (!isOnRoute[from[edge]] || closed[edge]) continue;
    const pair = pairOf(from[edge], to[edge]);
    const known = edgeOf.get(pair);
    if (known === undefined || weight[edge] < weight[known]) edgeOf.set(pair, edge);
  }
  return Array.from(path.subarray(1), (head, step) => edgeOf.get(pairOf(path[step], head)) as number);
}

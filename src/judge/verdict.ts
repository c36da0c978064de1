import { isLower } from "../algorithms/rounding.ts";
import { distancesAlong, isEnd } from "../core/edges.ts";
import type { Network } from "../core/map.ts";
import { cheapestIn, networkOf, type Trial } from "./case.ts";

export interface RouteQuery {
  readonly start: number;
  readonly end: number;
  /** Infinity where there is no route. */
  readonly cheapest: number;
}

export interface Verdict {
  /** `cheapest` and `no-route` are the right answers. `missed` is "no route" where there is one. */
  readonly code: "cheapest" | "no-route" | "dearer" | "missed" | "not-a-route";
  readonly isRight: boolean;
  /** Null unless the route is a real one. Of parallel edges, the cheapest counts. */
  readonly cost: number | null;
  /** How many of the route's first nodes make a real walk from the start. */
  readonly soundNodes: number;
  readonly text: string;
}

/** Judges a route in node numbers, or null for "no route". What is no node of the map may be given as `NO_NODE`. */
export function verdictOn(network: Network, query: RouteQuery, route: readonly number[] | null): Verdict {
  const { start, end, cheapest } = query;
  const name = (node: number): string => network.places.nameOf(node);
  const verdict = (code: Verdict["code"], text: string, soundNodes = 0, cost: number | null = null): Verdict => ({
    code,
    isRight: code === "cheapest" || code === "no-route",
    cost,
    soundNodes,
    text,
  });
  if (route === null) {
    if (cheapest === Infinity) return verdict("no-route", "It found no route, and there is none.");
    return verdict("missed", `It found no route, but there is one that costs ${shown(cheapest)}.`);
  }
  const unreal = (why: string, soundNodes = 0): Verdict =>
    verdict("not-a-route", `The route ${why}.${cheapest === Infinity ? " There is no route at all." : ""}`, soundNodes);
  if (route.length === 0) return unreal("is empty");
  const stray = route.findIndex((node) => !(Number.isInteger(node) && node >= 0 && node < network.nodeCount));
  if (stray >= 0) return unreal(`holds something that is not a node, in place ${stray + 1} of ${route.length}`);
  const last = route[route.length - 1];
  if (route[0] !== start) {
    if (last === start && isEnd(network, route[0], end))
      return unreal("is backwards: it runs from the end to the start");
    return unreal(`begins at ${name(route[0])}, and the start is ${name(start)}`);
  }
  const distances = distancesAlong(network, Int32Array.from(route));
  const gap = distances.indexOf(Infinity);
  if (gap >= 0)
    return unreal(`goes from ${name(route[gap - 1])} to ${name(route[gap])}, and no edge leads that way`, gap);
  if (!isEnd(network, last, end)) return unreal(`stops at ${name(last)}, and the end is ${name(end)}`, route.length);
  const cost = distances[route.length - 1];
  if (!isLower(cheapest, cost))
    return verdict("cheapest", "The route is real, and none is cheaper.", route.length, cost);
  const text = `The route is real, but costs ${shown(cost)} where the cheapest costs ${shown(cheapest)}.`;
  return verdict("dearer", text, route.length, cost);
}

/** What is wrong with an answer to a case, in a sentence. Null if it is right. */
export function faultIn({ case: graph, answer }: Trial): string | null {
  if (answer.status === "error" || answer.status === "timeout") return answer.message;
  const cheapest = cheapestIn(graph);
  if (answer.status === "found" && answer.cost !== undefined && answer.cost !== cheapest) {
    const truth = cheapest === Infinity ? "there is no route" : `the cheapest route costs ${cheapest}`;
    return `It gave a cost of ${answer.cost}, but ${truth}.`;
  }
  const route = answer.status === "found" ? answer.route : null;
  if (route === undefined) return null;
  const { isRight, text } = verdictOn(networkOf(graph), { ...graph, cheapest }, route);
  return isRight ? null : text;
}

/** With digits enough to tell two costs apart, and none of the noise in a sum. */
function shown(cost: number): string {
  return cost.toLocaleString("en-GB", { maximumSignificantDigits: Math.abs(cost) < 1e5 ? 7 : 15 });
}

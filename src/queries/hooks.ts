import type { Edges, Outward } from "../core/edges.ts";
import { InputError } from "../core/errors.ts";
import type { Estimate } from "../core/estimate.ts";
import type { Network, StepCost } from "../core/map.ts";
import { badStep, shown } from "../core/option-names.ts";
import type { Places } from "../core/places.ts";

/** Guesses what is left to pay. Where a `Space`'s end is a test, `goal` is that function. */
export type Heuristic<Place> = (place: Place, goal: Place) => number;

/** The network with each step at the price that the caller gives it. What was known of its costs no longer holds. */
export function withStepCost<Place>(network: Network<Place>, given: StepCost<Place>): Network<Place> {
  const { places } = network;
  const nameOf = (place: Place): string => places.nameOf(places.nodeOf(place));
  function stepCost(from: Place, to: Place, cost: number): number {
    const price = given(from, to, cost);
    if (typeof price === "number" && price >= 0) return price;
    throw badStep("stepCost", nameOf(from), nameOf(to), price);
  }
  return overriding(network, {
    edgesFrom: pricedEdges(network, places, stepCost),
    reversed(): Outward {
      const backward = network.reversed?.() as Outward;
      const edgesFrom = pricedEdges(backward, places, (to, from, cost) => stepCost(from, to, cost));
      return { nodeCount: backward.nodeCount, maxDegree: backward.maxDegree, edgesFrom };
    },
    negativeEdge: null,
    costs: () => null,
    kernel: (job) => network.kernel?.({ ...job, stepCost }) ?? null,
  });
}

/** The network with the caller's estimate in place of its own. */
export function withHeuristic<Place>(network: Network<Place>, heuristic: Heuristic<Place>): Network<Place> {
  const { places } = network;
  function gap(node: number, end: number): number {
    const guess = heuristic(places.placeOf(node), places.placeOf(end));
    if (typeof guess === "number" && guess >= 0) return guess;
    const [from, to] = [places.nameOf(node), places.nameOf(end)];
    const message = `heuristic gave ${shown(guess)} for the way from ${from} to ${to}. Give a number, 0 or more.`;
    throw new InputError(message, { code: "bad-hook", facts: { hook: "heuristic", from, to, value: guess } });
  }
  const estimate: Estimate = { gap, rate: 1, overshoot: 1, whole: false };
  return overriding(network, { estimate: () => estimate });
}

/** The network with some members replaced. Its stored edges and its kernels are left out, as they would bypass those. */
export function overriding<Place>(network: Network<Place>, changes: Partial<Network<Place>>): Network<Place> {
  const { noun, places, grows, grid, hasPortals, negativeEdge, clock, maxDegree } = network;
  return {
    ...{ noun, places, grows, grid, hasPortals, negativeEdge, clock, maxDegree },
    get nodeCount(): number {
      return network.nodeCount;
    },
    edgesFrom: network.edgesFrom.bind(network),
    endsAt: network.endsAt?.bind(network),
    costs: network.costs.bind(network),
    estimate: network.estimate.bind(network),
    reversed: network.reversed?.bind(network),
    catchUp: network.catchUp?.bind(network),
    ...changes,
  };
}

function pricedEdges<Place>(network: Outward, places: Places<Place>, price: StepCost<Place>): Outward["edgesFrom"] {
  return (node: number, edges: Edges): number => {
    const count = network.edgesFrom(node, edges);
    const { neighbour, cost } = edges;
    const place = places.placeOf(node);
    let kept = 0;
    for (let i = 0; i < count; i++) {
      cost[kept] = price(place, places.placeOf(neighbour[i]), cost[i]);
      if (cost[kept] < Infinity) neighbour[kept++] = neighbour[i];
    }
    return kept;
  };
}

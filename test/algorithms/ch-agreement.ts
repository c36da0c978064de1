import { expect } from "vitest";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { createFinder } from "../../src/queries/finder.ts";

export function seededPairs({ names }, count) {
  const random = seededRandom(1);
  const anyName = () => names[randomInteger(random, 0, names.length - 1)];
  return Array.from({ length: count }, () => [anyName(), anyName()]);
}

/** Each route must cost what Dijkstra's does, add up from real edges and repeat no node. Returns the nodes settled. */
export function expectAgreement(graph, pairs) {
  const { names, from, to, weight, closed, directed } = graph.lists;
  const stepsFrom = new Map(names.map((name) => [name, new Map()]));
  const addStep = (a, b, cost) => {
    const steps = stepsFrom.get(names[a]);
    steps.set(names[b], Math.min(cost, steps.get(names[b]) ?? Infinity));
  };
  weight.forEach((cost, edge) => {
    if (closed[edge]) return;
    addStep(from[edge], to[edge], cost);
    if (!directed) addStep(to[edge], from[edge], cost);
  });

  const [ch, dijkstra] = ["ch", "dijkstra"].map((algorithm) => createFinder(graph, { algorithm }));
  const settled = { ch: 0, dijkstra: 0 };
  const wrong = pairs.filter(([start, end]) => {
    const [result, right] = [ch, dijkstra].map((finder) => finder.findPath(start, end));
    settled.ch += result.settled;
    settled.dijkstra += right.settled;
    if (result.status !== right.status || ch.findCost(start, end) !== (result.cost ?? Infinity)) return true;
    if (result.status !== "found") return false;
    const { path, cost } = result;
    const paid = path.slice(1).reduce((sum, name, step) => sum + stepsFrom.get(path[step]).get(name), 0);
    const costsAgree = [paid, right.cost].every((other) => Math.abs(other - cost) <= 1e-12 * cost);
    return !(costsAgree && path[0] === start && path.at(-1) === end && new Set(path).size === path.length);
  });
  expect(wrong).toEqual([]);
  return settled;
}

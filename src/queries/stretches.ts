import { DijkstraSearch, spread } from "../algorithms/dijkstra.ts";
import { createQueue } from "../algorithms/queues/catalogue.ts";
import type { SearchMap } from "../core/map.ts";
import { departureFor, originalsOf } from "../core/places.ts";
import type { Stretches } from "../streets/reach/stretches.ts";
import { exactProblem } from "./spread.ts";

/** Every edge that can be entered within the budget, however little of it can then be travelled. */
export function stretchesFrom(map: SearchMap, start: number, budget: number): Stretches {
  const problem = exactProblem(map, {});
  const { network } = problem;
  const search = new DijkstraSearch(network, createQueue(problem, "oldest"));
  const { edges, tree } = search;
  const nodes = spread(search, [departureFor(network.places, start, [])], budget);
  const count = nodes.reduce((sum, node) => sum + network.edgesFrom(node, edges), 1);
  const [tail, head] = [new Int32Array(count).fill(start), new Int32Array(count).fill(start)];
  const [entered, cost] = [new Float64Array(count), new Float64Array(count)];
  let stretch = 1;
  for (const node of nodes) {
    for (let edge = network.edgesFrom(node, edges) - 1; edge >= 0; edge--, stretch++) {
      tail[stretch] = node;
      head[stretch] = edges.neighbour[edge];
      entered[stretch] = tree.distanceTo[node];
      cost[stretch] = edges.cost[edge];
    }
  }
  return { tail: originalsOf(network.places, tail), head: originalsOf(network.places, head), entered, cost };
}

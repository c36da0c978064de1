import { randomInteger, seededRandom } from "../../src/core/random.ts";
import type { Edge } from "../../src/index.ts";
import { generateCity } from "../../src/streets/city.ts";
import { atLeast, printTable, race } from "../measure.ts";
import { costOf, library, verdictOn } from "./maps.ts";
import { createNgraph, ngraphPath } from "./peers.ts";

const QUERIES = 20;

export function benchRoads(): void {
  const { names, from, to, weight } = generateCity(100_000, 1);
  const graph = library.Graph.fromEdges(
    Array.from(weight, (cost, edge): Edge => [names[from[edge]], names[to[edge]], cost]),
  );
  const peerGraph = createNgraph();
  for (const [edge, cost] of weight.entries()) peerGraph.addLink(from[edge], to[edge], cost);
  const settings = { oriented: true, distance: (_from: unknown, _to: unknown, link: { data: number }) => link.data };
  const random = seededRandom(3);
  const anyNode = (): number => randomInteger(random, 0, names.length - 1);
  const pairs = Array.from({ length: QUERIES }, () => [anyNode(), anyNode()]);

  function peerCosts(finder: { find(start: number, end: number): { id: number }[] }): number[] {
    return pairs.map(([start, end]) => {
      const backward = finder.find(start, end);
      const steps = backward.slice(1).map(({ id }, step) => peerGraph.getLink(id, backward[step].id).data);
      return backward.length > 0 ? steps.reduce((total, cost) => total + cost, 0) : Infinity;
    });
  }

  const finder = library.createFinder(graph);
  const [oneWay, twoWay] = [ngraphPath.aStar(peerGraph, settings), ngraphPath.nba(peerGraph, settings)];
  const timings = race(
    {
      "Pathfront findPath": { run: () => pairs.map(([a, b]) => costOf(library.findPath(graph, names[a], names[b]))) },
      "Pathfront finder": { run: () => pairs.map(([a, b]) => costOf(finder.findPath(names[a], names[b]))) },
      "ngraph.path aStar": { run: () => peerCosts(oneWay) },
      "ngraph.path NBA*": { run: () => peerCosts(twoWay) },
    },
    4,
  );
  const peerMs = timings["ngraph.path aStar"].ms;
  printTable(
    `Dijkstra on a generated city of ${names.length.toLocaleString("en-GB")} nodes, no estimate, mean of ${QUERIES} queries`,
    Object.entries(timings).map(([name, { ms, result }]) => ({
      finder: name,
      ms: ms / QUERIES,
      "times ngraph.path aStar": peerMs / ms,
      costs: verdictOn(result, timings["Pathfront finder"].result),
      target: name.startsWith("Pathfront") ? atLeast(peerMs / ms, 8) : "",
    })),
  );
}

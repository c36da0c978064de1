import { type Case, type CaseEdge, distancesIn, repriced } from "./case.ts";

/** The graph that a program searches, in place of the one that it was given. */
export type Misreading = (graph: Case) => Case;

export const twoWay: Misreading = (graph) => ({
  ...graph,
  edges: graph.edges.flatMap(([from, to, cost]): CaseEdge[] => [
    [from, to, cost],
    [to, from, cost],
  ]),
});

/** A program that must ask for a node's neighbours learns only of the edges that the start leads to. */
export const twoWayWhereReached: Misreading = (graph) =>
  twoWay({ ...graph, edges: graph.edges.filter(([from]) => distancesIn(graph)[from] < Infinity) });

/** As a search from the end, along the edges out of each node, reads them. */
export const turnedRound: Misreading = (graph) => ({
  ...graph,
  edges: graph.edges.map(([from, to, cost]) => [to, from, cost]),
});

/** One edge for each pair of nodes, as in a dictionary or a matrix. */
function merging(keep: (earlier: number, later: number) => number): Misreading {
  return (graph) => {
    const byPair = new Map<number, CaseEdge>();
    for (const [from, to, cost] of graph.edges) {
      const pair = from * graph.nodeCount + to;
      const earlier = byPair.get(pair);
      byPair.set(pair, [from, to, earlier ? keep(earlier[2], cost) : cost]);
    }
    return { ...graph, edges: [...byPair.values()] };
  };
}

export const firstParallel = merging((earlier) => earlier);
export const lastParallel = merging((_, later) => later);
export const cheapestParallel = merging(Math.min);
export const dearestParallel = merging(Math.max);

export const withoutZeros: Misreading = (graph) => ({ ...graph, edges: graph.edges.filter(([, , cost]) => cost > 0) });
export const zerosAsOnes: Misreading = (graph) => repriced(graph, (cost) => cost || 1);

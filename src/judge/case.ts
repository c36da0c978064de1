import type { Point } from "../board/board.ts";
import { cached } from "../core/cached.ts";
import type { Network } from "../core/map.ts";
import { Graph } from "../graph/graph.ts";
import { NODE_SPACING } from "../graph/samples.ts";
import { mapOf, type Scene, sceneOf } from "../scene/scene.ts";

/** No edge of a case costs more, so a program may rely on it. */
export const MAX_COST = 1000;

export type CaseEdge = readonly [from: number, to: number, cost: number];

/** A directed graph on nodes 0 to `nodeCount` − 1, with whole costs from 0 to `MAX_COST`. A program gets the edges in this order. */
export interface Case {
  readonly nodeCount: number;
  readonly edges: readonly CaseEdge[];
  readonly start: number;
  readonly end: number;
}

/** What a program made of a case. One that found a route gives its cost, its nodes or both. */
export type Answer =
  | { readonly status: "found"; readonly cost?: number; readonly route?: readonly number[] }
  | { readonly status: "unreachable" }
  /** `message` is a whole sentence. */
  | { readonly status: "error" | "timeout"; readonly message: string };

export interface Trial<Given extends Answer = Answer> {
  readonly case: Case;
  readonly answer: Given;
}

/** The cheapest cost from the start to each node, or Infinity. It shares nothing with the searches. */
export const distancesIn = cached(({ nodeCount, edges, start }: Case): number[] => {
  const distances = new Array<number>(nodeCount).fill(Infinity).with(start, 0);
  for (let pass = 1; pass < nodeCount; pass++) {
    for (const [from, to, cost] of edges) distances[to] = Math.min(distances[to], distances[from] + cost);
  }
  return distances;
});

export function cheapestIn(graph: Case): number {
  return distancesIn(graph)[graph.end];
}

export function repriced(graph: Case, price: (cost: number, edge: number) => number): Case {
  return { ...graph, edges: graph.edges.map(([from, to, cost], edge) => [from, to, price(cost, edge)]) };
}

/** On an oval, so that no edge runs through a node, with the start on the left and the end on the right. */
export function positionsIn({ nodeCount, start, end }: Case): Point[] {
  const nodes = Array.from({ length: nodeCount }, (_, node) => node);
  const others = nodes.filter((node) => node !== start && node !== end);
  const above = Math.ceil(others.length / 2);
  const radius = NODE_SPACING * Math.max(1, nodeCount / 6);
  return nodes.map((node) => {
    const rank = others.indexOf(node);
    const turn = rank < above ? (rank + 1) / (above + 1) : (above - rank - 1) / (others.length - above + 1);
    const angle = Math.PI * (node === end && node !== start ? 1 : turn);
    return { x: Math.round(1.5 * radius * (1 - Math.cos(angle))), y: Math.round(radius * (1 - Math.sin(angle))) };
  });
}

/** Node n is called "n", and the edges keep their order. A program's `estimate` is to be this map's own. */
export const sceneOfCase = cached((graph: Case): Scene => {
  const positions = Object.fromEntries(positionsIn(graph).entries());
  const edges = graph.edges.map(([from, to, cost]) => [String(from), String(to), cost] as const);
  const { lists } = Graph.fromEdges(edges, { nodes: Object.keys(positions), positions });
  return sceneOf("Counterexample", lists, { start: graph.start, end: graph.end });
});

export function networkOf(graph: Case): Network {
  return mapOf(sceneOfCase(graph).world).networkFor({});
}

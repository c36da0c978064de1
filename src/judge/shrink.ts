import { type Case, type CaseEdge, cheapestIn, distancesIn, MAX_COST, repriced } from "./case.ts";
import { firstParallel } from "./misreadings.ts";

/**
 * Makes a case smaller for as long as `stillFails`. It stays the same sort of case, with a route or without, and
 * gains no free or parallel edge, so one mistake does not turn into another on the way.
 */
export async function shrink(graph: Case, stillFails: (smaller: Case) => boolean | Promise<boolean>): Promise<Case> {
  const tried = new Set([JSON.stringify(graph)]);
  const hasRoute = cheapestIn(graph) < Infinity;
  let best = graph;
  /** A step that worked is tried again at the same place, which by then holds the next edge or node. */
  const sweep = async (steps: (graph: Case) => Case[]): Promise<void> => {
    for (let at = 0, candidates = steps(best); at < candidates.length; at++) {
      const candidate = withoutLoneNodes(candidates[at]);
      const key = JSON.stringify(candidate);
      if (tried.has(key) || cheapestIn(candidate) < Infinity !== hasRoute) continue;
      tried.add(key);
      if (!(await stillFails(candidate))) continue;
      best = candidate;
      candidates = steps(best);
      at--;
    }
  };
  for (let before: Case | null = null; before !== best; ) {
    before = best;
    for (const steps of [bare, lessOneNode, lessOneEdge, shortened, ranked, cheapened]) await sweep(steps);
  }
  await sweep((small) => [renumbered(small)]);
  return best;
}

function nodesOf({ nodeCount }: Case): number[] {
  return [...new Array(nodeCount).keys()];
}

function innerNodes(graph: Case): number[] {
  return nodesOf(graph).filter((node) => node !== graph.start && node !== graph.end);
}

/** These nodes alone, numbered in this order. */
function keeping({ edges, start, end }: Case, nodes: readonly number[]): Case {
  const renamed = edges.map(([from, to, cost]): CaseEdge => [nodes.indexOf(from), nodes.indexOf(to), cost]);
  const kept = renamed.filter(([from, to]) => from >= 0 && to >= 0);
  return { nodeCount: nodes.length, edges: kept, start: nodes.indexOf(start), end: nodes.indexOf(end) };
}

function withoutLoneNodes(graph: Case): Case {
  const used = new Set([graph.start, graph.end, ...graph.edges.flatMap((edge) => edge.slice(0, 2))]);
  const nodes = nodesOf(graph).filter((node) => used.has(node));
  return keeping(graph, nodes);
}

/** For a program that fails on almost anything. */
function bare(graph: Case): Case[] {
  const isRouted = graph.start !== graph.end && cheapestIn(graph) < Infinity;
  return [renumbered({ ...graph, edges: isRouted ? [[graph.start, graph.end, 1]] : [] })];
}

function lessOneNode(graph: Case): Case[] {
  return innerNodes(graph).map((node) => keeping(graph, nodesOf(graph).toSpliced(node, 1)));
}

function lessOneEdge(graph: Case): Case[] {
  return graph.edges.map((_, edge) => ({ ...graph, edges: graph.edges.toSpliced(edge, 1) }));
}

/** Moves an endpoint along an edge, or leaves out a node and joins its neighbours at the same cost. */
function shortened(graph: Case): Case[] {
  const { edges, start, end } = graph;
  const inner = innerNodes(graph);
  const moved = edges.flatMap(([from, to]) => [
    ...(from === start && inner.includes(to)
      ? [keeping({ ...graph, start: to }, [end, ...inner].sort(ascending))]
      : []),
    ...(to === end && inner.includes(from)
      ? [keeping({ ...graph, end: from }, [start, ...inner].sort(ascending))]
      : []),
  ]);
  const bypassed = inner.map((node) => {
    const onward = edges.filter(([from, to]) => from === node && to !== node);
    const joined = edges.flatMap(([from, to, cost]): CaseEdge[] =>
      to === node ? onward.map(([, next, more]) => [from, next, cost + more]) : [[from, to, cost]],
    );
    return keeping({ ...graph, edges: joined }, nodesOf(graph).toSpliced(node, 1));
  });
  return [...bypassed, ...(start === end ? [] : moved)].filter(
    (smaller) =>
      smaller.edges.length < edges.length &&
      parallelCount(smaller) <= parallelCount(graph) &&
      smaller.edges.every(([, , cost]) => cost <= MAX_COST),
  );
}

function parallelCount(graph: Case): number {
  return graph.edges.length - firstParallel(graph).edges.length;
}

/** All the costs at once: made 1, replaced by their ranks, or scaled down. */
function ranked(graph: Case): Case[] {
  const costs = [...new Set([0, ...graph.edges.map(([, , cost]) => cost)])].sort(ascending);
  const scaled = [8, 2].map((divisor) => repriced(graph, (cost) => Math.ceil(cost / divisor)));
  return [repriced(graph, Math.sign), repriced(graph, (cost) => costs.indexOf(cost)), ...scaled];
}

/** One cost at a time, by a share of itself, so that a large one takes few runs. */
function cheapened(graph: Case): Case[] {
  return [0, 0.5, 0.9].flatMap((share) =>
    graph.edges.map((_, chosen) =>
      repriced(graph, (cost, edge) => (edge === chosen && cost ? Math.max(1, Math.floor(share * cost)) : cost)),
    ),
  );
}

/** The start first and the end last, as a person would number them. */
function renumbered(graph: Case): Case {
  const distances = distancesIn(graph);
  const inner = innerNodes(graph).sort((a, b) => distances[a] - distances[b] || 0);
  return keeping(graph, [...new Set([graph.start, ...inner, graph.end])]);
}

function ascending(a: number, b: number): number {
  return a - b;
}

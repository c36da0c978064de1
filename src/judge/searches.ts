import { type Answer, type Case, type CaseEdge, distancesIn, networkOf, repriced, type Trial } from "./case.ts";
import { cheapestParallel, firstParallel, lastParallel } from "./misreadings.ts";

export type Found = Extract<Answer, { status: "found" }>;

/** Whether a way of searching can give this answer, under some tie-break. The graph has a route, to another node. */
export type Search = (graph: Case, answer: Found) => boolean;

/** Keys this close may come out of a queue in either order. */
const TIE = 1e-9;

/** What a search adds to a node's distance in its queue: nothing, or the map's estimate. */
const AIMS: readonly ((graph: Case) => (node: number) => number)[] = [
  () => () => 0,
  (graph) => {
    const estimate = networkOf(graph).estimate("auto");
    return (node) => (estimate ? estimate.rate * estimate.gap(node, graph.end) : 0);
  },
];

/** Whether a route without loops, made of usable edges, accounts for the answer. `accepts` gets its edges' numbers. */
function hasRoute(
  graph: Case,
  { cost, route }: Found,
  isUsable: (edge: CaseEdge) => boolean,
  accepts: (edges: readonly number[]) => boolean = () => true,
): boolean {
  const goOn = (nodes: number[], edges: number[], paid: number): boolean => {
    const node = nodes[edges.length];
    if ((route && route[edges.length] !== node) || paid > (cost ?? Infinity)) return false;
    if (node === graph.end)
      return paid === (cost ?? paid) && nodes.length === (route ?? nodes).length && accepts(edges);
    return graph.edges.some(
      (edge, index) =>
        edge[0] === node &&
        !nodes.includes(edge[1]) &&
        isUsable(edge) &&
        goOn([...nodes, edge[1]], [...edges, index], paid + edge[2]),
    );
  };
  return goOn([graph.start], [], 0);
}

function isOnCheapestRoute(graph: Case): (edge: CaseEdge) => boolean {
  const distances = distancesIn(graph);
  return ([from, to, cost]) => distances[from] + cost === distances[to];
}

export function someCheapestRoute(graph: Case, accepts: (route: number[]) => boolean): boolean {
  const nodesOf = (edges: readonly number[]): number[] => [graph.start, ...edges.map((edge) => graph.edges[edge][1])];
  return hasRoute(graph, { status: "found" }, isOnCheapestRoute(graph), (edges) => accepts(nodesOf(edges)));
}

export const exact: Search = (graph, answer) => hasRoute(graph, answer, isOnCheapestRoute(graph));

/** Ends with the first edge that it sees into the end, which leaves the first such node to be settled. */
export const STOPPING_EARLY: readonly Search[] = AIMS.map((aim) => (graph, answer) => {
  const [distances, estimate, isCheapest] = [distancesIn(graph), aim(graph), isOnCheapestRoute(graph)];
  const keyOf = ([from]: CaseEdge): number => distances[from] + estimate(from);
  const first = Math.min(...graph.edges.filter(([from, to]) => to === graph.end && from !== to).map(keyOf));
  return hasRoute(graph, answer, (edge) => (edge[1] === graph.end ? keyOf(edge) <= first + TIE : isCheapest(edge)));
});

/** Each node keeps the first distance that it is offered. Every order among ties is tried. */
export const NEVER_LOWERING: readonly Search[] = AIMS.flatMap((aim) =>
  [firstParallel, lastParallel, cheapestParallel].map(
    (merged): Search =>
      (graph, { cost, route }) => {
        const [{ edges, start, end }, estimate] = [merged(graph), aim(graph)];
        const tried = new Set<string>();
        const goOn = (
          queued: ReadonlyMap<number, { paid: number; path: readonly number[] }>,
          waiting: number[],
        ): boolean => {
          const reached = queued.get(end);
          if (reached)
            return reached.paid === (cost ?? reached.paid) && `${reached.path}` === `${route ?? reached.path}`;
          const open = [...queued].filter(([node]) => waiting.includes(node));
          const state = `${[...queued.keys()].sort()} ${open.map(([, { path }]) => path.join("-")).sort()}`;
          if (tried.has(state)) return false;
          tried.add(state);
          const lowest = Math.min(...open.map(([node, { paid }]) => paid + estimate(node)));
          return open.some(([node, { paid, path }]) => {
            if (paid + estimate(node) > lowest + TIE) return false;
            const met = edges.filter(([from, to]) => from === node && !queued.has(to));
            const added = met.map(([, to, step]) => [to, { paid: paid + step, path: [...path, to] }] as const);
            const rest = waiting.filter((other) => other !== node);
            return goOn(new Map([...queued, ...added]), [...rest, ...met.map(([, to]) => to)]);
          });
        };
        return goOn(new Map([[start, { paid: 0, path: [start] }]]), [start]);
      },
  ),
);

/** Breadth first, giving the count of its edges or their cost. */
export const FEWEST_EDGES: readonly Search[] = [
  (graph, answer) => exact(byHops(graph), answer),
  (graph, answer) => {
    const hops = distancesIn(byHops(graph));
    return hasRoute(graph, answer, ([from, to]) => hops[to] === hops[from] + 1);
  },
];

function byHops(graph: Case): Case {
  return repriced(graph, () => 1);
}

/** Dijkstra with a plain queue for its priority queue. It lowers distances, and may queue a node again. */
function firstInFirstOut(order: (graph: Case) => readonly CaseEdge[], requeues: boolean, stopsAtEnd: boolean): Search {
  return (graph, { cost, route }) => {
    const edges = order(graph);
    const distances = new Array<number>(graph.nodeCount).fill(Infinity).with(graph.start, 0);
    const cameFrom = new Map<number, number>();
    const queue = [graph.start];
    for (const node of queue) {
      if (stopsAtEnd && node === graph.end) break;
      for (const [from, to, step] of edges) {
        if (from !== node || distances[from] + step >= distances[to]) continue;
        if (requeues || distances[to] === Infinity) queue.push(to);
        distances[to] = distances[from] + step;
        cameFrom.set(to, from);
      }
    }
    const path = [graph.end];
    for (let node = cameFrom.get(graph.end); node !== undefined; node = cameFrom.get(node)) path.unshift(node);
    return distances[graph.end] === (cost ?? distances[graph.end]) && `${path}` === `${route ?? path}`;
  };
}

export const PLAIN_QUEUES: readonly Search[] = [
  ({ edges }: Case) => edges,
  ({ edges }: Case) => edges.toSorted((a, b) => a[1] - b[1]),
].flatMap((order) => [
  firstInFirstOut(order, true, true),
  firstInFirstOut(order, false, true),
  firstInFirstOut(order, false, false),
]);

/** Any route at all, as depth-first search may take, with its cost or the count of its edges. */
export const ANY_ROUTE: readonly Search[] = [(graph: Case) => graph, byHops].map(
  (priced) => (graph, answer) => hasRoute(priced(graph), answer, () => true),
);

/** Whether one route accounts for the answers to two cases that differ only in their costs. */
export function tookSameRoute(one: Trial<Found>, other: Trial<Found>): boolean {
  if (one.answer.route) return `${one.answer.route}` === `${other.answer.route}`;
  if (one.answer.cost === other.answer.cost) return true;
  const costsOther = (edges: readonly number[]): boolean =>
    edges.reduce((sum, edge) => sum + other.case.edges[edge][2], 0) === other.answer.cost;
  return hasRoute(one.case, one.answer, () => true, costsOther);
}

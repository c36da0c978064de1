/** Room for the edges of one node, reused so that a search allocates nothing. A network that grows may enlarge it. */
export interface Edges {
  neighbour: Int32Array;
  cost: Float64Array;
}

/** All that a search in one direction needs. Nodes are the integers below `nodeCount`. */
export interface Outward {
  readonly nodeCount: number;
  readonly maxDegree: number;
  /** Writes the edges that leave `node` into `edges`, and returns how many there are. A clock needs the node's `distance`. */
  edgesFrom(node: number, edges: Edges, distance?: number): number;
  /** Set where an end stands for several nodes. */
  endsAt?(node: number, end: number): boolean;
}

export function isEnd(network: Outward, node: number, end: number): boolean {
  return network.endsAt ? network.endsAt(node, end) : node === end;
}

export function edgesFor({ maxDegree }: Outward): Edges {
  return { neighbour: new Int32Array(maxDegree), cost: new Float64Array(maxDegree) };
}

/** What it costs to come to each node of a path. Of parallel edges, the cheapest counts. */
export function distancesAlong(network: Outward, path: Int32Array): Float64Array {
  const edges = edgesFor(network);
  const distances = new Float64Array(path.length);
  for (let step = 1; step < path.length; step++) {
    let cheapest = Infinity;
    for (let i = network.edgesFrom(path[step - 1], edges, distances[step - 1]) - 1; i >= 0; i--) {
      if (edges.neighbour[i] === path[step]) cheapest = Math.min(cheapest, edges.cost[i]);
    }
    distances[step] = distances[step - 1] + cheapest;
  }
  return distances;
}

export function costAlong(network: Outward, path: Int32Array): number {
  return distancesAlong(network, path)[path.length - 1];
}

/** Compressed adjacency: the arcs out of node n are those from `firstArc[n]` up to `firstArc[n + 1]`. */
export interface ArcTable {
  readonly nodeCount: number;
  readonly firstArc: Int32Array;
  readonly head: Int32Array;
  readonly weight: Float64Array;
  reversed(): ArcTable;
}

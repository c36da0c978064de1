/** Stands for "no node": the parent of a source, or the end of a search that has none. */
export const NO_NODE = -1;

/** Room for the edges of one node, reused so that a search allocates nothing as it goes. */
export interface Edges {
  readonly neighbour: Int32Array;
  readonly cost: Float64Array;
}

/** All that a search needs to know of a map. Nodes are the integers below `nodeCount`. */
export interface Space {
  readonly nodeCount: number;
  readonly maxDegree: number;
  /** Writes the edges that leave `node` into `edges`, and returns how many there are. */
  edgesFrom(node: number, edges: Edges): number;
  /** Counts each direction in which an edge can be travelled. */
  countEdges(): number;
  /** The same nodes with every edge turned round. */
  reversed(): Space;
}

/** The part of a space that a search in one direction uses. */
export type Outward = Pick<Space, "nodeCount" | "maxDegree" | "edgesFrom">;

export function edgesFor(space: Outward): Edges {
  return { neighbour: new Int32Array(space.maxDegree), cost: new Float64Array(space.maxDegree) };
}

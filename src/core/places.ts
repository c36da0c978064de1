/** Turns users' places into nodes, and back. */
export interface Places<Place = unknown> {
  /** Set where an array is one place, and never a list of them. */
  readonly takesArrays?: boolean;
  /** Throws unless the place is on the map. Given its role in a search, it must be open too. */
  nodeOf(place: Place, role?: "start" | "end" | "source"): number;
  placeOf(node: number): Place;
  /** As a message or a table shows it. */
  nameOf(node: number): string;
  /** Set where several nodes may stand for one place. */
  readonly copies?: Copies;
}

/** The nodes below `placeCount` are the places' own. Routes end on those, so theirs are the places' distances. */
export interface Copies {
  readonly placeCount: number;
  /** Set where the last places only stand for several others, so that a list of places has just this many. */
  readonly listedCount?: number;
  /** The own node of the place that a node stands for. */
  readonly originalOf: (node: number) => number;
  /** Where a route from a place's own node begins, unless it also ends there. */
  readonly departureOf: (node: number) => number;
}

/** Where a route from `start` to one of the ends begins. */
export function departureFor({ copies }: Places, start: number, ends: readonly number[]): number {
  return copies && !ends.includes(start) ? copies.departureOf(start) : start;
}

/** Whether a list of places has a row for this node. */
export function isListed({ copies }: Places, node: number): boolean {
  return !copies || node < (copies.listedCount ?? copies.placeCount);
}

/** The nodes of a route as the places' own. */
export function originalsOf({ copies }: Places, nodes: Int32Array): Int32Array {
  // Most routes pass no copy, and this loop is far quicker than `map`.
  for (let i = 0; copies && i < nodes.length; i++)
    if (nodes[i] >= copies.placeCount) return nodes.map(copies.originalOf);
  return nodes;
}

export function placesOf<Place>(places: Places<Place>, nodes: ArrayLike<number>): Place[] {
  const list: Place[] = new Array(nodes.length);
  for (let i = 0; i < nodes.length; i++) list[i] = places.placeOf(nodes[i]);
  return list;
}

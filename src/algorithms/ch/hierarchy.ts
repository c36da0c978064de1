import type { ArcLists } from "./arc-lists.ts";
import type { Arcs } from "./arcs.ts";

/** For each rank, its arcs to higher ranks: those from `firstOf[rank]` up to `firstOf[rank + 1]`. */
export interface Upward {
  readonly firstOf: Int32Array;
  readonly higher: Int32Array;
  readonly weight: Float64Array;
  readonly arc: Int32Array;
}

/** A contracted graph. Nodes go by rank in it, so the few at the top, which every query visits, lie close in memory. */
export interface Hierarchy {
  readonly rankOf: Int32Array;
  readonly nodeAt: Int32Array;
  /** Ranks from here up were left uncontracted. They count as equals, and keep all the arcs between them. */
  readonly coreRank: number;
  /** Arcs that leave each rank, for the search from the start. */
  readonly forward: Upward;
  /** Arcs that arrive at each rank, for the search from the end. */
  readonly backward: Upward;
  readonly arcs: Arcs;
}

/** Packs the lists that the nodes had when they were contracted. */
export function upwardOf(lists: ArcLists, nodeAt: Int32Array, rankOf: Int32Array): Upward {
  const firstOf = new Int32Array(nodeAt.length + 1);
  for (let rank = 0; rank < nodeAt.length; rank++) firstOf[rank + 1] = firstOf[rank] + lists.lengthOf[nodeAt[rank]];
  const higher = new Int32Array(firstOf[nodeAt.length]);
  const weight = new Float64Array(higher.length);
  const arc = new Int32Array(higher.length);
  for (let rank = 0; rank < nodeAt.length; rank++) {
    for (let slot = firstOf[rank], entry = lists.firstOf[nodeAt[rank]]; slot < firstOf[rank + 1]; slot++, entry++) {
      higher[slot] = rankOf[lists.neighbour[entry]];
      weight[slot] = lists.weight[entry];
      arc[slot] = lists.arc[entry];
    }
  }
  return { firstOf, higher, weight, arc };
}

import { cached } from "../../../core/cached.ts";
import { type Inconsistency, inconsistencies, type Overshoot, overshoots } from "../../../graph/estimates.ts";
import type { Graph } from "../../../graph/graph.ts";
import { mapOf, type Scene, traitsOf } from "../../../scene/scene.ts";

/** Checking takes a search of the whole graph at each edit, on the page's own thread. */
export const MOST_CHECKED_EDGES = 50_000;

export interface EstimateFaults {
  /** By node. Null where that cannot be told: without an end, or with a negative edge. */
  readonly overshoots: ReadonlyMap<number, Overshoot> | null;
  /** By edge. */
  readonly inconsistencies: ReadonlyMap<number, Inconsistency>;
}

/** Null for a graph that has no estimates, or is too large to check. */
export const estimateFaultsOf = cached(({ world, end }: Scene): EstimateFaults | null => {
  const { lists } = traitsOf(world);
  if (!lists?.estimates || lists.from.length > MOST_CHECKED_EDGES) return null;
  const network = (mapOf(world) as Graph).networkFor();
  const found = end === null || network.negativeEdge ? null : [...overshoots(lists, network, end)];
  return {
    overshoots: found && new Map(found.map((fault) => [fault.node, fault])),
    inconsistencies: new Map(Array.from(inconsistencies(lists), (fault) => [fault.edge, fault])),
  };
});

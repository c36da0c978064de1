import { withRoom } from "../../core/columns.ts";
import { NO_NODE } from "../../core/map.ts";
import type { HierarchySearch } from "./hierarchy-search.ts";
import type { UpwardSearch } from "./upward-search.ts";

/** For each rank that the climbs from a list of nodes came to: which of them did, and at what cost. */
interface Buckets {
  /** A rank's entries are those from `firstOf[bucket]` up to `firstOf[bucket + 1]`. */
  readonly bucketOf: Map<number, number>;
  readonly firstOf: Int32Array;
  readonly climber: Int32Array;
  readonly distance: Float64Array;
}

/**
 * The cost from each source to each target, with one climb from each node in place of two for each pair. Those from the
 * shorter list leave their distances in buckets, and those from the longer read the buckets that they pass.
 */
export function manyToMany(
  search: HierarchySearch,
  sources: readonly number[],
  targets: readonly number[],
): number[][] {
  const { forward, backward, hierarchy } = search;
  const byRows = sources.length >= targets.length;
  const [readers, writers] = byRows ? [sources, targets] : [targets, sources];
  const { bucketOf, firstOf, climber, distance } = bucketsOf(byRows ? backward : forward, writers, hierarchy.coreRank);
  const reading = byRows ? forward : backward;
  const costs = sources.map(() => new Array<number>(targets.length).fill(Infinity));
  const best = new Float64Array(writers.length);
  readers.forEach((node, reader) => {
    best.fill(Infinity);
    climb(reading, node, Infinity, (rank, paid) => {
      const bucket = bucketOf.get(rank);
      if (bucket === undefined) return;
      for (let entry = firstOf[bucket], end = firstOf[bucket + 1]; entry < end; entry++) {
        const cost = paid + distance[entry];
        if (cost < best[climber[entry]]) best[climber[entry]] = cost;
      }
    });
    for (let writer = 0; writer < best.length; writer++) {
      if (byRows) costs[reader][writer] = best[writer];
      else costs[writer][reader] = best[writer];
    }
  });
  return costs;
}

/** These climbs stop where they enter the core, which the others cross. So a large core fills no buckets. */
function bucketsOf(side: UpwardSearch, nodes: readonly number[], coreRank: number): Buckets {
  const bucketOf = new Map<number, number>();
  /** Three numbers an entry: its bucket, its climber and its distance. */
  let log = new Float64Array(1024);
  let length = 0;
  nodes.forEach((node, index) => {
    climb(side, node, coreRank, (rank, paid) => {
      const bucket = bucketOf.get(rank) ?? bucketOf.size;
      if (bucket === bucketOf.size) bucketOf.set(rank, bucket);
      if (length + 3 > log.length) log = withRoom(log, length + 3);
      log[length++] = bucket;
      log[length++] = index;
      log[length++] = paid;
    });
  });
  const firstOf = new Int32Array(bucketOf.size + 1);
  for (let at = 0; at < length; at += 3) firstOf[log[at]]++;
  for (let bucket = 1; bucket < firstOf.length; bucket++) firstOf[bucket] += firstOf[bucket - 1];
  const [climber, distance] = [new Int32Array(length / 3), new Float64Array(length / 3)];
  for (let at = length - 3; at >= 0; at -= 3) {
    const entry = --firstOf[log[at]];
    climber[entry] = log[at + 1];
    distance[entry] = log[at + 2];
  }
  return { bucketOf, firstOf, climber, distance };
}

/** Visits each rank above a node that is not stalled, and goes on from those below `ceiling`. */
function climb(side: UpwardSearch, node: number, ceiling: number, visit: (rank: number, paid: number) => void): void {
  side.restart();
  side.enter(node, 0);
  for (let rank = side.settleNext(); rank !== NO_NODE; rank = side.settleNext()) {
    if (side.isStalled(rank)) continue;
    visit(rank, side.tree.distanceTo[rank]);
    if (rank < ceiling) side.relax(rank);
  }
}

import { type Network, NO_NODE } from "../../core/map.ts";
import { BoardNetwork } from "../network.ts";
import { BucketSearch } from "./bucket-search.ts";
import { suitsBuckets, suitsKernels } from "./buckets.ts";
import { CellLabels, DIRECTION } from "./cell-labels.ts";
import { FROM_NOWHERE } from "./pruning.ts";

/**
 * Writes every cell's cost to the nearest goal and its next cell, by the bucket search turned round. False where that
 * does not serve. It is in no catalogue, so that a program with no field does not bundle it.
 */
export function floodField(
  network: Network,
  goals: readonly number[],
  costFrom: Float64Array,
  nextOf: Int32Array,
): boolean {
  if (!(network instanceof BoardNetwork) || network.hasPortals || goals.length === 0) return false;
  const costs = network.costs();
  if (!suitsKernels(costs) || !suitsBuckets(costs)) return false;
  const backward = network.reversed();
  const search = new BucketSearch(backward, 0, costs.cheapest, new CellLabels(backward, "every"));
  search.begin(goals[0], NO_NODE);
  for (const goal of goals.slice(1)) search.addSource(goal);
  while (search.isWaiting) search.settleBucket();
  const { distanceTo, stateOf } = search.labels;
  const { strides } = network;
  for (let cell = 0; cell < costFrom.length; cell++) {
    const entered = stateOf[cell] & DIRECTION;
    const isReached = distanceTo[cell] > 0;
    costFrom[cell] = !isReached ? Infinity : entered === FROM_NOWHERE ? 0 : distanceTo[cell];
    nextOf[cell] = isReached && entered !== FROM_NOWHERE ? cell - strides[entered] : NO_NODE;
  }
  return true;
}

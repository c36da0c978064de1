import type { Kernel, KernelJob } from "../../core/map.ts";
import type { Point } from "../board.ts";
import type { BoardNetwork } from "../network.ts";
import { BucketSearch } from "./bucket-search.ts";
import { suitsBuckets } from "./buckets.ts";
import { ByteFlood } from "./byte-flood.ts";
import { PricedSearch } from "./priced-search.ts";
import { TwoWaySearch } from "./two-way.ts";
import { WideFlood } from "./wide-flood.ts";

/** The quickest specialised search that serves, if any does. */
export function kernelFor(network: BoardNetwork, { algorithm, stepCost }: KernelJob<Point>): Kernel | null {
  const board = network.places;
  const { moves } = network.grid;
  const isDijkstra = algorithm === "dijkstra";
  const hasBytes = board.terrain instanceof Uint8Array;
  const floods = isDijkstra && moves === 4 && !stepCost && !board.hasWater;
  if (floods && hasBytes) return new ByteFlood(board);
  const costs = board.costRange();
  // Costs near the ends of what a number can hold are left to the shared loop.
  if (!(costs.cheapest > 1e-100 && costs.cheapest <= costs.dearest && costs.dearest < 1e100)) return null;
  if (floods && suitsBuckets(costs)) return new WideFlood(board);
  if (isDijkstra || algorithm === "astar") {
    const rate = isDijkstra ? 0 : costs.cheapest;
    return stepCost ? new PricedSearch(network, rate, stepCost) : new BucketSearch(network, rate);
  }
  return algorithm === "bidirectional" && !stepCost && suitsBuckets(costs) ? new TwoWaySearch(network) : null;
}

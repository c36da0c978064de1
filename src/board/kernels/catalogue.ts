import type { Kernel, KernelJob } from "../../core/map.ts";
import type { BoardNetwork } from "../network.ts";
import { BucketSearch } from "./bucket-search.ts";
import { suitsBuckets } from "./buckets.ts";
import { ByteFlood } from "./byte-flood.ts";
import { RecordedFlood } from "./recorded-flood.ts";
import { TwoWaySearch } from "./two-way.ts";
import { WideFlood } from "./wide-flood.ts";

/** The quickest specialised search that serves, if any does. */
export function kernelFor(network: BoardNetwork, { algorithm, recorded }: KernelJob): Kernel | null {
  const board = network.places;
  const floods = algorithm === "dijkstra" && network.grid.moves === 4;
  if (floods && board.terrain instanceof Uint8Array)
    return recorded ? new RecordedFlood(network) : new ByteFlood(board);
  if (recorded) return null;
  const costs = board.costRange();
  // Costs near the ends of what a number can hold are left to the shared loop.
  if (!(costs.cheapest > 1e-100 && costs.cheapest <= costs.dearest && costs.dearest < 1e100)) return null;
  if (floods && suitsBuckets(costs)) return new WideFlood(board);
  if (algorithm === "dijkstra") return new BucketSearch(network, 0);
  if (algorithm === "astar") return new BucketSearch(network, costs.cheapest);
  return algorithm === "bidirectional" && suitsBuckets(costs) ? new TwoWaySearch(network) : null;
}

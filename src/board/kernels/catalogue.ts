import { Tree } from "../../algorithms/tree.ts";
import type { Kernel, KernelJob } from "../../core/kernel.ts";
import { makeAnew } from "../../core/reuse.ts";
import type { Point } from "../board.ts";
import type { BoardNetwork } from "../network.ts";
import { BucketSearch } from "./bucket-search.ts";
import { bucketWidthFor, suitsBuckets, suitsKernels } from "./buckets.ts";
import { ByteFlood } from "./byte-flood.ts";
import { CellLabels } from "./cell-labels.ts";
import { PricedSearch } from "./priced-search.ts";
import { TwoWaySearch } from "./two-way.ts";
import { WideFlood } from "./wide-flood.ts";

/** The quickest specialised search that serves, if any does. */
export function kernelFor(network: BoardNetwork, job: KernelJob<Point>): Kernel | null {
  const { algorithm, stepCost, reuse = makeAnew } = job;
  const board = network.places;
  const { moves } = network.grid;
  const isDijkstra = algorithm === "dijkstra";
  const hasBytes = board.terrain instanceof Uint8Array;
  const floods = isDijkstra && moves === 4 && !stepCost && !board.hasWater;
  if (floods && hasBytes) return reuse("byte flood", () => new ByteFlood(board));
  const costs = board.costRange();
  if (!suitsKernels(costs)) return null;
  if (floods && suitsBuckets(costs)) return reuse("wide flood", () => new WideFlood(board)).fittedTo(costs);
  if (isDijkstra || algorithm === "astar") {
    const rate = isDijkstra ? 0 : costs.cheapest;
    if (stepCost)
      return new PricedSearch(
        network,
        rate,
        stepCost,
        reuse("tree", () => new Tree(board.nodeCount)),
      );
    // Even ground is pruned by a rule of its own.
    const labels = reuse(costs.uniform ? "even labels" : "labels", () => new CellLabels(network));
    return new BucketSearch(network, rate, bucketWidthFor(board, rate), labels);
  }
  return algorithm === "bidirectional" && !stepCost && suitsBuckets(costs) ? new TwoWaySearch(network, reuse) : null;
}

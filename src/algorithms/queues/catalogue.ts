import type { Network } from "../../core/map.ts";
import type { Problem } from "../algorithm.ts";
import type { QueueId } from "../options.ts";
import { BinaryHeap } from "./binary.ts";
import { BucketQueue } from "./buckets.ts";
import { FibonacciHeap } from "./fibonacci.ts";
import { PairingHeap } from "./pairing.ts";
import type { Queue, Ties } from "./queue.ts";
import { ScanQueue } from "./scan.ts";

interface QueueKind {
  /** Why it cannot serve, for a queue that does not serve everywhere. */
  obstacle?(problem: Problem): string | null;
  create(problem: Problem, ties: Ties): Queue;
}

const MAX_BUCKET_COST = 100_000;
/** Above this cost, passing over empty buckets takes longer than a heap would. */
const MAX_QUICK_BUCKET_COST = 255;

export const QUEUES: Record<QueueId, QueueKind> = {
  auto: {
    create: (problem: Problem, ties: Ties): Queue =>
      QUEUES[suitsQuickBuckets(problem) ? "buckets" : "binary"].create(problem, ties),
  },
  scan: {
    create: ({ network, reuse }: Problem, ties: Ties): Queue =>
      reuse("scan", () => new ScanQueue(network.nodeCount, ties)),
  },
  binary: {
    create: ({ network, reuse }: Problem, ties: Ties): Queue =>
      reuse("heap", () => new BinaryHeap(network.nodeCount, ties)),
  },
  pairing: {
    create: (_: Problem, ties: Ties): Queue => new PairingHeap(ties),
  },
  fibonacci: {
    create: (_: Problem, ties: Ties): Queue => new FibonacciHeap(ties),
  },
  buckets: {
    obstacle: bucketObstacle,
    // A step raises a key by its cost, and by as much again if it leads away from the end.
    create: ({ network, reuse }: Problem, ties: Ties): Queue =>
      new BucketQueue(
        reuse("links", () => new Int32Array(network.nodeCount)),
        ties,
        2 * dearestOf(network),
      ),
  },
};

export function createQueue(problem: Problem, ties: Ties): Queue {
  return QUEUES[problem.options.queue].create(problem, ties);
}

function dearestOf(network: Network): number {
  return Math.max(0, network.costs()?.dearest ?? Infinity);
}

function suitsQuickBuckets(problem: Problem): boolean {
  return !bucketObstacle(problem) && dearestOf(problem.network) <= MAX_QUICK_BUCKET_COST;
}

function bucketObstacle({ network, options }: Problem): string | null {
  if (network.grid?.moves === 8) return "Buckets need whole costs, and a diagonal step costs √2.";
  const costs = network.costs();
  if (!costs) return "Buckets need costs that are known beforehand, and these come from a function.";
  const { whole, cheapest, dearest } = costs;
  if (!whole) return "Buckets need whole costs, and this map has fractions.";
  if (cheapest < 0) return "Buckets need keys that never fall, and this graph has a negative edge.";
  if (dearest > MAX_BUCKET_COST) return `Buckets take costs up to 100,000, and this map has one of ${dearest}.`;
  if (options.algorithm === "greedy") return "Buckets need keys that never fall, and greedy search's keys do.";
  const estimate = options.algorithm === "astar" && network.estimate(options.heuristic);
  const isUneven = estimate && !(estimate.whole && estimate.overshoot <= 1 && options.weight === 1);
  if (isUneven || (options.algorithm === "astar" && options.heuristic === "landmarks")) {
    return "Buckets need whole keys that never fall, which this estimate and weight do not give.";
  }
  return null;
}

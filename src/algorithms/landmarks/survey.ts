import type { CostRange } from "../../core/cost-range.ts";
import { edgesFor, type Outward } from "../../core/edges.ts";
import type { Network } from "../../core/map.ts";
import { LazyHeap } from "../queues/lazy-heap.ts";

/** The distance of a node that is out of reach, or farther than this. A difference of two differences fits 32 bits. */
const FAR = 2 ** 30 - 1;
/** How many times a usual long route must fit in `FAR`. */
const HEADROOM = 16;

/** Measures distances in whole units. Capping them at `FAR` can only lessen their differences. */
export class Survey {
  /** The cheapest cost times a power of two, so that steps at that cost lose nothing to rounding, and still tie. */
  readonly unit: number;
  /** As last measured. At first, from `sources`. */
  readonly distanceTo: Float64Array;
  private readonly heap = new LazyHeap();

  constructor(network: Network, sources: readonly number[]) {
    this.distanceTo = new Float64Array(network.nodeCount);
    // The few nodes behind some huge cost must not make the unit too coarse for the rest.
    const reached = this.spread(network, sources, Infinity, (cost) => cost)
      .filter((distance) => distance > 0 && distance < Infinity)
      .sort();
    const usual = reached[Math.floor(0.9 * reached.length)] ?? 1;
    const { cheapest } = network.grid?.costs() ?? (network.costs() as CostRange);
    const finest = Math.max((usual / FAR) * HEADROOM, 1e-300);
    const base = cheapest > finest && cheapest < Infinity ? cheapest : 1;
    this.unit = base * 2 ** Math.ceil(Math.log2(finest / base));
  }

  /** From the nearest source. */
  measure(network: Outward, sources: readonly number[]): Int32Array {
    const { unit } = this;
    return new Int32Array(this.spread(network, sources, FAR, (cost) => Math.floor(cost / unit)));
  }

  private spread(
    network: Outward,
    sources: readonly number[],
    far: number,
    priceOf: (cost: number) => number,
  ): Float64Array {
    const { distanceTo, heap } = this;
    const edges = edgesFor(network);
    distanceTo.fill(far);
    for (const source of sources) {
      distanceTo[source] = 0;
      heap.push(source, 0);
    }
    while (heap.size > 0) {
      const distance = heap.leastKey;
      const node = heap.pop();
      if (distance > distanceTo[node]) continue;
      for (let i = 0, count = network.edgesFrom(node, edges); i < count; i++) {
        const next = edges.neighbour[i];
        const offer = distance + priceOf(edges.cost[i]);
        if (offer >= distanceTo[next]) continue;
        distanceTo[next] = offer;
        heap.push(next, offer);
      }
    }
    return distanceTo;
  }
}

import { LazyHeap } from "../../algorithms/queues/lazy-heap.ts";
import { pathBackFrom } from "../../algorithms/tree.ts";
import type { Estimate } from "../../core/estimate.ts";
import type { Kernel } from "../../core/kernel.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import { BucketRing } from "../kernels/buckets.ts";
import { firstOf } from "../topology.ts";
import { leastRate, slopeCost } from "./land.ts";
import type { SlopeNetwork } from "./slope-network.ts";

const BUCKETS = 256;
/** Buckets are numbered in 31 bits. A search that goes past this one takes its cells from the heap alone. */
const LAST_BUCKET = 2 ** 30;
/** Steps of a whole number of metres, up or down by less than this, are priced from a table. */
const TABLED = 128;
const SETTLED = 8;
/** On the estimate. It is no more than rounding, but sends ties towards the end, so flat ground is crossed in a line. */
const NUDGE = 1 + 2 ** -40;

interface Labels {
  /** Infinity until the cell is reached. */
  readonly distanceTo: Float64Array;
  /** The direction by which the cell was entered, and whether it is settled. */
  readonly stateOf: Uint8Array;
  /** By direction, and then by rise. */
  readonly prices: Float64Array;
  /** The range of cells that the last search may have labelled. */
  first: number;
  last: number;
}

export function slopeLabelsFor({ nodeCount, source, runs }: SlopeNetwork): Labels {
  const prices = new Float64Array(16 * TABLED).map((_, at) =>
    slopeCost(source.land, runs[Math.floor(at / (2 * TABLED))], (at % (2 * TABLED)) - TABLED),
  );
  return {
    distanceTo: new Float64Array(nodeCount),
    stateOf: new Uint8Array(nodeCount),
    prices,
    first: 0,
    last: nodeCount,
  };
}

/**
 * Dijkstra over heights. Buckets are narrower than the cheapest step, so their cells need no order. A step may cost any
 * amount, and a cell that it puts beyond the ring waits in a heap. With an estimate it is A*, whose keys may rise by
 * nothing, so that every cell waits there.
 */
export class SlopeSearch implements Kernel {
  private readonly ring = new BucketRing(BUCKETS);
  private readonly heap = new LazyHeap();
  private readonly scale: number;

  constructor(
    private readonly network: SlopeNetwork,
    private readonly labels: Labels,
    private readonly estimate?: Estimate,
  ) {
    const { runs, source, grid } = network;
    this.scale = 1.001 / (Math.min(...runs) * leastRate(source.land) * grid.costs().cheapest);
  }

  solve(start: number, end: number): Outcome {
    const { ring, heap, labels, scale, network } = this;
    const { distanceTo, stateOf } = labels;
    const reach = network.grid.width + 2;
    distanceTo.fill(Infinity, Math.max(0, labels.first - reach), labels.last + reach);
    stateOf.fill(0, Math.max(0, labels.first - reach), labels.last + reach);
    labels.first = labels.last = start;
    ring.clear();
    heap.size = distanceTo[start] = 0;
    heap.push(start, 0);
    let settled = 0;
    for (let bucket = 0; ring.size + heap.size > 0 && stateOf[end] < SETTLED; bucket++) {
      if (ring.size === 0) bucket = Math.floor(heap.leastKey * scale);
      const isFar = ring.size === 0 && (!!this.estimate || !(bucket < LAST_BUCKET));
      if (isFar) ring.push(0, heap.pop());
      else while (heap.size > 0 && heap.leastKey * scale < bucket + 1) ring.push(bucket, heap.pop());
      settled += this.settle(isFar ? 0 : bucket, isFar ? 0 : Math.min(bucket + BUCKETS, LAST_BUCKET), end);
    }
    if (stateOf[end] < SETTLED) return { status: "unreachable", settled };
    const path = pathBackFrom(end, (cell) => (cell === start ? NO_NODE : cell - network.strides[stateOf[cell] & 7]));
    return { status: "found", cost: distanceTo[end], path, settled };
  }

  /** Settles a bucket as far as the end, and counts its cells. `beyond` is the first bucket that the ring cannot take. */
  private settle(bucket: number, beyond: number, end: number): number {
    const { ring, labels, network, scale, estimate } = this;
    const { distanceTo, stateOf, prices } = labels;
    const { strides, runs } = network;
    const { terrain } = network.places;
    const { land } = network.source;
    const { heights } = land;
    const cells = ring.cellsIn(bucket);
    let settled = 0;
    for (let i = 0, count = ring.empty(bucket); i < count; i++) {
      const cell = cells[i];
      if (stateOf[cell] >= SETTLED) continue;
      stateOf[cell] |= SETTLED;
      settled++;
      if (cell < labels.first) labels.first = cell;
      if (cell > labels.last) labels.last = cell;
      if (cell === end) break;
      const distance = distanceTo[cell];
      const height = heights[cell];
      for (let exits = network.exitsOf(cell); exits !== 0; exits &= exits - 1) {
        const direction = firstOf(exits);
        const next = (cell + strides[direction]) | 0;
        if (stateOf[next] >= SETTLED) continue;
        const rise = heights[next] - height;
        const whole = rise | 0;
        const slot = (2 * direction + 1) * TABLED + whole;
        const isTabled = whole > -TABLED && whole < TABLED;
        let price = isTabled ? prices[slot] : 0;
        if (!isTabled || whole !== rise) {
          // Prices are convex. So where the whole metres are past the cheapest slope, the fraction can only add to them.
          const isPast = isTabled && (rise > 0 || price >= prices[slot + 1]);
          if (isPast && distance + terrain[next] * price >= distanceTo[next]) continue;
          price = slopeCost(land, runs[direction], rise);
        }
        const offer = distance + terrain[next] * price;
        if (offer >= distanceTo[next]) continue;
        distanceTo[next] = offer;
        stateOf[next] = direction;
        if (offer * scale < beyond) ring.push(offer * scale, next);
        else this.heap.push(next, estimate ? offer + NUDGE * estimate.rate * estimate.gap(next, end) : offer);
      }
    }
    return settled;
  }
}

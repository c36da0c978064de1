import { LazyHeap } from "../queues/lazy-heap.ts";
import type { ArcLists } from "./arc-lists.ts";

/** How many arcs a search may look at, for each target and in all. Giving up early only costs a needless shortcut. */
const ARCS_PER_TARGET = 300;
const MAX_ARCS = 20_000;
const NOT_A_TARGET = -1;

/** Looks for witnesses: ways round a node that cost no more than the way through it, and so spare a shortcut. */
export class WitnessSearch {
  /** Infinity where the last search did not reach, and -Infinity at nodes that no search may enter. */
  private readonly distanceTo: Float64Array;
  /** By all searches so far. */
  arcsLookedAt = 0;
  private readonly costThrough: Float64Array;
  private readonly heap = new LazyHeap();
  private readonly reached = new Int32Array(MAX_ARCS + 1);
  private reachedCount = 0;

  constructor(
    private readonly out: ArcLists,
    private readonly slack: number,
  ) {
    this.distanceTo = new Float64Array(out.firstOf.length).fill(Infinity);
    this.costThrough = new Float64Array(out.firstOf.length).fill(NOT_A_TARGET);
  }

  /** Keeps later searches out of a node, or lets them in again. */
  setBarred(node: number, barred: boolean): void {
    this.forget();
    this.distanceTo[node] = barred ? -Infinity : Infinity;
  }

  /** Searches from `source` towards the nodes that `via` leads to. `toVia` is the cost of the arc between the two. */
  run(source: number, via: number, toVia: number): void {
    const { distanceTo, costThrough, heap, reached } = this;
    const { firstOf, lengthOf, neighbour, weight } = this.out;
    const firstTarget = firstOf[via];
    const lastTarget = firstTarget + lengthOf[via];
    for (let slot = firstTarget; slot < lastTarget; slot++)
      costThrough[neighbour[slot]] = (toVia + weight[slot]) * this.slack;
    costThrough[source] = NOT_A_TARGET;

    this.forget();
    let reachedCount = 0;
    reached[reachedCount++] = source;
    distanceTo[source] = 0;
    heap.size = 0;
    heap.push(source, 0);
    let reach = this.dearestTarget(firstTarget, lastTarget);
    let budget = Math.min(MAX_ARCS, ARCS_PER_TARGET * lengthOf[via]);
    while (heap.size > 0 && heap.leastKey <= reach) {
      const distance = heap.leastKey;
      const node = heap.pop();
      if (distance > distanceTo[node]) continue;
      // A target that is settled with no witness will never have one.
      let targetDone = costThrough[node] !== NOT_A_TARGET;
      costThrough[node] = NOT_A_TARGET;
      budget -= lengthOf[node];
      if (budget < 0) break;
      this.arcsLookedAt += lengthOf[node];
      for (let slot = firstOf[node], end = slot + lengthOf[node]; slot < end; slot++) {
        const next = neighbour[slot];
        const offer = distance + weight[slot];
        if (offer > reach || offer >= distanceTo[next]) continue;
        if (distanceTo[next] === Infinity) reached[reachedCount++] = next;
        distanceTo[next] = offer;
        heap.push(next, offer);
        if (offer <= costThrough[next]) {
          costThrough[next] = NOT_A_TARGET;
          targetDone = true;
        }
      }
      if (targetDone) reach = this.dearestTarget(firstTarget, lastTarget);
    }
    this.reachedCount = reachedCount;
    for (let slot = firstTarget; slot < lastTarget; slot++) costThrough[neighbour[slot]] = NOT_A_TARGET;
  }

  /** Whether the last search came to `target` for no more than `cost`. */
  hasFound(target: number, cost: number): boolean {
    return this.distanceTo[target] <= cost * this.slack;
  }

  /** How far a search must still look. */
  private dearestTarget(first: number, last: number): number {
    let dearest = NOT_A_TARGET;
    for (let slot = first; slot < last; slot++) dearest = Math.max(dearest, this.costThrough[this.out.neighbour[slot]]);
    return dearest;
  }

  private forget(): void {
    for (let i = 0; i < this.reachedCount; i++) this.distanceTo[this.reached[i]] = Infinity;
    this.reachedCount = 0;
  }
}

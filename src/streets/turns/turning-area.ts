import { LazyHeap } from "../../algorithms/queues/lazy-heap.ts";
import { Tree } from "../../algorithms/tree.ts";
import { type Edges, edgesFor } from "../../core/edges.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Arrivals } from "./arrivals.ts";

/** A cost counts as higher than another only by more than this share, which no rounding can bridge. */
const MARGIN = 1e-6;
/** The states that may be settled for each one that there is, before it is quicker to keep them all. */
const EFFORT = 30;

/**
 * 1 for each state that a search for the cheapest route must tell apart from its junction. Null if that may be all.
 *
 * A search that forgets how it came to a junction can turn back there. That gains it nothing, unless it returns to a
 * junction of a restriction and so comes to a state that it could not step to before. Even then it loses, if the way
 * there and back costs more than a lawful route to that state. So only the streets nearer than that need remembering.
 */
export function turningArea(arrivals: Arrivals): Uint8Array | null {
  if (arrivals.firstPrefix === arrivals.nodeCount) return new Uint8Array(arrivals.nodeCount);
  const area = new TurningArea(arrivals);
  for (const states of statesAtRestrictions(arrivals)) {
    for (const state of states) if (!area.surround(state, states)) return null;
  }
  return area.isInside;
}

/** A list for each junction at which a prefix ends. */
function statesAtRestrictions(arrivals: Arrivals): Iterable<number[]> {
  const statesAt = new Map<number, number[]>();
  for (let state = arrivals.firstPrefix; state < arrivals.nodeCount; state++)
    statesAt.set(arrivals.junctionOf(state), []);
  for (let state = 0; state < arrivals.nodeCount; state++) {
    const states = statesAt.get(arrivals.junctionOf(state));
    if (states && !arrivals.isReplaced(state)) states.push(state);
  }
  return statesAt.values();
}

class TurningArea {
  readonly isInside: Uint8Array;
  private readonly lawful: Flood;
  /** Each step costs the way back too. */
  private readonly thereAndBack: Flood;
  private readonly edges: Edges;
  private effortLeft: number;

  constructor(private readonly arrivals: Arrivals) {
    this.isInside = new Uint8Array(arrivals.nodeCount);
    this.lawful = new Flood(arrivals, () => 0);
    this.thereAndBack = new Flood(arrivals, (state) => arrivals.costBack(state));
    this.edges = edgesFor(arrivals);
    this.effortLeft = EFFORT * arrivals.nodeCount;
    this.includeFreeTurns();
  }

  /** Covers every way out from `state` and back to one of `states`, which share its junction. False if effort ran out. */
  surround(state: number, states: readonly number[]): boolean {
    const { arrivals } = this;
    const steps = this.stepsFrom(state);
    for (const step of steps.filter((next) => arrivals.costBack(next) < Infinity)) {
      const returns = states.filter((other) => arrivals.previousOf(other) === arrivals.junctionOf(step));
      // To go on back the way that one first came is part of a longer way out and back, from an earlier junction.
      const gains = returns
        .flatMap((other) => this.stepsFrom(other))
        .filter((next) => !steps.includes(next) && arrivals.junctionOf(next) !== arrivals.previousOf(state));
      if (gains.length > 0) this.cover(state, step, new Set(gains));
      this.effortLeft -= states.length + gains.length;
      if (this.effortLeft < 0) return false;
    }
    return true;
  }

  /** Takes in the streets beyond `step`, until there and back is dearer than the lawful way to all the gains. */
  private cover(state: number, step: number, gains: Set<number>): void {
    const { arrivals, lawful, thereAndBack } = this;
    lawful.begin(state, 0);
    thereAndBack.begin(step, arrivals.costBack(step));
    while (thereAndBack.nextCost() < Infinity) {
      const cost = thereAndBack.nextCost();
      while (gains.size > 0 && lawful.nextCost() * (1 + MARGIN) < cost) gains.delete(lawful.settleNext());
      if (gains.size === 0) break;
      this.isInside[thereAndBack.settleNext()] = 1;
    }
    this.effortLeft -= lawful.tree.settledCount + thereAndBack.tree.settledCount;
  }

  /** Between two nodes at one spot, turning back costs nothing, and so would not lose. */
  private includeFreeTurns(): void {
    const { junctionCount, streets } = this.arrivals;
    for (let arc = 0; arc < streets.weight.length; arc++) {
      if (streets.weight[arc] < MARGIN) this.isInside[junctionCount + arc] = 1;
    }
  }

  private stepsFrom(state: number): number[] {
    return Array.from(this.edges.neighbour.subarray(0, this.arrivals.edgesFrom(state, this.edges)));
  }
}

/** Dijkstra, a state at a time. */
class Flood {
  readonly tree: Tree;
  private readonly heap = new LazyHeap();
  private readonly edges: Edges;

  constructor(
    private readonly arrivals: Arrivals,
    private readonly surchargeFor: (state: number) => number,
  ) {
    this.tree = new Tree(arrivals.nodeCount);
    this.edges = edgesFor(arrivals);
  }

  begin(state: number, cost: number): void {
    this.tree.clear();
    this.tree.reach(state, NO_NODE, cost);
    this.heap.size = 0;
    this.heap.push(state, cost);
  }

  /** No more than that of the next state, and Infinity if there is none. */
  nextCost(): number {
    return this.heap.size > 0 ? this.heap.leastKey : Infinity;
  }

  /** May give a state that it has given before. */
  settleNext(): number {
    const { tree, edges } = this;
    const state = this.heap.pop();
    if (tree.isSettled(state)) return state;
    tree.settle(state);
    for (let i = this.arrivals.edgesFrom(state, edges) - 1; i >= 0; i--) {
      const next = edges.neighbour[i];
      const offer = tree.distanceTo[state] + edges.cost[i] + this.surchargeFor(next);
      if (offer >= (tree.isReached(next) ? tree.distanceTo[next] : Infinity)) continue;
      tree.reach(next, state, offer);
      this.heap.push(next, offer);
    }
    return state;
  }
}

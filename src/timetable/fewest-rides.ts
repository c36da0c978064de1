import { DijkstraSearch } from "../algorithms/dijkstra.ts";
import { BinaryHeap } from "../algorithms/queues/binary.ts";
import { withRoom } from "../core/columns.ts";
import type { Edges, Outward } from "../core/edges.ts";
import { NO_NODE } from "../core/map.ts";
import { DAY } from "./clock.ts";
import type { Steps } from "./steps.ts";

/** Added to the cost of a ride, so that one ride more outweighs any time. */
const FARE = 2 * DAY;

/**
 * The earliest arrival at each stop does not give the fewest changes: a later, direct arrival at a stop on the way may
 * make the same last train. So once the arrival is known, Dijkstra's loop runs again by rides first and time second.
 * Each offer is a node of its own there, and leads on only if it is earlier than all that came with no more rides.
 */
export class FewestRides implements Outward {
  readonly nodeCount: number;
  readonly maxDegree: number;
  private readonly search: DijkstraSearch;
  /** By node of the timetable. */
  private readonly earliest: Int32Array;
  private nodeOfOffer: Int32Array = new Int32Array(1);
  private offerCount = 0;
  private mostRides = 0;
  private end = NO_NODE;

  constructor(private readonly steps: Steps) {
    this.nodeCount = steps.nodeCount;
    this.maxDegree = steps.maxDegree;
    this.earliest = new Int32Array(steps.nodeCount);
    this.search = new DijkstraSearch(this, new BinaryHeap(steps.nodeCount, "oldest"));
  }

  /** Of the journeys between the ends of `path` that take no longer than it does, one with the fewest rides. */
  insteadOf(path: Int32Array, depart: number, cost: number): Int32Array {
    const { steps } = this;
    let rides = 0;
    for (let step = 1; step < path.length; step++) if (steps.isRide(path[step - 1], path[step])) rides++;
    if (rides < 2) return path;
    steps.beginSearch(depart, cost);
    this.earliest.fill(cost + 1);
    this.mostRides = rides - 1;
    this.nodeOfOffer[0] = path[0];
    this.offerCount = 1;
    this.end = path[path.length - 1];
    const outcome = this.search.solve(0, NO_NODE);
    return outcome.status === "found" ? outcome.path.map((offer) => this.nodeOfOffer[offer]) : path;
  }

  endsAt(offer: number): boolean {
    return this.nodeOfOffer[offer] === this.end;
  }

  edgesFrom(offer: number, edges: Edges, paid = 0): number {
    const { steps, earliest } = this;
    const node = this.nodeOfOffer[offer];
    const distance = paid % FARE;
    if (distance >= earliest[node]) return 0;
    earliest[node] = distance;
    const count = steps.edgesFrom(node, edges, distance);
    const mayRide = paid < this.mostRides * FARE;
    this.nodeOfOffer = withRoom(this.nodeOfOffer, this.offerCount + count);
    let kept = 0;
    for (let edge = 0; edge < count; edge++) {
      const next = edges.neighbour[edge];
      const isRide = steps.isRide(node, next);
      if (distance + edges.cost[edge] >= earliest[next] || (isRide && !mayRide)) continue;
      this.nodeOfOffer[this.offerCount] = next;
      edges.neighbour[kept] = this.offerCount++;
      edges.cost[kept++] = edges.cost[edge] + (isRide ? FARE : 0);
    }
    return kept;
  }
}

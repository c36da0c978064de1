import type { Edges, Outward } from "../core/edges.ts";
import { DAY } from "./clock.ts";
import { Forbid, NONE } from "./feed.ts";
import type { Layout } from "./layout.ts";

const NOT_BOARDED = 2 ** 31 - 1;

/**
 * The edges of a timetable, whose costs depend on when they are taken. Each place is two nodes, since a change takes
 * time: node p is having arrived there, and node `placeCount + p` is being ready to board. A ride is one edge, from
 * where it is boarded to any later stop, and costs the wait as well.
 */
export class Steps implements Outward {
  readonly placeCount: number;
  readonly nodeCount: number;
  readonly maxDegree: number;
  /** The clock at distance 0. */
  depart = 0;
  /** No edge leads beyond this distance. */
  horizon = DAY;
  /** By slot, the earliest run that this search has ridden on from there. Null where searches are not told apart. */
  private ridden: Int32Array | null = null;
  /** Where each stop was last put among the edges, so that only the quickest ride to it is offered. */
  private readonly edgeTo: Int32Array;

  constructor(readonly layout: Layout) {
    this.placeCount = layout.places.count;
    this.nodeCount = 2 * this.placeCount;
    this.maxDegree = this.placeCount + 2;
    this.edgeTo = new Int32Array(this.placeCount);
  }

  /** Begins a search that is offered no stretch of a line again, unless on an earlier vehicle. */
  beginSearch(depart: number, horizon: number): void {
    this.depart = depart;
    this.horizon = horizon;
    this.ridden ??= new Int32Array(this.layout.schedule.convoy.length);
    this.ridden.fill(NOT_BOARDED);
  }

  isRide(from: number, to: number): boolean {
    return from >= this.placeCount && to < this.placeCount && to !== from - this.placeCount;
  }

  edgesFrom(node: number, edges: Edges, distance = 0): number {
    if (node < this.placeCount) return this.changesFrom(node, edges, distance);
    const place = node - this.placeCount;
    const { places, closedStops } = this.layout;
    if (places.isStop(place)) return closedStops[place] ? 0 : this.ridesFrom(place, edges, distance);
    let count = 0;
    for (const part of places.partsOf(place)) count = put(edges, count, this.placeCount + part, 0);
    return count;
  }

  /** To arrive at a stop is to arrive at its station too, and at its name. */
  private changesFrom(place: number, edges: Edges, distance: number): number {
    const { feed, places, walks, closedStops } = this.layout;
    if (place >= closedStops.length) return 0;
    let count = 0;
    if (feed.stops.station[place] !== NONE) count = put(edges, count, feed.stops.station[place], 0);
    if (places.namesake[place] !== NONE) count = put(edges, count, places.namesake[place], 0);
    for (let walk = walks.first[place]; walk < walks.first[place + 1]; walk++) {
      if (closedStops[walks.to[walk]] || distance + walks.seconds[walk] > this.horizon) continue;
      count = put(edges, count, this.placeCount + walks.to[walk], walks.seconds[walk]);
    }
    return count;
  }

  private ridesFrom(from: number, edges: Edges, distance: number): number {
    const { ridden, edgeTo } = this;
    const { feed, schedule, closedStops, closedLines } = this.layout;
    const { line, firstCall, stop, forbids } = feed.patterns;
    const { arrival } = feed.timings;
    const { first, items } = schedule.boardings;
    const now = this.depart + distance;
    const longest = this.horizon - distance;
    let count = put(edges, 0, from, 0);
    edgeTo[from] = 0;
    for (let boarding = first[from]; boarding < first[from + 1]; boarding++) {
      const slot = items[boarding];
      const convoy = schedule.convoy[slot];
      const pattern = schedule.pattern[convoy];
      if (closedLines[line[pattern]]) continue;
      const index = slot - schedule.firstSlot[convoy];
      const bound = Math.min(schedule.firstRun[convoy + 1], ridden ? ridden[slot] : NOT_BOARDED);
      const run = schedule.nextRun(convoy, index, now, bound);
      if (run === bound) continue;
      const call = firstCall[pattern] + index;
      const timing = schedule.timing[run] + index;
      const lead = schedule.start[run] - now;
      for (let on = 1; call + on < firstCall[pattern + 1]; on++) {
        if (ridden) {
          if (ridden[slot + on - 1] <= run) break;
          ridden[slot + on - 1] = run;
        }
        const cost = lead + arrival[timing + on];
        const to = stop[call + on];
        if (cost > longest || forbids[call + on] & Forbid.alighting || closedStops[to]) continue;
        const edge = edgeTo[to];
        if (edge < count && edges.neighbour[edge] === to) edges.cost[edge] = Math.min(edges.cost[edge], cost);
        else {
          edgeTo[to] = count;
          count = put(edges, count, to, cost);
        }
      }
    }
    return count;
  }
}

/** Returns how many edges there then are. */
function put(edges: Edges, count: number, neighbour: number, cost: number): number {
  edges.neighbour[count] = neighbour;
  edges.cost[count] = cost;
  return count + 1;
}

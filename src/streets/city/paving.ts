import type { Junction, Road } from "./plots.ts";

/**
 * The part of the plan that gets built. A road is paved from its start, which is first joined to the city, and a
 * one-way road is paved whole and joined at both ends. So every junction can always be reached and left.
 */
export class Paving {
  /** Each paved junction's node. */
  readonly nodeAt = new Map<Junction, number>();
  /** How many stops of each road are paved. */
  readonly pavedStops = new Map<Road, number>();

  /** Paves `road` at least as far as one of its stops. */
  pave(road: Road, upTo: Junction = road.stops[road.stops.length - 1]): void {
    const { stops, flow } = road;
    const paved = this.pavedStops.get(road) ?? 0;
    const wanted = flow === 0 ? stops.indexOf(upTo) + 1 : stops.length;
    if (wanted <= paved) return;
    this.pavedStops.set(road, wanted);
    for (let stop = paved; stop < wanted; stop++) {
      if (!this.nodeAt.has(stops[stop])) this.nodeAt.set(stops[stop], this.nodeAt.size);
    }
    this.join(stops[0]);
    if (flow !== 0) this.join(stops[wanted - 1]);
  }

  private join(junction: Junction): void {
    if (junction.host) this.pave(junction.host, junction);
  }
}

import type { Estimate, METRICS } from "../core/estimate.ts";
import { Graph } from "../graph/graph.ts";
import type { GraphNetwork } from "../graph/network.ts";
import { greatCircleMetres } from "./globe.ts";
import { obstacleOnStreets } from "./obstacles.ts";
import { snapToStreets } from "./snap.ts";
import { LawfulNetworks } from "./turns/networks.ts";

/** A graph of streets, whose positions are longitudes and latitudes. Searches of it keep to its traffic rules. */
export class StreetMap extends Graph {
  readonly lawful = new LawfulNetworks(this);

  override gapBy(metric: keyof typeof METRICS, at: Float64Array): Estimate["gap"] {
    if (metric !== "euclidean") return super.gapBy(metric, at);
    return (node, end) => greatCircleMetres(at[2 * node], at[2 * node + 1], at[2 * end], at[2 * end + 1]);
  }

  override nodeNear(lon: number, lat: number): number {
    return snapToStreets(this.lists, lon, lat, { staysOnNode: true }).node;
  }

  networkToSearch(isCheapest: boolean): GraphNetwork {
    return isCheapest ? this.lawful.forCheapest() : this.lawful.forAny();
  }

  override placeOf(node: number): string {
    return super.placeOf(this.lawful.originalOf(node));
  }

  /** A copy of a junction has a prime. */
  override nameOf(node: number): string {
    return node < this.nodeCount ? super.nameOf(node) : `${this.placeOf(node)}′`;
  }

  override whyUnreachable(start: number, end: number): string {
    return obstacleOnStreets(this.lists, start, end) ?? super.whyUnreachable(start, end);
  }
}

import type { Estimate, METRICS } from "../core/estimate.ts";
import { Graph } from "../graph/graph.ts";
import { obstacleBetween } from "../graph/unreachable.ts";
import { greatCircleMetres } from "./globe.ts";
import { nearestStreetNode } from "./snap.ts";

/** A graph of streets, whose positions are longitudes and latitudes. */
export class StreetMap extends Graph {
  override gapBy(metric: keyof typeof METRICS, at: Float64Array): Estimate["gap"] {
    if (metric !== "euclidean") return super.gapBy(metric, at);
    return (node, end) => greatCircleMetres(at[2 * node], at[2 * node + 1], at[2 * end], at[2 * end + 1]);
  }

  override nodeNear(lon: number, lat: number): number {
    return nearestStreetNode(this.lists, lon, lat);
  }

  override whyUnreachable(start: number, end: number): string {
    const { streets } = this.lists;
    const obstacle = obstacleBetween(this.lists, start, end);
    if (obstacle.kind === "closed") return "closed streets block every way there";
    if (obstacle.kind === "direction") return "every way there goes against a one-way street";
    if (streets?.source !== "openstreetmap") return super.whyUnreachable(start, end);
    const { role, size } = obstacle.island;
    return (
      `a gap in the extract, or a way closed to ${streets.profile === "car" ? "cars" : "walkers"}, cuts the ${role} off among ` +
      `${size.toLocaleString("en-GB")} of the ${this.nodeCount.toLocaleString("en-GB")} nodes. ` +
      `Move the ${role} to another street`
    );
  }
}

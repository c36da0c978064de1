import type { Outward } from "../../core/edges.ts";
import type { Estimate } from "../../core/estimate.ts";
import type { Network } from "../../core/map.ts";
import type { OnProgress } from "../../core/progress.ts";
import { Parts } from "./parts.ts";
import { Survey } from "./survey.ts";

const MAX_LANDMARKS = 16;
const MIN_LANDMARKS = 2;
/** 256 MB. A larger map has fewer landmarks. */
const MAX_DISTANCES = 2 ** 26;

/**
 * Every node's distance from and to a few landmarks. By the triangle inequality, a route costs at least the difference
 * between its two ends' distances. Those are whole numbers of a small unit, over edges whose costs are rounded down to
 * it, so no rounding can make the estimate overshoot.
 */
export class Landmarks implements Estimate {
  readonly overshoot = 1;
  readonly whole = false;
  /** The unit. */
  readonly rate: number;
  /** Those of the map's largest part. Each other part has as many of its own, in the same columns. */
  readonly landmarks: number[] = [];
  /** Two for each landmark: every node's distance to it, and minus its distance from it. Each falls towards an end. */
  readonly columns: Int32Array[] = [];

  constructor(network: Network, onProgress?: OnProgress) {
    const { nodeCount } = network;
    const backward = network.reversed?.() as Outward;
    const count = Math.max(MIN_LANDMARKS, Math.min(MAX_LANDMARKS, Math.floor(MAX_DISTANCES / 2 / nodeCount)));
    onProgress?.(0);
    const parts = new Parts(network, backward);
    const survey = new Survey(network, parts.firsts);
    this.rate = survey.unit;
    // The product of a node's distances from the landmarks so far is greatest on the map's rim, and far from them all.
    const remoteness = survey.distanceTo.map((distance) => (distance < Infinity ? distance : 0));
    for (let done = 0; done < count; done++) {
      const chosen = parts.highestOf(remoteness);
      const shown = chosen[parts.largest];
      if (shown !== undefined && !this.landmarks.includes(shown)) this.landmarks.push(shown);
      const to = survey.measure(backward, chosen);
      const from = network === backward ? to.slice() : survey.measure(network, chosen);
      for (let node = 0; node < nodeCount; node++) {
        remoteness[node] = (done === 0 ? 1 : remoteness[node]) * Math.min(to[node], from[node]);
        from[node] = -from[node];
      }
      this.columns.push(to, from);
      onProgress?.((done + 1) / count);
    }
  }

  readonly gap = (node: number, end: number): number => {
    let most = 0;
    for (const column of this.columns) most = Math.max(most, column[node] - column[end]);
    return most;
  };
}

import type { Estimate } from "../../core/estimate.ts";
import { edgesFor, type Network, type Outward } from "../../core/map.ts";
import type { OnProgress } from "../../core/progress.ts";
import { FAR, Survey } from "./survey.ts";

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
  /** A row for each node: by turns, its distance to a landmark, and minus its distance from it. */
  private readonly table: Int32Array;
  private readonly columns: number;

  constructor(network: Network, onProgress?: OnProgress) {
    const { nodeCount } = network;
    const backward = network.reversed?.() as Outward;
    const count = Math.max(MIN_LANDMARKS, Math.min(MAX_LANDMARKS, Math.floor(MAX_DISTANCES / 2 / nodeCount)));
    onProgress?.(0);
    const parts = partsOf(network, backward);
    const survey = new Survey(network, parts.firsts);
    this.rate = survey.unit;
    this.columns = 2 * count;
    this.table = new Int32Array(this.columns * nodeCount);
    // The product of a node's distances from the landmarks so far is greatest on the map's rim, and far from them all.
    const remoteness = Float64Array.from(survey.distanceTo);
    for (let column = 0; column < this.columns; column += 2) {
      const chosen = remotestOf(parts, remoteness);
      if (parts.largest >= 0 && !this.landmarks.includes(chosen[parts.largest]))
        this.landmarks.push(chosen[parts.largest]);
      this.fill(column, 1, survey.measure(backward, chosen));
      this.fill(column + 1, -1, network === backward ? survey.distanceTo : survey.measure(network, chosen));
      for (let node = 0, at = column; node < nodeCount; node++, at += this.columns) {
        const distance = Math.min(this.table[at], -this.table[at + 1], FAR);
        remoteness[node] = column === 0 ? distance : remoteness[node] * distance;
      }
      onProgress?.((column + 2) / this.columns);
    }
  }

  readonly gap = (node: number, end: number): number => {
    const { table, columns } = this;
    let most = 0;
    for (let at = node * columns, endAt = end * columns, last = at + columns; at < last; at++, endAt++) {
      const over = (table[at] - table[endAt] - most) | 0;
      most = (most + (over & ~(over >> 31))) | 0;
    }
    return most;
  };

  private fill(column: number, sign: number, distances: Float64Array): void {
    const { table, columns } = this;
    for (let node = 0; node < distances.length; node++) table[node * columns + column] = sign * distances[node];
  }
}

/** The sets of nodes that edges join, whichever way they point. A node with no edge is in none. */
interface Parts {
  /** One more than each node's part, or 0. */
  readonly partOf: Int32Array;
  /** A node of each. */
  readonly firsts: number[];
  /** −1 if there are none. */
  readonly largest: number;
}

function partsOf(forward: Outward, backward: Outward): Parts {
  const { nodeCount } = forward;
  const ways = [forward, backward].map((network) => ({ network, edges: edgesFor(network) }));
  const partOf = new Int32Array(nodeCount);
  const found = new Int32Array(nodeCount);
  const firsts: number[] = [];
  let [largest, largestSize] = [-1, 0];
  for (let first = 0; first < nodeCount; first++) {
    if (partOf[first] !== 0 || forward.edgesFrom(first, ways[0].edges) === 0) continue;
    partOf[first] = firsts.push(first);
    found[0] = first;
    let size = 1;
    for (let next = 0; next < size; next++) {
      for (const { network, edges } of ways) {
        for (let i = network.edgesFrom(found[next], edges) - 1; i >= 0; i--) {
          if (partOf[edges.neighbour[i]] !== 0) continue;
          partOf[edges.neighbour[i]] = firsts.length;
          found[size++] = edges.neighbour[i];
        }
      }
    }
    if (size > largestSize) [largest, largestSize] = [firsts.length - 1, size];
  }
  return { partOf, firsts, largest };
}

function remotestOf({ partOf, firsts }: Parts, remoteness: Float64Array): number[] {
  const remotest = [...firsts];
  for (let node = 0; node < partOf.length; node++) {
    const part = partOf[node] - 1;
    if (part >= 0 && remoteness[node] > remoteness[remotest[part]]) remotest[part] = node;
  }
  return remotest;
}

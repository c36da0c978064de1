import { edgesFor, type Outward } from "../../core/edges.ts";

/** The sets of nodes that edges join, whichever way they point. A node with no edge is in none. */
export class Parts {
  /** A node of each. */
  readonly firsts: number[] = [];
  /** −1 if there are none. */
  readonly largest: number = -1;
  /** One more than each node's part, or 0. */
  private readonly partOf: Int32Array;

  constructor(forward: Outward, backward: Outward) {
    const { nodeCount } = forward;
    const ways = [forward, backward].map((network) => ({ network, edges: edgesFor(network) }));
    const partOf = new Int32Array(nodeCount);
    const found = new Int32Array(nodeCount);
    let largestSize = 0;
    for (let first = 0; first < nodeCount; first++) {
      if (partOf[first] !== 0 || forward.edgesFrom(first, ways[0].edges) === 0) continue;
      partOf[first] = this.firsts.push(first);
      found[0] = first;
      let size = 1;
      for (let next = 0; next < size; next++) {
        for (const { network, edges } of ways) {
          for (let i = network.edgesFrom(found[next], edges) - 1; i >= 0; i--) {
            if (partOf[edges.neighbour[i]] !== 0) continue;
            partOf[edges.neighbour[i]] = partOf[first];
            found[size++] = edges.neighbour[i];
          }
        }
      }
      if (size > largestSize) [this.largest, largestSize] = [partOf[first] - 1, size];
    }
    this.partOf = partOf;
  }

  /** The node with the highest score in each part. */
  highestOf(scores: Float64Array): number[] {
    const highest = [...this.firsts];
    for (let node = 0; node < scores.length; node++) {
      const part = this.partOf[node] - 1;
      if (part >= 0 && scores[node] > scores[highest[part]]) highest[part] = node;
    }
    return highest;
  }
}

import { withRoom } from "../core/columns.ts";
import { type Edges, isEnd } from "../core/edges.ts";
import type { Estimate, HeuristicId } from "../core/estimate.ts";
import type { Network } from "../core/map.ts";
import type { Places } from "../core/places.ts";

/** Nodes are looked up in pages of 2 ** 8. */
const PAGE_BITS = 8;
const PAGE_SIZE = 2 ** PAGE_BITS;
/** With more ends, an estimate for each takes longer than aiming saves. */
const MOST_ENDS_AIMED_AT = 256;

/**
 * A network as one search sees it, with its ends built in. Nodes are numbered as they are met, from 0 for the start, so
 * that the search's buffers follow what it reaches and not the map's size.
 */
export class LocalNetwork implements Network {
  readonly grows = true;
  readonly noun: string;
  /** Those of the whole network: a search never asks for a place. */
  readonly places: Places;
  readonly grid: Network["grid"];
  readonly negativeEdge: Network["negativeEdge"];
  readonly maxDegree: number;
  /** Stands for all the ends. */
  readonly end: number;
  nodeCount = 0;
  private originalOf = new Int32Array(PAGE_SIZE);
  /** One more than each node's number, or 0 if it has none. */
  private readonly pages = new Map<number, Int32Array>();
  private readonly endSet: ReadonlySet<number>;

  /** `onSettle` hears of each node, by its number in the whole network. */
  constructor(
    private readonly whole: Network,
    start: number,
    private readonly ends: readonly number[],
    private readonly onSettle: (node: number) => void,
  ) {
    this.noun = whole.noun;
    this.places = whole.places;
    this.grid = whole.grid;
    this.negativeEdge = whole.negativeEdge;
    this.maxDegree = whole.maxDegree;
    this.endSet = new Set(ends);
    this.numberOf(start);
    this.end = this.numberOf(ends[0]);
  }

  numberOf(original: number): number {
    let page = this.pages.get(original >> PAGE_BITS);
    if (!page) {
      page = new Int32Array(PAGE_SIZE);
      this.pages.set(original >> PAGE_BITS, page);
    }
    const slot = original & (PAGE_SIZE - 1);
    if (page[slot] === 0) {
      this.originalOf = withRoom(this.originalOf, this.nodeCount + 1);
      this.originalOf[this.nodeCount] = original;
      page[slot] = ++this.nodeCount;
    }
    return page[slot] - 1;
  }

  /** For an algorithm whose buffers cannot grow. */
  meetAll(): void {
    for (let node = 0; node < this.whole.nodeCount; node++) this.numberOf(node);
  }

  originalsOf(nodes: Int32Array): Int32Array {
    return nodes.map((node) => this.originalOf[node]);
  }

  edgesFrom(node: number, edges: Edges, distance?: number): number {
    const count = this.whole.edgesFrom(this.originalOf[node], edges, distance);
    for (let i = 0; i < count; i++) edges.neighbour[i] = this.numberOf(edges.neighbour[i]);
    return count;
  }

  endsAt(node: number): boolean {
    const { whole } = this;
    const original = this.originalOf[node];
    this.onSettle(original);
    return whole.endsAt ? this.ends.some((end) => isEnd(whole, original, end)) : this.endSet.has(original);
  }

  costs(): null {
    return null;
  }

  /** The least of the estimates to each end, which overshoots no more than they do. */
  estimate(heuristic: HeuristicId): Estimate | null {
    const estimate = this.whole.estimate(heuristic);
    if (!estimate || this.ends.length > MOST_ENDS_AIMED_AT) return null;
    const gap = (node: number): number => {
      let least = Infinity;
      for (const end of this.ends) least = Math.min(least, estimate.gap(this.originalOf[node], end));
      return least;
    };
    return { ...estimate, gap };
  }
}

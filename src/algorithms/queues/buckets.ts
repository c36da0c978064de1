import { doubled } from "../../core/columns.ts";
import { Queue, type Ties } from "./queue.ts";

/**
 * Dial's queue: a ring with one bucket for each key, which makes no comparisons. Keys are whole, and lie from the key
 * last extracted to `span` above it.
 */
export class BucketQueue extends Queue {
  // Each bucket is a circular list of links, headed by the link with the bucket's own number.
  private next: Int32Array;
  private previous: Int32Array;
  private nodeAt: Int32Array;
  private readonly linkOf: Int32Array;
  private readonly spareLinks: number[] = [];
  private linkCount: number;
  private readonly bucketCount: number;
  private readonly oldestFirst: boolean;
  /** No entry lies in the ring before this bucket. -1 until the first insert. */
  private current = -1;

  /** `linkOf` has room for every node, and may hold anything. */
  constructor(linkOf: Int32Array, ties: Ties, span: number) {
    super(ties);
    this.oldestFirst = ties === "oldest";
    this.bucketCount = span + 1;
    this.linkCount = this.bucketCount;
    this.next = new Int32Array(this.bucketCount).map((_, bucket) => bucket);
    this.previous = this.next.slice();
    this.nodeAt = new Int32Array(this.bucketCount);
    this.linkOf = linkOf;
  }

  protected clear(): void {
    for (let left = this.size; left > 0; left--) this.removeFirst();
    this.current = -1;
  }

  protected add(node: number, key: number): void {
    const link = this.spareLinks.pop() ?? this.linkCount++;
    if (link === this.next.length) {
      this.next = doubled(this.next);
      this.previous = doubled(this.previous);
      this.nodeAt = doubled(this.nodeAt);
    }
    this.nodeAt[link] = node;
    this.linkOf[node] = link;
    this.#attach(link, key);
  }

  protected promote(node: number, key: number): void {
    this.#detach(this.linkOf[node]);
    this.#attach(this.linkOf[node], key);
  }

  protected removeFirst(): number {
    const { next, bucketCount } = this;
    let bucket = this.current;
    while (next[bucket] === bucket) bucket = bucket + 1 === bucketCount ? 0 : bucket + 1;
    this.current = bucket;
    const link = next[bucket];
    this.#detach(link);
    this.spareLinks.push(link);
    return this.nodeAt[link];
  }

  #attach(link: number, key: number): void {
    const { next, previous, bucketCount } = this;
    const bucket = (key - Math.floor(key / bucketCount) * bucketCount) | 0;
    if (this.current < 0) this.current = bucket;
    const before = this.oldestFirst ? previous[bucket] : bucket;
    next[link] = next[before];
    previous[link] = before;
    previous[next[before]] = link;
    next[before] = link;
  }

  #detach(link: number): void {
    const { next, previous } = this;
    next[previous[link]] = next[link];
    previous[next[link]] = previous[link];
  }
}

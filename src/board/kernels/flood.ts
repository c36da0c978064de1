import type { Outcome } from "../../core/outcome.ts";
import type { Board } from "../board.ts";
import { PaddedBoard } from "./padded-board.ts";

/** In place of the bucket to stop at, while the end has yet to be reached. */
export const UNKNOWN = -1;

/**
 * Dijkstra for four moves. Every way into a cell costs the same, so the nearest neighbour gives it its final distance:
 * a cell is closed as soon as it is reached, nothing is ever lowered, and nothing is stored by cell but one byte.
 *
 * Closed cells are entries in a log, and a ring of buckets threads lists through it. The first entries are no cells,
 * but the heads of those lists.
 */
export abstract class Flood {
  protected readonly padded: PaddedBoard;
  /** One less than the number of buckets, which is a power of two. */
  protected mask: number;
  /** For each entry, 4 × its cell + the direction by which that was entered. */
  protected readonly log: Int32Array;
  protected readonly next: Int32Array;
  /** The last entry of each bucket, which is its head if it is empty. */
  protected readonly lastIn: Int32Array;
  /** Room for four steps from each cell that is waiting. */
  protected steps = new Int32Array(64);
  protected logged = 0;
  protected waiting = 0;
  protected bucket = 0;

  constructor(board: Board, bucketCount: number) {
    this.padded = new PaddedBoard(board);
    this.mask = bucketCount - 1;
    this.log = new Int32Array(bucketCount + board.width * board.height);
    this.next = new Int32Array(this.log.length);
    this.lastIn = new Int32Array(bucketCount);
  }

  solve(start: number, end: number): Outcome {
    if (start === end) return { status: "found", cost: 0, path: Int32Array.of(start), settled: 1 };
    const { padded } = this;
    const target = padded.cellOf(end);
    this.#restart(padded.cellOf(start));
    padded.approach(target);
    while (padded.bytes[target] !== 0) {
      if (this.waiting === 0) return { status: "unreachable", settled: this.#settledCount() };
      this.#advance(target, UNKNOWN);
    }
    const { terrain } = padded.board;
    const path = new Int32Array(this.#nodesBackFrom(target)).reverse();
    const cost = path.subarray(1).reduce((total, node) => total + terrain[node], 0);
    // The route is known by now. What is nearer than the end is still settled, as Dijkstra would settle it.
    while (this.bucket !== this.bucketOf(cost)) this.#advance(target, this.bucketOf(cost));
    const entries: number[] = [];
    for (let entry = this.bucket; entry !== this.lastIn[this.bucket]; entries.push(entry)) entry = this.next[entry];
    const slot = entries.findIndex((entry) => this.log[entry] >> 2 === target);
    return { status: "found", cost, path, settled: this.#settledCount() + this.rankOf(slot, entries) };
  }

  protected abstract bucketOf(distance: number): number;
  /** How many of a bucket's entries an ordered queue would give up, up to and including the one in `slot`. */
  protected abstract rankOf(slot: number, entries: readonly number[]): number;
  /**
   * Settles whole buckets until the target is closed, or until bucket `stop` if that is known. Its loop must call
   * nothing, or the compiler keeps no array in registers, so it also stops when it needs more rows or more room.
   * Returns the first entry that the last bucket logged.
   */
  protected abstract run(target: number, stop: number): number;

  /** Undoes the last search, and empties the log. */
  protected reopen(): void {
    const first = this.mask + 1;
    this.padded.reopen(this.logged - first, (index) => this.log[first + index] >> 2);
    this.logged = 0;
  }

  #advance(target: number, stop: number): void {
    if (this.steps.length < 4 * this.waiting) this.steps = new Int32Array(16 * this.waiting);
    for (let entry = this.run(target, stop); entry < this.logged; entry++) this.padded.approach(this.log[entry] >> 2);
  }

  #restart(source: number): void {
    const { padded, log, lastIn } = this;
    const first = this.mask + 1;
    this.reopen();
    padded.approach(source);
    padded.bytes[source] = 0;
    for (let bucket = 0; bucket < first; bucket++) lastIn[bucket] = bucket;
    log[first] = source << 2;
    this.next[0] = first;
    lastIn[0] = first;
    this.logged = first + 1;
    this.waiting = 1;
    this.bucket = 0;
  }

  #settledCount(): number {
    return this.logged - (this.mask + 1) - this.waiting;
  }

  /** A parent is logged before its child, so one pass backward finds them all. */
  #nodesBackFrom(target: number): number[] {
    const { padded, log, mask } = this;
    const nodes: number[] = [];
    for (let cell = target, entry = this.logged - 1; entry > mask; entry--) {
      while (log[entry] >> 2 !== cell) entry--;
      nodes.push(padded.nodeOf(cell));
      cell -= padded.strides[log[entry] & 3];
    }
    return nodes;
  }
}

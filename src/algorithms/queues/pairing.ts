import { Queue } from "./queue.ts";

interface Entry {
  readonly node: number;
  key: number;
  turn: number;
  child: Entry | null;
  next: Entry | null;
  /** The sibling before, or the parent of a first child. */
  previous: Entry | null;
}

/** A pairing heap: one tree, whose root's children are paired off when the root leaves. */
export class PairingHeap extends Queue {
  private root: Entry | null = null;
  private readonly entryOf = new Map<number, Entry>();

  protected clear(): void {
    this.root = null;
    this.entryOf.clear();
  }

  protected add(node: number, key: number, turn: number): void {
    const entry: Entry = { node, key, turn, child: null, next: null, previous: null };
    this.entryOf.set(node, entry);
    this.root = this.#meld(entry, this.root);
  }

  protected promote(node: number, key: number, turn: number): void {
    const entry = this.entryOf.get(node) as Entry;
    entry.key = key;
    entry.turn = turn;
    if (entry === this.root) return;
    const previous = entry.previous as Entry;
    if (previous.child === entry) previous.child = entry.next;
    else previous.next = entry.next;
    if (entry.next) entry.next.previous = previous;
    this.root = this.#meld(entry, this.root);
  }

  protected removeFirst(): number {
    const { node, child } = this.root as Entry;
    this.entryOf.delete(node);
    const pairs: Entry[] = [];
    for (let left = child; left; ) {
      const rest: Entry | null = left.next?.next ?? null;
      pairs.push(this.#meld(left, left.next));
      left = rest;
    }
    this.root = pairs.reduceRight<Entry | null>((melded, pair) => this.#meld(pair, melded), null);
    return node;
  }

  /** Makes one tree of two. A root's own `next` and `previous` mean nothing. */
  #meld(one: Entry, other: Entry | null): Entry {
    if (!other) return one;
    const winner = this.precedes(one.key, one.turn, other.key, other.turn) ? one : other;
    const loser = winner === one ? other : one;
    loser.previous = winner;
    loser.next = winner.child;
    if (winner.child) winner.child.previous = loser;
    winner.child = loser;
    return winner;
  }
}

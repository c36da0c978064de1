import { doubled } from "../../core/columns.ts";

/** A binary heap with no decrease-key and no order among ties. A node is pushed again, and its old entry skipped. */
export class LazyHeap {
  size = 0;
  // Slots count from 1. The key before them is below all others and the key after them above, which ends the loops.
  private keyAt = new Float64Array(64).fill(-Infinity, 0, 1);
  private nodeAt = new Int32Array(64);

  /** The heap must not be empty. */
  get leastKey(): number {
    return this.keyAt[1];
  }

  push(node: number, key: number): void {
    if (++this.size === this.keyAt.length) {
      this.keyAt = doubled(this.keyAt);
      this.nodeAt = doubled(this.nodeAt);
    }
    this.#raise(this.size, node, key);
  }

  /** Sinks the hole to the bottom, which takes no branch that is hard to guess, then fills it with the last entry. */
  pop(): number {
    const { keyAt, nodeAt } = this;
    const first = nodeAt[1];
    const last = this.size--;
    const key = keyAt[last];
    keyAt[last] = Infinity;
    let slot = 1;
    for (let child = 2; child < last; child = slot << 1) {
      child += +(keyAt[child + 1] < keyAt[child]);
      keyAt[slot] = keyAt[child];
      nodeAt[slot] = nodeAt[child];
      slot = child;
    }
    this.#raise(slot, nodeAt[last], key);
    return first;
  }

  #raise(from: number, node: number, key: number): void {
    const { keyAt, nodeAt } = this;
    let slot = from;
    for (let parent = slot >> 1; key < keyAt[parent]; parent >>= 1) {
      keyAt[slot] = keyAt[parent];
      nodeAt[slot] = nodeAt[parent];
      slot = parent;
    }
    keyAt[slot] = key;
    nodeAt[slot] = node;
  }
}

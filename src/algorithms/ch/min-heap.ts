import { doubled } from "../columns.ts";

/** A bare binary heap for preparing. Unlike a search's queue it counts nothing, and a node may come back or be in it twice. */
export class MinHeap {
  size = 0;
  private nodes = new Int32Array(64);
  private keys = new Float64Array(64);

  /** The heap must not be empty, here and in `pop`. */
  lowestKey(): number {
    return this.keys[0];
  }

  push(node: number, key: number): void {
    if (this.size === this.nodes.length) {
      this.nodes = doubled(this.nodes);
      this.keys = doubled(this.keys);
    }
    const { nodes, keys } = this;
    let slot = this.size++;
    for (let parent = (slot - 1) >> 1; slot > 0 && key < keys[parent]; parent = (slot - 1) >> 1) {
      nodes[slot] = nodes[parent];
      keys[slot] = keys[parent];
      slot = parent;
    }
    nodes[slot] = node;
    keys[slot] = key;
  }

  pop(): number {
    const { nodes, keys } = this;
    const first = nodes[0];
    const last = --this.size;
    const key = keys[last];
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      // Arithmetic, because a branch here is guessed wrong half the time.
      child += Number(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      nodes[slot] = nodes[child];
      keys[slot] = keys[child];
      slot = child;
    }
    nodes[slot] = nodes[last];
    keys[slot] = key;
    return first;
  }
}

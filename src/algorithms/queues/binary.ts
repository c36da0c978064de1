import { ArrayQueue } from "./array-queue.ts";

/** A binary heap: the entry in slot s precedes those in slots 2s + 1 and 2s + 2. */
export class BinaryHeap extends ArrayQueue {
  protected promote(node: number, key: number, turn: number): void {
    const { keyAt, turnAt } = this;
    let slot = this.slotOf[node];
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (!this.precedes(key, turn, keyAt[parent], turnAt[parent])) break;
      this.move(parent, slot);
      slot = parent;
    }
    this.put(slot, node, key, turn);
  }

  protected removeFirst(): number {
    const { nodeAt, keyAt, turnAt } = this;
    const first = nodeAt[0];
    const last = this.size - 1;
    const key = keyAt[last];
    const turn = turnAt[last];
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && this.precedes(keyAt[child + 1], turnAt[child + 1], keyAt[child], turnAt[child])) child++;
      if (!this.precedes(keyAt[child], turnAt[child], key, turn)) break;
      this.move(child, slot);
      slot = child;
    }
    this.put(slot, nodeAt[last], key, turn);
    return first;
  }
}

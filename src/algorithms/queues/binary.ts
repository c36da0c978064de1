import { ArrayQueue } from "./array-queue.ts";

/**
 * A binary heap: the entry in slot s precedes those in slots 2s + 1 and 2s + 2. The sandbox runs on this queue, so its
 * loops spell out their comparisons and moves.
 */
export class BinaryHeap extends ArrayQueue {
  protected promote(node: number, key: number, turn: number): void {
    const { nodeAt, keyAt, turnAt, slotOf } = this;
    let slot = slotOf[node];
    let comparisons = 0;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      const parentKey = keyAt[parent];
      const parentTurn = turnAt[parent];
      const parentNode = nodeAt[parent];
      comparisons++;
      if (key > parentKey || (key === parentKey && turn > parentTurn)) break;
      nodeAt[slot] = parentNode;
      keyAt[slot] = parentKey;
      turnAt[slot] = parentTurn;
      slotOf[parentNode] = slot;
      slot = parent;
    }
    this.put(slot, node, key, turn);
    this.counts.comparisons += comparisons;
  }

  protected removeFirst(): number {
    const { nodeAt, keyAt, turnAt, slotOf } = this;
    const first = nodeAt[0];
    const last = (this.size - 1) | 0;
    const key = keyAt[last];
    const turn = turnAt[last];
    let slot = 0;
    let comparisons = 0;
    for (let child = 1; child < last; child = (slot << 1) | 1) {
      const right = (child + 1) | 0;
      if (right < last) {
        // Arithmetic, because a branch here would be guessed wrong half the time.
        const winsTie = +(keyAt[right] <= keyAt[child]) & +(turnAt[right] < turnAt[child]);
        child = (child + (+(keyAt[right] < keyAt[child]) | winsTie)) | 0;
        comparisons++;
      }
      const childKey = keyAt[child];
      const childTurn = turnAt[child];
      const childNode = nodeAt[child];
      comparisons++;
      if (key <= childKey && (key < childKey || turn < childTurn)) break;
      nodeAt[slot] = childNode;
      keyAt[slot] = childKey;
      turnAt[slot] = childTurn;
      slotOf[childNode] = slot;
      slot = child;
    }
    this.put(slot, nodeAt[last], key, turn);
    this.counts.comparisons += comparisons;
    return first;
  }
}

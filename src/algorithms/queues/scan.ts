import { ArrayQueue } from "./array-queue.ts";

/** Dijkstra's own queue: an unordered list, read from end to end for each extraction. */
export class ScanQueue extends ArrayQueue {
  protected promote(node: number, key: number, turn: number): void {
    this.put(this.slotOf[node], node, key, turn);
  }

  protected removeFirst(): number {
    const { keyAt, turnAt, size } = this;
    let best = 0;
    for (let slot = 1; slot < size; slot++) {
      if (this.precedes(keyAt[slot], turnAt[slot], keyAt[best], turnAt[best])) best = slot;
    }
    const first = this.nodeAt[best];
    this.put(best, this.nodeAt[size - 1], keyAt[size - 1], turnAt[size - 1]);
    return first;
  }
}

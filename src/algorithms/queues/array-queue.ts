import { doubled, withRoom } from "../../core/columns.ts";
import { Queue, type Ties } from "./queue.ts";

/** A queue whose entries fill the first `size` slots of parallel arrays. */
export abstract class ArrayQueue extends Queue {
  protected nodeAt = new Int32Array(64);
  protected keyAt = new Float64Array(64);
  protected turnAt = new Int32Array(64);
  protected slotOf: Int32Array;

  constructor(nodeCount: number, ties: Ties) {
    super(ties);
    this.slotOf = new Int32Array(nodeCount);
  }

  protected clear(): void {
    // Nothing past `size` is ever read.
  }

  protected add(node: number, key: number, turn: number): void {
    if (this.size === this.nodeAt.length) {
      this.nodeAt = doubled(this.nodeAt);
      this.keyAt = doubled(this.keyAt);
      this.turnAt = doubled(this.turnAt);
    }
    if (node >= this.slotOf.length) this.slotOf = withRoom(this.slotOf, node + 1);
    this.slotOf[node] = this.size;
    this.promote(node, key, turn);
  }

  protected put(slot: number, node: number, key: number, turn: number): void {
    this.nodeAt[slot] = node;
    this.keyAt[slot] = key;
    this.turnAt[slot] = turn;
    this.slotOf[node] = slot;
  }
}

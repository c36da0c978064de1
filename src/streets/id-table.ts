import { NO_NODE } from "../core/map.ts";
import { NumberList } from "./number-list.ts";

/** Numbers ids from 0 in the order they are added. A `Map` of four million would fill a small heap. */
export class IdTable {
  readonly ids = new NumberList();
  /** Open addressing, never more than half full. */
  private slots = new Int32Array(64).fill(NO_NODE);

  /** NO_NODE for an id that was never added. */
  find(id: number): number {
    return this.slots[this.slotOf(id)];
  }

  add(id: number): number {
    const slot = this.slotOf(id);
    if (this.slots[slot] !== NO_NODE) return this.slots[slot];
    const { ids } = this;
    this.slots[slot] = ids.length;
    ids.push(id);
    if (2 * ids.length > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length).fill(NO_NODE);
      for (let node = 0; node < ids.length; node++) this.slots[this.slotOf(ids.values[node])] = node;
    }
    return ids.length - 1;
  }

  private slotOf(id: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = Math.imul(id ^ Math.imul(id / 2 ** 32, 0x85ebca6b), 0x9e3779b1) >>> Math.clz32(mask);
    while (slots[slot] !== NO_NODE && this.ids.values[slots[slot]] !== id) slot = (slot + 1) & mask;
    return slot;
  }
}

import { withRoom } from "./columns.ts";

const CHARACTERS_PER_CALL = 8192;

/**
 * Numbers distinct names in order of arrival. A `Map` of four million strings overruns a 256 MB heap before the
 * limit on nodes can refuse it, so this hash table keeps everything in typed arrays.
 */
export class NameTable {
  size = 0;
  private characters: Uint16Array = new Uint16Array(64);
  /** Name n is the characters from `starts[n]` up to `starts[n + 1]`. */
  private starts: Int32Array = new Int32Array(16);
  /** Pairs of a hash and a name's number plus 1, probed linearly and at most half full. */
  private slots = new Int32Array(64);
  /** Keeps any fixed set of names from colliding every time. The numbering does not depend on it. */
  private readonly salt = (Math.random() * 2 ** 32) | 0;

  /** The number of this name, which is added if it is new. */
  numberOf(name: string): number {
    const { slots } = this;
    const hash = this.hashOf(name);
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && this.holds(slots[slot + 1] - 1, name)) return slots[slot + 1] - 1;
    }
    this.append(name);
    slots[slot] = hash;
    slots[slot + 1] = this.size;
    if (4 * this.size > slots.length) this.spread();
    return this.size - 1;
  }

  /** The first so many. */
  names(count: number = this.size): string[] {
    return Array.from({ length: count }, (_, number) => {
      const end = this.starts[number + 1];
      let name = "";
      for (let at = this.starts[number]; at < end; at += CHARACTERS_PER_CALL) {
        const codes = this.characters.subarray(at, Math.min(end, at + CHARACTERS_PER_CALL));
        name += Reflect.apply(String.fromCharCode, null, codes);
      }
      return name;
    });
  }

  /** Names that differ only in their last digit get neighbouring slots, which spares numbered nodes most cache misses. */
  private hashOf(name: string): number {
    const last = name.length - 1;
    let hash = this.salt;
    for (let at = 0; at <= last; at++) {
      hash = Math.imul(hash ^ (name.charCodeAt(at) >> (at === last ? 4 : 0)), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return (hash + 2 * (name.charCodeAt(last) & 15)) | 0;
  }

  private holds(number: number, name: string): boolean {
    const start = this.starts[number];
    if (this.starts[number + 1] - start !== name.length) return false;
    for (let at = 0; at < name.length; at++) if (this.characters[start + at] !== name.charCodeAt(at)) return false;
    return true;
  }

  private append(name: string): void {
    const start = this.starts[this.size++];
    if (start + name.length > this.characters.length) this.characters = withRoom(this.characters, start + name.length);
    for (let at = 0; at < name.length; at++) this.characters[start + at] = name.charCodeAt(at);
    if (this.size === this.starts.length) this.starts = withRoom(this.starts, this.size + 1);
    this.starts[this.size] = start + name.length;
  }

  private spread(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}

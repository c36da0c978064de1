import { MAX_STREET_NAMES } from "../core/limits.ts";
import { NameTable } from "../core/name-table.ts";
import type { Streets } from "../graph/lists.ts";
import type { Tags } from "./profiles/access.ts";

/** The first that a way has is its name. */
export const NAME_KEYS = ["name", "ref"];

/** Far more than the names of a real extract within the other limits, and little enough for a small heap. */
const MAX_CHARACTERS = 16_000_000;

/** Numbers the names of an extract's roads. Number 0 is no name, which is also what roads past the limits get. */
export class StreetNames {
  isFull = false;
  private readonly table = new NameTable();
  private characters = 0;

  constructor() {
    this.table.numberOf("");
  }

  numberOf(tags: Tags): number {
    const { table } = this;
    const name = NAME_KEYS.map((key) => tags.get(key)).find(Boolean);
    if (!name) return 0;
    this.isFull ||= table.size === MAX_STREET_NAMES || this.characters > MAX_CHARACTERS;
    if (this.isFull) return 0;
    const known = table.size;
    const number = table.numberOf(name);
    if (number === known) this.characters += name.length;
    return number;
  }

  /** Undefined where no road has a name. */
  finish(ofEdge: Int32Array): Streets["names"] {
    return this.table.size > 1 ? { texts: this.table.names(), ofEdge } : undefined;
  }
}

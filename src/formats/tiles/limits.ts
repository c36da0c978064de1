import { InputError } from "../../core/errors.ts";
import { MAX_UNPACKED_BYTES } from "../../core/limits.ts";

const LIMITS = {
  cells: [
    MAX_UNPACKED_BYTES / 4,
    "The layers together are larger than the limit of 256 MB unpacked, at 4 bytes a cell.",
  ],
  layers: [1000, "There are more layers than the limit of 1,000."],
  chunks: [300_000, "There are more chunks than the limit of 300,000."],
  tiles: [100_000, "There are more different tiles than the limit of 100,000."],
  entries: [200_000, "There are more tilesets, tiles, properties, levels and markers than the limit of 200,000."],
} as const;

/** Of a name or a value. Each so many characters count as one more entry. */
const ENTRY_LENGTH = 100;

/** Counts what one map takes, over all its files, and refuses before the memory is taken. */
export class Allowance {
  private readonly used = { cells: 0, layers: 0, chunks: 0, tiles: 0, entries: 0 };

  take(what: keyof typeof LIMITS, count = 1): void {
    this.used[what] += count;
    this.check(what, this.used[what]);
  }

  check(what: keyof typeof LIMITS, count: number): void {
    const [most, refusal] = LIMITS[what];
    if (count > most) throw new InputError(`${refusal} Use a smaller part of the map.`, { code: "too-large" });
  }

  /** A copy, since a piece of a string holds on to the megabytes of the file that it was cut from. */
  keep(text: string): string {
    this.take("entries", Math.floor(text.length / ENTRY_LENGTH));
    return JSON.parse(JSON.stringify(text));
  }
}

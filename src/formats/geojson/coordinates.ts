import { NumberList } from "../../streets/number-list.ts";
import { plainNumber } from "../io/numbers.ts";
import type { Literals } from "../literals/literals.ts";

/** One geometry's coordinates, kept off the heap until its type is known, since that may come after them. */
export class Coordinates {
  /** x then y of each position, with a pair of NaN after each list of positions. */
  readonly numbers = new NumberList();
  /** The line of the file on which they begin. */
  line = 0;

  constructor(private readonly source: Literals) {}

  read(): void {
    this.source.peek();
    this.line = this.source.line;
    this.numbers.length = 0;
    if (this.source.isCollection()) this.readList();
    else this.source.skip();
  }

  /** Visits each two positions that follow one another in a list. */
  forEachSegment(visit: (xA: number, yA: number, xB: number, yB: number) => void): void {
    const { values, length } = this.numbers;
    for (let at = 0; at + 3 < length; at += 2) {
      if (!Number.isNaN(values[at] + values[at + 2])) visit(values[at], values[at + 1], values[at + 2], values[at + 3]);
    }
  }

  private readList(): void {
    const { source, numbers } = this;
    let taken = 0;
    source.eachItem(() => {
      if (taken === 0 && source.isCollection()) return this.readList();
      const value = source.value();
      // A height or a measure may follow, and may be null.
      if (taken++ >= 2) return;
      const number = typeof value === "string" ? plainNumber(value) : Number.NaN;
      if (Number.isNaN(number)) throw source.error("A position holds something that is no number. Give [lon, lat].");
      numbers.push(number);
    });
    if (taken === 1) throw source.error("A position has only one number. Give [lon, lat].");
    if (taken > 0) return;
    numbers.push(Number.NaN);
    numbers.push(Number.NaN);
  }
}

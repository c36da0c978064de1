import { noteOf } from "../../core/errors.ts";
import type { ReadOptions } from "../format.ts";
import { numberIn } from "./numbers.ts";

export const ZERO_IS_AN_EDGE = noteOf("0 is an edge that costs nothing, unless --wall 0 is given", {
  code: "zero-is-an-edge",
  text: "0 is an edge that costs nothing",
  choices: [{ label: "Read 0 as no edge", options: { wall: 0 } }],
});

/** The values that `--wall` names, in any letter case. It remembers which of them the file holds. */
export class NamedWalls {
  readonly words: readonly string[];
  /** For each word, its number or NaN. */
  readonly values: readonly number[];
  private readonly met: boolean[] = [];

  constructor({ wall = [] }: ReadOptions) {
    this.words = [...new Set([wall].flat().map((value) => String(value).toLowerCase()))];
    this.values = this.words.map(numberIn);
  }

  hasWord(cell: string): boolean {
    return this.words.length > 0 && this.meet(this.words.indexOf(cell.toLowerCase()));
  }

  hasValue(value: number): boolean {
    return this.values.length > 0 && this.meet(this.values.indexOf(value));
  }

  notes(): string[] {
    return this.words.map((word, index) => (this.met[index] ? `${word} is a wall` : `no cell holds the wall ${word}`));
  }

  private meet(index: number): boolean {
    if (index >= 0) this.met[index] = true;
    return index >= 0;
  }
}

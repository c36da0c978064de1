import { InputError } from "../../core/errors.ts";
import { quoted } from "../io/wording.ts";

/** An element's attributes, or an object's plain values, as they are written. */
export type Fields = Record<string, string | undefined>;

export const SAVE_AGAIN = "Save it again from the editor.";

/** Reads the numbers among the fields of `owner`, which is a phrase such as "The map". */
export class Numbers {
  constructor(
    private readonly fields: Fields,
    private readonly owner: string,
  ) {}

  any(name: string, usual?: number): number {
    return this.read(name, usual, "a number", Number.isFinite);
  }

  whole(name: string, usual?: number): number {
    return this.read(name, usual, "a whole number", (value) => (value | 0) === value);
  }

  positive(name: string, usual?: number): number {
    return this.read(name, usual, "a whole number above 0", (value) => Number.isSafeInteger(value) && value > 0);
  }

  private read(name: string, usual: number | undefined, expected: string, allows: (value: number) => boolean): number {
    const text = this.fields[name]?.trim();
    if (!text && usual !== undefined) return usual;
    if (text && allows(Number(text))) return Number(text);
    const fault = text ? `has the ${name} ${quoted(text)}, which must be ${expected}` : `has no ${name}`;
    throw new InputError(`${this.owner} ${fault}. ${SAVE_AGAIN}`);
  }
}

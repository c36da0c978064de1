import { FileError } from "../format.ts";
import { quoted } from "./wording.ts";

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const LONGEST_NUMBER = 400;
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** The other ways to write a number, each with the mark that it shows to be the file's decimal mark. */
const SPELLINGS = [
  { pattern: /^[+-]?\d+,\d+(e[+-]?\d+)?$/i, mark: "," },
  { pattern: /^[+-]?[1-9]\d{0,2}([.'’ \u00a0\u202f]\d{3})+,\d+$/, mark: "," },
  { pattern: /^[+-]?[1-9]\d{0,2}([,'’\u00a0\u202f]\d{3})+\.\d+$/, mark: "." },
  { pattern: /^[+-]?[1-9]\d{0,2}(,\d{3}){2,}$/, mark: "." },
  { pattern: /^[+-]?[1-9]\d{0,2}(['’\u00a0\u202f]\d{3})+$/, mark: "" },
] as const;

/** NaN unless the text is a finite number as a program writes one. */
export function plainNumber(text: string): number {
  const short = shortNumber(text);
  if (short >= 0) return short;
  const value = PLAIN.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

/** NaN unless the text is a finite number as a program or a person writes one. A lone comma is a decimal mark. */
export function numberIn(text: string): number {
  const plain = plainNumber(text);
  return Number.isNaN(plain) ? respelt(text).value : plain;
}

export function isNumber(text: string): boolean {
  return !Number.isNaN(numberIn(text));
}

/** Reads the numbers of one file, and sees that "1,234" or "1.234" is not left to a guess. */
export class Numbers {
  /** The marks that some number shows to be decimal marks. */
  private readonly proven = new Set<string>();
  /** For each mark, the first number in which it could as well separate thousands. */
  private readonly doubtful = new Map<string, { text: string; line: number }>();

  /** Files with semicolons between their cells are expected to have decimal commas. */
  constructor(
    private readonly fileName: string,
    private readonly expectsCommas = false,
  ) {}

  /** NaN if the text is no number. */
  read(text: string, line: number): number {
    const plain = plainNumber(text);
    if (Number.isNaN(plain)) {
      const { value, mark } = respelt(text);
      this.witness(mark, text, line);
      return value;
    }
    if (text.length > 2 && (text[text.length - 4] === "." || !this.proven.has(".")) && text.includes(".")) {
      this.witness(".", text, line);
    }
    return plain;
  }

  /** Throws if a number could mean two things. Returns the notes on how numbers were read. */
  finish(): string[] {
    const commas = this.proven.has(",") || (this.expectsCommas && this.doubtful.has(","));
    const mayGroupByPoints = commas || (this.expectsCommas && !this.proven.has("."));
    const doubtfulComma = commas && !this.proven.has(".") ? undefined : this.doubtful.get(",");
    const doubt = (mayGroupByPoints ? this.doubtful.get(".") : undefined) ?? doubtfulComma;
    if (!doubt) return commas ? ["decimal commas"] : [];
    const whole = doubt.text.replace(/[.,]/, "");
    const reason = `${quoted(doubt.text)} is ambiguous: it could be ${whole} or ${doubt.text.replace(",", ".")}.`;
    const remedy = "Save the table with commas between cells, decimal points and no thousands separators.";
    throw new FileError(this.fileName, doubt.line, `${reason} ${remedy}`);
  }

  private witness(mark: string, text: string, line: number): void {
    if (!THOUSANDS_OR_DECIMALS.test(text)) this.proven.add(mark);
    else if (!this.doubtful.has(mark)) this.doubtful.set(mark, { text, line });
  }
}

/**
 * The usual case, without a regular expression: a few digits, with or without a point. Below 0 for any other text.
 * Dividend and divisor are both exact, so the quotient is the nearest number, as `Number` would give.
 */
function shortNumber(text: string): number {
  if (text.length === 0 || text.length > 15) return -1;
  let digits = 0;
  let divisor = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) {
      digits = 10 * digits + digit;
      divisor *= 10;
    } else if (text[at] === "." && divisor === 0 && at > 0) divisor = 1;
    else return -1;
  }
  return divisor === 0 ? digits : digits / divisor;
}

function respelt(typed: string): { value: number; mark: string } {
  if (typed.length > LONGEST_NUMBER || !/[\d０-９]$/.test(typed)) return { value: Number.NaN, mark: "" };
  const text = typed.replace(/^[−–]/, "-").replace(/[\uff0b-\uff19]/g, (wide) => wide.normalize("NFKC"));
  const spelling = SPELLINGS.find(({ pattern }) => pattern.test(text));
  if (!spelling) return { value: plainNumber(text), mark: "" };
  const { mark } = spelling;
  const bare = text.replace(/[.,'’ \u00a0\u202f]/g, (found) => (found === mark ? "." : ""));
  return { value: plainNumber(bare), mark };
}

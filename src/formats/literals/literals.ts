// JSON.parse and the JSON5 libraries build the whole value, which for a large graph overruns the heap, and none reads
// Python's tuples. So values are streamed here, and only one edge or element at a time is built.
import { noteOf } from "../../core/errors.ts";
import type { Note } from "../format.ts";
import { MAX_DEPTH, MAX_LINE_LENGTH, TextWindow, TOO_DEEP } from "../io/text-window.ts";
import { quoted } from "../io/wording.ts";
import { isEnding, PREAMBLE, WRAPPER } from "./preamble.ts";

/** Numbers and words such as `true` stay as they are written. Null is something that only running it would tell. */
export type Literal = string | null | Literal[] | Map<string, Literal>;

const MAX_VALUES = 200_000;
const HEAD_LENGTH = 65_536;
const OPENING = new RegExp(`^${PREAMBLE}${WRAPPER}?`, "i");
const BLANK = /\s{1,1000}|(?:#|\/\/)[^\r\n]*|\/\*[\s\S]*?\*\//y;
const STRING = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|'[^'\\\r\n]*(?:\\.[^'\\\r\n]*)*'/y;
/** Python prints an object that has no literal between angle brackets. */
const WORD = /<[^<>]*>|[^\s,:;()[\]{}"'#/]+/y;
const KEYWORD = /[\p{L}\p{N}_]+\s*=/uy;
const ESCAPE = /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5})|(.))/g;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
const CLOSING: Record<string, string | undefined> = { "[": "]", "(": ")", "{": "}" };
/** Calls that only give a value its type. No other call has a value, since nothing is ever run. */
const CONVERSION = /^(?:(?:np|numpy)\.(?:float|u?int|str_)\d*|float|int|Decimal|set|frozenset|list|tuple)$/;

/** Reads a value as JSON, JavaScript or Python writes it, a piece at a time. */
export class Literals extends TextWindow {
  /** All that stands before the value. */
  opening = "";
  private depth = 0;
  private budget = 0;

  /** Passes all that stands before the value. */
  begin(): this {
    this.fill();
    this.opening = this.passTo(this.at + (OPENING.exec(this.text.slice(this.at, HEAD_LENGTH))?.[0].length ?? 0));
    return this;
  }

  /** Takes this piece of a line in place of a file. */
  over(text: string, line: number): this {
    [this.text, this.at, this.line] = [text, 0, line];
    return this;
  }

  /** A warning if a program goes on after the value. */
  end(): Note[] {
    if (isEnding(this)) return [];
    if (!/\p{L}/u.test(this.peek())) throw this.error("More follows the closing bracket. Keep one graph to a file.");
    return [
      noteOf(`The program after the graph, from line ${this.line}, is neither read nor run.`, {
        code: "code-not-read",
      }),
    ];
  }

  /** The next character that is no blank or comment, or nothing at the end. */
  peek(): string {
    for (;;) {
      this.fill();
      const next = this.text.charAt(this.at);
      if (next === " ") this.at++;
      else if ((next > "/" && next < "\x7f") || next === '"' || next === "," || this.match(BLANK) === null) return next;
    }
  }

  /** A little of the text from the next value on. */
  ahead(): string {
    this.peek();
    return this.text.slice(this.at, this.at + 1000);
  }

  isCollection(): boolean {
    return CLOSING[this.peek()] !== undefined;
  }

  accept(mark: string): boolean {
    if (this.peek() !== mark) return false;
    this.at++;
    return true;
  }

  /** Calls `read` at each item of the collection that begins here. It must pass the item. */
  eachItem(read: (index: number) => void): void {
    const closing = CLOSING[this.peek()];
    if (!closing) throw this.unexpected("a list");
    if (++this.depth > MAX_DEPTH) throw this.error(TOO_DEEP);
    this.at++;
    for (let index = 0; !this.accept(closing); index++) {
      read(index);
      if (!this.accept(",") && this.peek() !== closing) throw this.unexpected(`"," or "${closing}"`);
    }
    this.depth--;
  }

  /** Calls `read` at each value of the object that begins here. It must pass the value. */
  eachField(read: (key: string) => void): void {
    this.eachItem(() => {
      const key = this.name(this.value());
      if (!this.accept(":")) throw this.unexpected('":"');
      read(key);
    });
  }

  /** Builds the next value, which must be small. */
  value(): Literal {
    this.budget = MAX_VALUES;
    return this.part();
  }

  /** Passes the next value, however large. */
  skip(): void {
    if (!this.isCollection()) this.value();
    else
      this.eachItem(() => {
        this.skip();
        if (this.accept(":")) this.skip();
      });
  }

  /** A tuple, such as a cell of a grid, is named by its parts: `0,1`. */
  name(value: Literal | undefined): string {
    if (typeof value === "string") return value;
    if (Array.isArray(value) && value.length > 0) return value.map((part) => this.name(part)).join();
    throw this.error("The name of a node is missing, or is neither text nor a number. Write it in quotes.");
  }

  private part(): Literal {
    if (--this.budget < 0) throw this.error("One node, edge or element holds more values than the limit of 200,000.");
    const first = this.peek();
    if (CLOSING[first]) return this.collection();
    const isQuoted = first === '"' || first === "'";
    const text = this.match(isQuoted ? STRING : WORD);
    if ((text?.length ?? (isQuoted ? this.text.slice(this.at).search(/[\r\n]|$/) : 0)) > MAX_LINE_LENGTH)
      throw this.error("A name or value is longer than the limit of 1 million characters.");
    if (text === null)
      throw isQuoted ? this.error("A quote is opened and never closed. Close it.") : this.unexpected("a value");
    if (isQuoted) return unescaped(text.slice(1, -1));
    const next = this.text[this.at];
    // Python 2 printed u'text', and a call may hold tz='UTC'.
    if ((next === "'" || next === '"') && /^[ubr]$|=$/.test(text)) return this.part();
    if (next !== "(") return text;
    if (text === "dict") return this.keywords();
    const parts = this.collection();
    return CONVERSION.test(text) && Array.isArray(parts) ? (parts.length > 0 ? parts[0] : []) : null;
  }

  /** What follows the name in Python's `dict(A=4, B=10)`. Null if it is given anything but keywords. */
  private keywords(): Literal {
    const fields = new Map<string, Literal>();
    let isPlain = true;
    this.eachItem(() => {
      const key = this.match(KEYWORD)?.slice(0, -1).trim();
      const value = this.part();
      if (key === undefined) isPlain = false;
      else fields.set(key, value);
    });
    return isPlain ? fields : null;
  }

  private collection(): Literal[] | Map<string, Literal> {
    const items: Literal[] = [];
    let fields = this.text.startsWith("{}", this.at) ? new Map<string, Literal>() : undefined;
    this.eachItem(() => {
      const item = this.part();
      if (this.accept(":")) fields = (fields ?? new Map()).set(this.name(item), this.part());
      else items.push(item);
    });
    if (fields && items.length > 0) throw this.error("A key has no value. Write each as in {'weight': 4}.");
    return fields ?? items;
  }

  private unexpected(wanted: string): Error {
    if (this.peek() === "")
      return this.error(`The text is cut short where ${wanted} is expected. Add what is missing.`);
    const [found] = this.text.slice(this.at, this.at + 20).split(/[\r\n]/);
    return this.error(
      `${quoted(found)} stands where ${wanted} is expected. Write plain values: nothing is worked out.`,
    );
  }
}

function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(ESCAPE, (_, code, letter) =>
    letter ? (ESCAPED[letter] ?? letter) : String.fromCodePoint(Number.parseInt(code.slice(1), 16)),
  );
}

import type { OnProgress } from "../../core/progress.ts";
import { FileError, type InputFile } from "../format.ts";
import { lineEndsIn, MAX_LINE_LENGTH, TextWindow } from "../io/text-window.ts";
import { quoted } from "../io/wording.ts";

const KEYWORD = /^(?:strict|graph|digraph|subgraph|node|edge)$/i;
const COMMENT = /(?:\/\/|#|```)[^\r\n]*|\/\*[\s\S]*?\*\//y;
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"/y;
/** Graphviz would split 1e3 or 2b in two and warn. Whoever writes one means it whole. */
const NUMBER = /-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?(?![\w\u00a1-\uffff])/iy;
/** By character code: the character if it is a token by itself, and otherwise nothing. */
const PUNCTUATION = Array.from(
  { length: 128 },
  (_, code) => [..."{}[]=;,:+"].find((mark) => mark.charCodeAt(0) === code) ?? "",
);
const [SPACE, QUOTE, HASH, PLUS, HYPHEN, POINT, SLASH, NINE, LESS, GREATER, BACKTICK, NO_BREAK_SPACE] = Array.from(
  ' "#+-./9<>`\u00a0',
  (character) => character.charCodeAt(0),
);

/** Reads the DOT language one token at a time. */
export class Tokens {
  /** "id", "end", a keyword in lower case, or the punctuation itself. */
  kind = "";
  /** What an id stands for, without its quotes. */
  text = "";
  /** Where the current token ends. */
  line = 1;
  private readonly window: TextWindow;

  constructor(file: InputFile, onProgress?: OnProgress) {
    this.window = new TextWindow(file, onProgress);
    this.advance();
  }

  /** Passes the current token if it is of this kind. */
  accept(kind: string): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  expect(kind: string, wanted = `"${kind}"`): void {
    if (this.accept(kind)) return;
    if (this.kind === "end") throw this.error(`The file ends where ${wanted} is expected. Add what is missing.`);
    const remedy = "Check the line, and put a name that is not one plain word in quotes.";
    throw this.error(`${quoted(this.text)} stands where ${wanted} is expected. ${remedy}`);
  }

  /** Passes an id, or several joined by "+". */
  id(wanted: string): string {
    let { text } = this;
    this.expect("id", wanted);
    while (this.accept("+")) {
      text += this.text;
      this.checkLength(text.length);
      this.expect("id", wanted);
    }
    return text;
  }

  error(reason: string, line = this.line): FileError {
    return new FileError(this.window.file.name, line, reason);
  }

  private advance(): void {
    this.skipBlanks();
    const { text, at } = this.window;
    if (at >= text.length) {
      this.take("end", "");
      return;
    }
    const code = text.charCodeAt(at);
    const next = code === HYPHEN ? text.charCodeAt(at + 1) : 0;
    if (next === HYPHEN || next === GREATER) this.take(next === HYPHEN ? "--" : "->");
    else if (code === QUOTE) this.takeString();
    else if (code === LESS) this.takeHtml();
    else if (code < 128 && PUNCTUATION[code] !== "") this.take(PUNCTUATION[code]);
    else this.takeWord();
  }

  private takeWord(): void {
    const { text, at } = this.window;
    let end = at;
    while (end < text.length && isWordCharacter(text.charCodeAt(end))) end++;
    this.checkLength(end - at);
    // Only a number goes on past a point or a sign.
    const stop = end < text.length ? text.charCodeAt(end) : 0;
    const mayGoOn = text.charCodeAt(at) <= NINE && (stop === POINT || stop === HYPHEN || stop === PLUS);
    const word = (mayGoOn ? this.match(NUMBER) : null) ?? text.slice(at, end);
    if (word === "") this.take("other", text[at]);
    else this.take(word.length > 3 && KEYWORD.test(word) ? word.toLowerCase() : "id", word);
  }

  private take(kind: string, source = kind): void {
    this.kind = kind;
    this.text = source;
    this.window.at += source.length;
  }

  private takeString(): void {
    const source = this.match(STRING);
    if (source === null) throw this.unclosed("quote");
    this.takeBracketed(source);
    // A backslash before a line's end joins the lines.
    if (source.includes("\\")) this.text = this.text.replace(/\\(?:(["\\])|\r?\n)/g, "$1");
  }

  private takeHtml(): void {
    const { text, at } = this.window;
    let end = at + 1;
    for (let depth = 1; depth > 0; end++) {
      if (end >= text.length) throw this.unclosed('"<"');
      if (text[end] === "<") depth++;
      if (text[end] === ">") depth--;
    }
    this.checkLength(end - at);
    this.takeBracketed(text.slice(at, end));
  }

  private takeBracketed(source: string): void {
    this.take("id", source);
    this.text = source.slice(1, -1);
    this.line += lineEndsIn(source, 0, source.length);
  }

  private skipBlanks(): void {
    const { window } = this;
    for (;;) {
      window.fill(this.line);
      const { text, at } = window;
      if (at >= text.length) return;
      const code = text.charCodeAt(at);
      let length = 1;
      if (code === SLASH || code === HASH || code === BACKTICK) {
        length = this.match(COMMENT)?.length ?? 0;
        if (length === 0 && text.startsWith("/*", at)) throw this.unclosed("comment");
        if (length === 0) return;
      } else if (code > SPACE && code !== NO_BREAK_SPACE) return;
      if (code !== SPACE) this.line += lineEndsIn(text, at, at + length);
      window.at += length;
    }
  }

  private match(pattern: RegExp): string | null {
    const { text, at } = this.window;
    pattern.lastIndex = at;
    if (!pattern.test(text)) return null;
    this.checkLength(pattern.lastIndex - at);
    return text.slice(at, pattern.lastIndex);
  }

  private checkLength(length: number): void {
    if (length > MAX_LINE_LENGTH)
      throw this.error("A name, value or comment is longer than the limit of 1 million characters.");
  }

  private unclosed(what: string): FileError {
    this.checkLength(this.window.text.length - this.window.at);
    return this.error(`A ${what} is opened and never closed. Close it.`);
  }
}

/** A letter, a digit, an underscore, or anything beyond ASCII. */
function isWordCharacter(code: number): boolean {
  const lower = code | 32;
  return (lower >= 97 && lower <= 122) || (code >= 48 && code <= NINE) || code === 95 || code > NO_BREAK_SPACE;
}

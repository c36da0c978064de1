import type { OnProgress } from "../../core/progress.ts";
import type { InputFile } from "../format.ts";
import { MAX_LINE_LENGTH, TextWindow } from "../io/text-window.ts";
import { quoted } from "../io/wording.ts";

const KEYWORD = /^(?:strict|graph|digraph|subgraph|node|edge)$/i;
const BLANK = /\r\n|[^!-\x9f\xa1-\uffff]|(?:\/\/|#|```)[^\r\n]*|\/\*[\s\S]*?\*\//y;
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"/y;
/** Graphviz would split 1e3 or 2b in two and warn. Whoever writes one means it whole. */
const NUMBER = /-?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?(?![\w\u00a1-\uffff])/y;
/** A backslash before a line's end joins the lines. */
const ESCAPE = /\\(?:(["\\])|\r?\n)/g;
const [LINE_FEED, SPACE, QUOTE, HASH, HYPHEN, POINT, SLASH, NINE, LESS, GREATER, BACKSLASH, BACKTICK, NO_BREAK_SPACE] =
  Array.from('\n "#-./9<>\\`\u00a0', (character) => character.charCodeAt(0));
const UNCLOSED: Record<string, string> = { '"': "quote", "<": '"<"', "/*": "comment" };

/** Reads the DOT language one token at a time. */
export class Tokens extends TextWindow {
  /** "id", "end", a keyword in lower case, or the punctuation itself. */
  kind = "";
  /** What an id stands for, without its quotes. */
  private token = "";

  constructor(file: InputFile, onProgress?: OnProgress) {
    super(file, onProgress);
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
    throw this.error(`${quoted(this.token)} stands where ${wanted} is expected. ${remedy}`);
  }

  /** Passes an id, or several joined by "+". */
  id(wanted: string): string {
    let text = this.token;
    this.expect("id", wanted);
    while (this.accept("+")) {
      text += this.token;
      this.checkLength(text.length);
      this.expect("id", wanted);
    }
    return text;
  }

  private advance(): void {
    const code = this.skipBlanks();
    const { text, at } = this;
    const next = code === HYPHEN ? text.charCodeAt(at + 1) : 0;
    if (code === QUOTE) this.takeString();
    else if (code === LESS) this.take("id", this.passed(this.html(), "<").slice(1, -1), this.at);
    else if (next === GREATER || next === HYPHEN) this.takeMark(next === GREATER ? "->" : "--");
    else if (isWordCharacter(code) || code === HYPHEN || code === POINT) this.takeWord();
    else if (at < text.length) this.takeMark(text[at]);
    else this.take("end", "", at);
  }

  private take(kind: string, token: string, end: number): void {
    this.kind = kind;
    this.token = token;
    this.at = end;
  }

  private takeMark(mark: string): void {
    this.take(mark, mark, this.at + mark.length);
  }

  /** A loop is quicker than a pattern, which only a string with an escape or a line's end in it needs. */
  private takeString(): void {
    const { text, at } = this;
    let end = at + 1;
    while (end < text.length && isPlainInString(text.charCodeAt(end))) end++;
    this.checkLength(end - at);
    if (text[end] === '"') this.take("id", text.slice(at + 1, end), end + 1);
    else this.take("id", this.passed(this.match(STRING), '"').slice(1, -1).replace(ESCAPE, "$1"), this.at);
  }

  private takeWord(): void {
    const { text, at } = this;
    let end = at;
    while (end < text.length && isWordCharacter(text.charCodeAt(end))) end++;
    // Only a number goes on past a point or a sign.
    if (text.charCodeAt(at) <= NINE && ".-+".includes(text.charAt(end))) {
      NUMBER.lastIndex = at;
      if (NUMBER.test(text)) end = NUMBER.lastIndex;
    }
    this.checkLength(end - at);
    const word = text.slice(at, end);
    if (word === "") this.takeMark(text[at]);
    else this.take(mayBeKeyword(word) && KEYWORD.test(word) ? word.toLowerCase() : "id", word, end);
  }

  /** Null if it is never closed. */
  private html(): string | null {
    const { text, at } = this;
    for (let end = at, depth = 0; end < text.length; end++) {
      if (text[end] === "<") depth++;
      if (text[end] === ">" && --depth === 0) return this.passTo(end + 1);
    }
    return null;
  }

  /** Gives the code of the next character that is no blank or comment, or 0 at the end of the file. */
  private skipBlanks(): number {
    for (;;) {
      this.fill();
      if (this.at === this.text.length) return 0;
      const code = this.text.charCodeAt(this.at);
      if (code === SPACE || code === LINE_FEED) {
        this.at++;
        if (code === LINE_FEED) this.line++;
      } else if (code > SPACE && code !== SLASH && code !== HASH && code !== BACKTICK && code !== NO_BREAK_SPACE)
        return code;
      else {
        const blank = this.match(BLANK);
        if (blank === null && !this.text.startsWith("/*", this.at)) return code;
        this.passed(blank, "/*");
      }
    }
  }

  /** Checks what has been passed, which is null if it was opened and never closed. */
  private passed(source: string | null, opening: string): string {
    this.checkLength(source?.length ?? this.text.length - this.at);
    if (source === null) throw this.error(`A ${UNCLOSED[opening]} is opened and never closed. Close it.`);
    return source;
  }

  private checkLength(length: number): void {
    if (length <= MAX_LINE_LENGTH) return;
    throw this.error("A name, value or comment is longer than the limit of 1 million characters.");
  }
}

function isPlainInString(code: number): boolean {
  return code >= SPACE && code !== QUOTE && code !== BACKSLASH;
}

/** Spares most words the pattern. */
function mayBeKeyword(word: string): boolean {
  return word.length > 3 && "sgdneSGDNE".includes(word[0]) && word.charCodeAt(3) > NINE;
}

/** A letter, a digit, an underscore, or anything beyond ASCII. */
function isWordCharacter(code: number): boolean {
  const lower = code | 32;
  return (lower >= 97 && lower <= 122) || (code >= 48 && code <= NINE) || code === 95 || code > NO_BREAK_SPACE;
}

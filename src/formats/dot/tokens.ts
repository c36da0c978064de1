import type { OnProgress } from "../../core/progress.ts";
import type { InputFile } from "../format.ts";
import { MAX_LINE_LENGTH, TextWindow } from "../io/text-window.ts";
import { quoted } from "../io/wording.ts";

const KEYWORD = /^(?:strict|graph|digraph|subgraph|node|edge)$/i;
const BLANK = /\r\n|[^!-\x9f\xa1-\uffff]|(?:\/\/|#|```)[^\r\n]*|\/\*[\s\S]*?\*\//y;
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"/y;
/** Graphviz would split 1e3 or 2b in two and warn. Whoever writes one means it whole. */
const NUMBER = /-?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?(?![\w\u00a1-\uffff])/y;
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
    const first = this.skipBlanks();
    const second = first === "-" ? this.text[this.at + 1] : "";
    if (first === '"' || first === "<") {
      const source = this.passed(first === "<" ? this.html() : this.match(STRING), first);
      this.kind = "id";
      this.token = source.slice(1, -1);
      // A backslash before a line's end joins the lines.
      if (first === '"' && source.includes("\\")) this.token = this.token.replace(/\\(?:(["\\])|\r?\n)/g, "$1");
    } else if (second === ">" || second === "-") {
      this.kind = this.token = second === ">" ? "->" : "--";
      this.at += 2;
    } else {
      const word = this.word();
      this.token = word || first;
      this.at += this.token.length;
      this.kind = word ? (word.length > 3 && KEYWORD.test(word) ? word.toLowerCase() : "id") : first || "end";
    }
  }

  /** Empty if none begins here. A loop is quicker than a pattern, and only a number goes on past a point or a sign. */
  private word(): string {
    const { text, at } = this;
    let end = at;
    while (end < text.length && isWordCharacter(text.charCodeAt(end))) end++;
    NUMBER.lastIndex = at;
    if (text.charCodeAt(at) <= 57 && ".-+".includes(text.charAt(end)) && NUMBER.test(text)) end = NUMBER.lastIndex;
    this.checkLength(end - at);
    return text.slice(at, end);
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

  /** Gives the next character that is no blank or comment, or nothing at the end of the file. */
  private skipBlanks(): string {
    for (;;) {
      this.fill();
      const next = this.text.charAt(this.at);
      const code = next.charCodeAt(0);
      if (code === 32) this.at++;
      else if (code > 32 && next !== "/" && next !== "#" && next !== "`" && code !== 0xa0) return next;
      else {
        const blank = this.match(BLANK);
        if (blank === null && !this.text.startsWith("/*", this.at)) return next;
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

/** A letter, a digit, an underscore, or anything beyond ASCII. */
function isWordCharacter(code: number): boolean {
  const lower = code | 32;
  return (lower >= 97 && lower <= 122) || (code >= 48 && code <= 57) || code === 95 || code > 0xa0;
}

import type { OnProgress } from "../../progress.ts";
import { FileError, type InputFile } from "../format.ts";
import { lineEndsIn, MAX_LINE_LENGTH, TextWindow } from "../text/window.ts";
import { quoted } from "../wording.ts";

const KEYWORDS = new Set(["strict", "graph", "digraph", "subgraph", "node", "edge"]);
const KEYWORD_LENGTHS = new Set([...KEYWORDS].map((keyword) => keyword.length));
const COMMENT = /(?:\/\/|#|```)[^\r\n]*|\/\*[\s\S]*?\*\//y;
const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"/y;
/** Graphviz would split 1e3 or 2b in two and warn. Whoever writes one means it whole. */
const WORD = /-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?(?![\w\u00a1-\uffff])|[\w\u00a1-\uffff]+/iy;
const PUNCTUATION = "{}[]=;,:+";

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
    const first = text[at];
    if (at >= text.length) this.take("end", "");
    else if (first === "-" && (text[at + 1] === ">" || text[at + 1] === "-"))
      this.take(text[at + 1] === ">" ? "->" : "--");
    else if (PUNCTUATION.includes(first)) this.take(first);
    else if (first === '"') this.takeString();
    else if (first === "<") this.takeHtml();
    else {
      const word = this.match(WORD);
      const keyword = word !== null && KEYWORD_LENGTHS.has(word.length) ? word.toLowerCase() : "";
      if (word === null) this.take("other", first);
      else this.take(KEYWORDS.has(keyword) ? keyword : "id", word);
    }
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
      let length = code <= 32 || code === 0xa0 ? 1 : 0;
      if (text[at] === "/" || text[at] === "#" || text[at] === "`") length = this.match(COMMENT)?.length ?? 0;
      if (length === 0 && text[at] === "/" && text[at + 1] === "*") throw this.unclosed("comment");
      if (length === 0) return;
      this.line += lineEndsIn(text, at, at + length);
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

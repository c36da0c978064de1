import type { FileError, InputFile } from "../format.ts";
import { MAX_LINE_LENGTH, TextWindow } from "./text-window.ts";

const LF = 10;
const CR = 13;
const TOP = { lines: 50, length: 4096 };

/** Reads a text file line by line. */
export class Lines extends TextWindow {
  /** Of the line last read, counted from 1. */
  number = 0;
  /** What ended the line last read. */
  ending = "";
  /** How many characters `nextFilled` last trimmed from the left. */
  indent = 0;

  /** Null at the end of the file. */
  next(): string | null {
    this.fill();
    const { text, at } = this;
    if (at >= text.length) return null;
    this.number = this.line++;
    let end = at;
    while (end < text.length && text.charCodeAt(end) !== LF && text.charCodeAt(end) !== CR) end++;
    if (end - at > MAX_LINE_LENGTH) {
      throw this.error(
        "The line is longer than the limit of 1 million characters. " +
          "Give each edge or row a line of its own, and a board at most 4096 cells a side.",
      );
    }
    if (text.charCodeAt(end) !== CR) this.ending = "\n";
    else this.ending = text.charCodeAt(end + 1) === LF ? "\r\n" : "\r";
    this.at = end + this.ending.length;
    return text.slice(at, end);
  }

  /** The next line that is neither blank nor the fence of a Markdown code block, trimmed. */
  nextFilled(): string | null {
    for (let line = this.next(); line !== null; line = this.next()) {
      const trimmed = line.trim();
      if (trimmed === "" || isFence(trimmed)) continue;
      this.indent = line.indexOf(trimmed[0]);
      return trimmed;
    }
    return null;
  }

  override error(reason: string, line: number | null = this.number): FileError {
    return super.error(reason, line);
  }
}

/** The first lines that hold anything, cut to a length at which they still show what they are. */
export function topLines(file: InputFile): string[] {
  const lines = new Lines(file);
  const top: string[] = [];
  for (let line = lines.next(); line !== null && top.length < TOP.lines; line = lines.next())
    if (/[^ ]/.test(line) && !isFence(line.trim())) top.push(line.slice(0, TOP.length));
  return top;
}

export function isFence(line: string): boolean {
  return line.charCodeAt(0) === 96 && /^```\w*\s*$/.test(line);
}

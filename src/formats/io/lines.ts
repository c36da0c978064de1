import type { OnProgress } from "../../core/progress.ts";
import { FileError, type InputFile } from "../format.ts";
import { MAX_LINE_LENGTH, TextWindow } from "./text-window.ts";

const LF = 10;
const CR = 13;

/** Reads a text file line by line. */
export class Lines {
  /** Of the line last read, counted from 1. */
  number = 0;
  /** What ended the line last read. */
  ending = "";
  private readonly window: TextWindow;

  constructor(file: InputFile, onProgress?: OnProgress) {
    this.window = new TextWindow(file, onProgress);
  }

  /** Null at the end of the file. */
  next(): string | null {
    const { window } = this;
    window.fill(this.number + 1);
    const { text, at } = window;
    if (at >= text.length) return null;
    this.number++;
    let end = at;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === LF || code === CR) break;
    }
    if (end - at > MAX_LINE_LENGTH) {
      throw this.error(
        "The line is longer than the limit of 1 million characters. " +
          "Give each edge or row a line of its own, and a board at most 4096 cells a side.",
      );
    }
    if (text.charCodeAt(end) !== CR) this.ending = "\n";
    else this.ending = text.charCodeAt(end + 1) === LF ? "\r\n" : "\r";
    window.at = end + this.ending.length;
    return text.slice(at, end);
  }

  /** The next line that is neither blank nor the fence of a Markdown code block, trimmed. */
  nextFilled(): string | null {
    for (let line = this.next(); line !== null; line = this.next()) {
      const trimmed = line.trim();
      if (trimmed !== "" && !isFence(trimmed)) return trimmed;
    }
    return null;
  }

  error(reason: string, line: number | null = this.number): FileError {
    return new FileError(this.window.file.name, line || null, reason);
  }
}

export function isFence(line: string): boolean {
  return line.charCodeAt(0) === 96 && /^```\w*\s*$/.test(line);
}

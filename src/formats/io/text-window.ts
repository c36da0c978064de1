import type { OnProgress } from "../../core/progress.ts";
import { FileError, type InputFile } from "../format.ts";

/** The most characters in a line, or in one name or comment of a format that has no lines. */
export const MAX_LINE_LENGTH = 1_000_000;
/** How deep DOT's braces and YAML's collections may nest. */
export const MAX_DEPTH = 100;
export const TOO_DEEP = `The nesting is deeper than the limit of ${MAX_DEPTH} levels. Flatten it.`;
const BLOCK_BYTES = 4 * 2 ** 20;
const BYTE_ORDER_MARK = "\ufeff";

/** A UTF-8 file seen a few megabytes at a time, since the whole of it as one string may not fit the heap. */
export class TextWindow {
  text = "";
  /** How far `text` has been read. */
  at = 0;
  /** The line that reading has reached, counted from 1. */
  line = 1;
  private decodedBytes = 0;

  constructor(
    readonly file: InputFile,
    private readonly onProgress?: OnProgress,
  ) {}

  /** Sees to it that `text` runs on from `at` for more than the longest line, or else to the end of the file. */
  fill(): void {
    const { bytes } = this.file;
    if (this.text.length - this.at > MAX_LINE_LENGTH + 2 || this.decodedBytes === bytes.length) return;
    const start = this.decodedBytes;
    this.onProgress?.(start / bytes.length);
    let end = Math.min(start + BLOCK_BYTES, bytes.length);
    // A block must not end inside a character, whose later bytes all begin with the bits 10.
    for (let back = 0; back < 3 && bytes[end] >> 6 === 2; back++) end--;
    // Unlike +, join makes one flat string, which is quicker to read a character at a time.
    this.text = [this.text.slice(this.at), this.decode(bytes.subarray(start, end))].join("");
    this.at = start === 0 && this.text.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    this.decodedBytes = end;
  }

  /** Passes what a sticky pattern matches here, if it does. */
  match(pattern: RegExp): string | null {
    this.fill();
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.passTo(pattern.lastIndex) : null;
  }

  passTo(end: number): string {
    const { text, at } = this;
    this.line += lineEndsIn(text, at, end);
    this.at = end;
    return text.slice(at, end);
  }

  error(reason: string, line: number | null = this.line): FileError {
    return new FileError(this.file.name, line || null, reason);
  }

  private decode(block: Uint8Array): string {
    try {
      return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(block);
    } catch {
      const text = this.text.slice(this.at) + new TextDecoder().decode(block);
      const remedy = 'Save the file as UTF-8 (in a spreadsheet, as "CSV UTF-8").';
      throw this.error(`This is not UTF-8 text. ${remedy}`, this.line + lineEndsIn(text, 0, text.indexOf("\ufffd")));
    }
  }
}

/** A line ends in LF, CRLF or CR. */
export function lineEndsIn(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === 10 || (code === 13 && text.charCodeAt(at + 1) !== 10)) count++;
  }
  return count;
}

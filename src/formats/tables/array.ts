import { MAX_EDGES } from "../../core/limits.ts";
import { withRoom } from "../../graph/columns.ts";
import { FileError, type InputFile } from "../format.ts";

const HEAD_BYTES = 4096;
/** What may come before the outer bracket: comments, `grid =` and `np.array(`. A row must follow it. */
const PREAMBLE =
  /^\ufeff?(?:\s|(?:#|\/\/|```)[^\r\n]*[\r\n])*(?:[a-z_][\w :,<>[\]]{0,100}=\s*)?(?:(?:np\.|numpy\.)?array\(\s*)?(?=[[({]\s*[[({]|\[\s*["'])/i;
const ENDING = /^[\]})]?(,\s*dtype=[\w.]+\))?[\s);]*(```\s*)?$/;
const [LF, CR, SPACE, QUOTE, APOSTROPHE, COMMA, HASH, SLASH, BACKSLASH] = codesOf("\n\r \"',#/\\");
const [OPENING, CLOSING] = ["[({", "])}"].map((marks) => new Set(codesOf(marks)));

export interface Unnested {
  /** A row to a line, without brackets. */
  readonly file: InputFile;
  /** For each of its lines, the line of the source on which that row begins. */
  readonly sourceLines: Int32Array;
}

/**
 * The rows of an array as JSON, Python, JavaScript or C writes one, however it is laid out over lines. Its rows are
 * lists of cells, or strings as in a maze. Null unless the whole file is one such array.
 */
export function unnested({ name, bytes }: InputFile): Unnested | null {
  const preamble = PREAMBLE.exec(new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, HEAD_BYTES)));
  if (!preamble) return null;
  const first = new TextEncoder().encode(preamble[0]).length + 1;
  const rows = new Uint8Array(bytes.length);
  let sourceLines = new Int32Array(0);
  let [size, rowCount, line, counted] = [0, 0, 1, 0];
  let at = nextItem(bytes, first);
  while (at < bytes.length && !CLOSING.has(bytes[at])) {
    const end = endOfRow(bytes, at);
    if (end < 0) return null;
    for (; counted < at; counted++) {
      if (bytes[counted] === LF || (bytes[counted] === CR && bytes[counted + 1] !== LF)) line++;
    }
    if (rowCount === MAX_EDGES)
      throw new FileError(name, line, "The array has more rows than the limit of 16 million.");
    sourceLines = withRoom(sourceLines, rowCount + 1);
    sourceLines[rowCount++] = line;
    size = copyRow(bytes.subarray(at + 1, end), rows, size);
    at = nextItem(bytes, end + 1);
  }
  if (at === bytes.length || bytes.length - at > HEAD_BYTES) return null;
  if (!ENDING.test(new TextDecoder().decode(bytes.subarray(at)))) return null;
  return { file: { name, bytes: rows.subarray(0, size) }, sourceLines: sourceLines.subarray(0, rowCount) };
}

/** Passes over commas, spaces and comments. */
function nextItem(bytes: Uint8Array, start: number): number {
  let at = start;
  for (let isComment = false; at < bytes.length; at++) {
    if (bytes[at] === LF || bytes[at] === CR) isComment = false;
    else if (bytes[at] === HASH || (bytes[at] === SLASH && bytes[at + 1] === SLASH)) isComment = true;
    else if (!isComment && bytes[at] > SPACE && bytes[at] !== COMMA) break;
  }
  return at;
}

/** Where the bracket or quote at `start` closes. -1 if it never does, or if the row holds rows, comments or escapes. */
function endOfRow(bytes: Uint8Array, start: number): number {
  if (isQuote(bytes[start])) return bytes.indexOf(bytes[start], start + 1);
  if (!OPENING.has(bytes[start])) return -1;
  for (let at = start + 1; at > 0 && at < bytes.length && !OPENING.has(bytes[at]); at++) {
    if (CLOSING.has(bytes[at])) return at;
    if (isQuote(bytes[at])) at = bytes.indexOf(bytes[at], at + 1);
    if (bytes[at - 1] === BACKSLASH || bytes[at] === HASH || bytes[at] === SLASH) break;
  }
  return -1;
}

/** Writes the row as one line, with CSV's quotes, and returns the new size. */
function copyRow(row: Uint8Array, rows: Uint8Array, start: number): number {
  let size = start;
  let quote = 0;
  for (const byte of row) {
    const isMark = quote === 0 ? isQuote(byte) : byte === quote;
    if (isMark) quote = quote === 0 ? byte : 0;
    rows[size++] = isMark ? QUOTE : byte === LF || byte === CR ? SPACE : byte;
  }
  rows[size++] = LF;
  return size;
}

function isQuote(byte: number): boolean {
  return byte === QUOTE || byte === APOSTROPHE;
}

function codesOf(marks: string): number[] {
  return Array.from(marks, (mark) => mark.charCodeAt(0));
}

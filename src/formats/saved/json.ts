import { strFromU8 } from "fflate";
import { InputError } from "../../core/errors.ts";
import { MAX_NODES } from "../../core/limits.ts";

const MAX_DEPTH = 16;
const MAX_FIELDS = 1000;
const MAX_VALUES = 5_000_000;

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\,:[]{}',
  (character) => character.charCodeAt(0),
);

/** Parses JSON that is within the limits of a scene file. */
export function parseJson(bytes: Uint8Array): unknown {
  checkBulk(bytes);
  try {
    return JSON.parse(strFromU8(bytes));
  } catch (error) {
    throw new InputError(`It is cut short or is not JSON (${(error as Error).message}). Save or copy it again.`);
  }
}

/** Counts punctuation, because `JSON.parse` cannot be stopped once it has begun to take memory. */
function checkBulk(bytes: Uint8Array): void {
  const commasAtDepth = new Int32Array(MAX_DEPTH + 1);
  let depth = 0;
  let fields = 0;
  let values = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === COMMA) {
      if (++commasAtDepth[depth] === MAX_NODES) refuse("A list in it is longer than the limit of 4 million entries");
      if (++values === MAX_VALUES) refuse("Its lists together are longer than the limit of 5 million entries");
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (++depth > MAX_DEPTH) refuse(`Its nesting is deeper than the limit of ${MAX_DEPTH} levels`);
      commasAtDepth[depth] = 0;
      fields++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      depth = Math.max(0, depth - 1);
    } else if (byte === COLON) {
      fields++;
    }
    if (fields > MAX_FIELDS) refuse(`It has more fields, lists and objects than the limit of ${MAX_FIELDS}`);
  }
}

function refuse(cause: string): never {
  throw new InputError(`${cause}. Give a scene file as Pathfront saves it.`);
}

/** Prints a field to a line. Fields that are undefined are left out, and a function prints itself at its indent. */
export function printJson(value: unknown, indent = ""): string {
  if (typeof value === "function") return value(indent);
  if (typeof value === "number") return printNumber(value);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${inner}"${key}": ${printJson(field, inner)}`);
  return `{\n${fields.join(",\n")}\n${indent}}`;
}

/** A row to a line, so that a small board looks like itself. */
export function printRows(values: ArrayLike<number>, width: number, indent: string): string {
  const numbers = Array.from(values, printNumber);
  if (numbers.length <= width) return `[${numbers.join(",")}]`;
  const marked = numbers.map((number, at) => (at % width === 0 ? `\n${indent}  ${number}` : number));
  return `[${marked.join(",")}\n${indent}]`;
}

/** As `JSON.stringify` does, with null for NaN, except that zero keeps its sign. */
function printNumber(value: number): string {
  return Object.is(value, -0) ? "-0" : JSON.stringify(value);
}

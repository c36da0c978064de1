import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { MAX_EDGES } from "../../core/limits.ts";
import { packBase64, unpackBase64 } from "./base64.ts";
import { printRows } from "./json.ts";

const ARRAY_OF_TYPE = {
  uint8: Uint8Array,
  int16: Int16Array,
  int32: Int32Array,
  float32: Float32Array,
  float64: Float64Array,
};
const TYPES = ["uint8", "int16", "int32", "float32", "float64"] as const;

/** Longer columns are packed: nobody reads them, and text would be slow. */
const MAX_PLAIN_LENGTH = 128 * 128;

const PackedColumn = v.strictObject({
  type: v.picklist(TYPES),
  length: v.pipe(v.number(), v.integer(), v.minValue(0)),
  gzip: v.string(),
});

const PlainColumn = v.array(v.nullable(v.number()));

/** One number for each cell, node or edge: a plain list, or little-endian binary, gzipped, in base64. */
export const Column = v.lazy((input) => (Array.isArray(input) ? PlainColumn : PackedColumn));
export type Column = v.InferOutput<typeof Column>;

// Checked where it lies: `v.array` would copy millions of names.
export const Names = v.custom<string[]>(
  (input) => Array.isArray(input) && input.every((name) => typeof name === "string"),
  "a list of names, each in quotes",
);

type Numbers = Uint8Array | Int16Array | Int32Array | Float32Array | Float64Array;

/** What every value of a column must be. */
export interface Rule {
  readonly expected: string;
  allows(value: number): boolean;
}

export function wholeFrom(lowest: number, highest: number): Rule {
  return {
    expected: `a whole number from ${lowest} to ${highest}`,
    allows: (value) => Number.isInteger(value) && value >= lowest && value <= highest,
  };
}

export function degreesUpTo(most: number): Rule {
  return { expected: `from -${most} to ${most} degrees`, allows: (value) => Math.abs(value) <= most };
}

export const FLAG: Rule = { expected: "0 or 1", allows: (value) => value === 0 || value === 1 };
export const FINITE: Rule = { expected: "a finite number", allows: Number.isFinite };

export function writeColumn(values: Numbers, width = 20): object {
  if (values.length <= MAX_PLAIN_LENGTH) return (indent: string) => printRows(values, width, indent);
  const type = TYPES.find((known) => values instanceof ARRAY_OF_TYPE[known]) as (typeof TYPES)[number];
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  return { type, length: values.length, gzip: packBase64(bytes, "quick") };
}

/** The length that `column` states, which sets the length of those beside it. */
export function lengthOf(field: string, column: Column): number {
  if (column.length <= MAX_EDGES) return column.length;
  throw new InputError(`${field} is longer than the limit of 16 million. Use a smaller map.`);
}

/** Checks the length before anything is unpacked, and then every value. */
export function readColumn(field: string, column: Column, length: number, rule: Rule): Numbers {
  if (column.length !== length) throw new InputError(`${field} needs ${length} values, but has ${column.length}.`);
  const values = Array.isArray(column)
    ? Float64Array.from(column, (value) => value ?? Number.NaN)
    : unpackColumn(field, column);
  for (let index = 0; index < length; index++) {
    if (rule.allows(values[index])) continue;
    const shown = Number.isNaN(values[index]) ? null : values[index];
    throw new InputError(`${field}.${index} is ${shown}, but must be ${rule.expected}.`);
  }
  return values;
}

function unpackColumn(field: string, { type, length, gzip }: v.InferOutput<typeof PackedColumn>): Numbers {
  const bytes = unpackBase64(field, gzip);
  const Values = ARRAY_OF_TYPE[type];
  if (bytes?.length === length * Values.BYTES_PER_ELEMENT) {
    return new Values(bytes.buffer as ArrayBuffer, bytes.byteOffset, length);
  }
  throw new InputError(`${field} is damaged: it does not hold the ${length} values stated. Save the scene again.`);
}

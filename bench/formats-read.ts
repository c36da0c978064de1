// Reads the files named on the command line once, and prints what that took. formats.ts runs it in a fresh process
// for each measurement, so that the peak of memory is the reader's own.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../src/core/errors.ts";
import { FORMATS } from "../src/formats/catalogue.ts";
import { readFiles } from "../src/formats/read.ts";

export interface Measurement {
  readonly ms: number;
  /** How far the process's peak rose above what it held with the files loaded. */
  readonly megabytes: number;
  readonly refusal: string | null;
}

await Promise.all([import("../src/formats/tables/recognise.ts"), ...FORMATS.map(({ reader }) => reader?.())]);
const files = process.argv.slice(2).map((path) => ({ name: basename(path), bytes: readFileSync(path) }));
const kilobytesBefore = process.memoryUsage.rss() / 1024;
const began = performance.now();
let refusal: string | null = null;
try {
  await readFiles(files);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  refusal = error.message;
}
const ms = performance.now() - began;
const megabytes = (process.resourceUsage().maxRSS - kilobytesBefore) / 1024;
console.log(JSON.stringify({ ms, megabytes, refusal } satisfies Measurement));

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { InputFile } from "../src/formats/format.ts";
import type { Measurement } from "./formats-read.ts";

export const HEAP_MEGABYTES = 256;

/** The quickest of a few readings, each in a fresh process with a small heap. */
export function measure(files: readonly InputFile[], rounds: number): Measurement {
  const folder = mkdtempSync(join(tmpdir(), "pathfront-bench-"));
  try {
    for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
    const script = fileURLToPath(new URL("formats-read.ts", import.meta.url));
    const paths = files.map(({ name }) => join(folder, name));
    // On Linux a child inherits its parent's peak of memory. Through tsx's command the reader is a grandchild.
    const args = [
      createRequire(import.meta.url).resolve("tsx/cli"),
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      script,
      ...paths,
    ];
    const run = (): Measurement => JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
    return Array.from({ length: rounds }, run).sort((a, b) => a.ms - b.ms)[0];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Work to be timed. Anything it needs afresh each time is made by `before`, off the clock. */
export interface Task<Result> {
  before?(): void;
  run(): Result;
}

export interface Timing<Result> {
  /** The best of the rounds, which is the one least disturbed by other work on the machine. */
  readonly ms: number;
  readonly result: Result;
}

/** Times the tasks in turn, round after round, so that a busy spell slows all of them alike. */
export function race<Name extends string, Result>(
  tasks: Record<Name, Task<Result>>,
  rounds: number,
): Record<Name, Timing<Result>> {
  const best = {} as Record<Name, Timing<Result>>;
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(tasks) as Name[]) {
      tasks[name].before?.();
      const began = performance.now();
      const result = tasks[name].run();
      const ms = performance.now() - began;
      if (round === 0 || ms < best[name].ms) best[name] = { ms, result };
    }
  }
  return best;
}

/** Heap and array buffers. */
export function bytesInUse(): number {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // Buffers are freed some time after one collection, and surely by the end of the next.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The median of three, since compiled code may let go of some earlier work's garbage during any one. */
export function memoryOf<Made>(make: () => Made): { held: Made; bytes: number } {
  const made = Array.from({ length: 3 }, () => {
    const before = bytesInUse();
    return { held: make(), bytes: bytesInUse() - before };
  });
  return made.sort((one, other) => one.bytes - other.bytes)[1];
}

/** Three significant figures, or all the whole ones. */
export function figure(value: number): string {
  return value.toLocaleString("en-GB", value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

export function atLeast(value: number, target: number): string {
  return `at least ${target}: ${value >= target ? "met" : "MISSED"}`;
}

export function atMost(value: number, target: number): string {
  return `at most ${target}: ${value <= target ? "met" : "MISSED"}`;
}

/** Prints a Markdown table, whose columns are the keys of the first row. */
export function printTable(title: string, rows: readonly Record<string, string | number>[]): void {
  const names = Object.keys(rows[0]);
  const shown = (cell: string | number): string => (typeof cell === "number" ? figure(cell) : cell);
  const lines = [names, names.map(() => "---"), ...rows.map((row) => names.map((name) => shown(row[name] ?? "")))];
  const widths = names.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const padded = lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  console.log(`\n### ${title}\n\n${padded.join("\n")}`);
}

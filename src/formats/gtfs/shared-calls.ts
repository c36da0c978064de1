import type { Feed } from "../../timetable/feed.ts";
import { Rows } from "./reading.ts";
import { Call } from "./stop-times.ts";

/** Keeps each pattern and each timing once, however many trips have it. */
export class SharedCalls {
  private readonly patterns = new Rows(["line", "firstCall"]);
  private readonly calls = new Rows(["stop", "forbids", "headsign"]);
  private readonly timings = new Rows(["arrival", "departure"]);
  /** The last of each hash. Of two that only hash alike, the later is kept anew. */
  private readonly patternByHash = new Map<number, number>();
  private readonly timingByHash = new Map<number, number>();

  patternOf(line: number, calls: Int32Array): number {
    const { patterns } = this;
    const fields = [Call.stop, Call.forbids, Call.headsign];
    const hash = hashOf(calls, fields, 0) ^ line;
    const known = this.patternByHash.get(hash);
    if (known !== undefined && patterns.columns.line[known] === line) {
      const first = patterns.columns.firstCall[known];
      const end = known + 1 < patterns.size ? patterns.columns.firstCall[known + 1] : this.calls.size;
      if (Call.size * (end - first) === calls.length && holds(this.calls, first, calls, fields, 0)) return known;
    }
    patterns.push(line, append(this.calls, calls, fields, 0));
    this.patternByHash.set(hash, patterns.size - 1);
    return patterns.size - 1;
  }

  timingOf(calls: Int32Array): number {
    const fields = [Call.arrival, Call.departure];
    const start = calls[Call.departure];
    const hash = hashOf(calls, fields, start);
    const known = this.timingByHash.get(hash);
    if (known !== undefined && holds(this.timings, known, calls, fields, start)) return known;
    const timing = append(this.timings, calls, fields, start);
    this.timingByHash.set(hash, timing);
    return timing;
  }

  finish(): Pick<Feed, "patterns" | "timings"> {
    this.patterns.push(0, this.calls.size);
    const [{ line, firstCall }, calls] = [this.patterns.finish(), this.calls.finish()];
    return {
      patterns: { line: line.slice(0, -1), firstCall, ...calls, forbids: new Uint8Array(calls.forbids) },
      timings: this.timings.finish(),
    };
  }
}

/** Here and below, the values are those fields of each call, less `origin`. */
function hashOf(calls: Int32Array, fields: readonly number[], origin: number): number {
  let hash = calls.length;
  for (let at = 0; at < calls.length; at += Call.size) {
    for (const field of fields) hash = Math.imul(hash ^ (hash >>> 15) ^ (calls[at + field] - origin), 0x9e3779b1);
  }
  return hash >> 1;
}

function holds(
  rows: Rows<string>,
  first: number,
  calls: Int32Array,
  fields: readonly number[],
  origin: number,
): boolean {
  if (first + calls.length / Call.size > rows.size) return false;
  return Object.values(rows.columns).every((column, index) => {
    for (let at = fields[index], row = first; at < calls.length; at += Call.size, row++) {
      if (column[row] !== calls[at] - origin) return false;
    }
    return true;
  });
}

/** Gives the first of the new rows. */
function append(rows: Rows<string>, calls: Int32Array, fields: readonly number[], origin: number): number {
  const first = rows.size;
  for (let at = 0; at < calls.length; at += Call.size) rows.push(...fields.map((field) => calls[at + field] - origin));
  return first;
}

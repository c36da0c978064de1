import { withRoom } from "../../core/columns.ts";
import { InputError, type Note, noteOf } from "../../core/errors.ts";
import { NameTable } from "../../core/name-table.ts";
import { NONE } from "../../timetable/feed.ts";
import { counted } from "../io/wording.ts";
import type { TableName } from "./table-names.ts";
import type { FeedTables } from "./tables.ts";

/** Of all the distinct ids and names. */
const MAX_TEXTS = 3_000_000;
const MAX_CHARACTERS = 40_000_000;

/** Each kind of fault that a feed is read in spite of: what is counted, and what became of those. */
const FAULTS = {
  "stop-without-position": ["stop", "left out for having no stop_lat and stop_lon"],
  "repeated-id": ["row", "skipped for a blank or repeated id"],
  "unknown-route": ["trip", "dropped for an unknown route"],
  "unknown-service": ["trip", "dropped for a service that no calendar has"],
  "unknown-stop": ["trip", "dropped for an unknown stop"],
  "call-at-station": ["trip", "dropped for calling at a station in place of one of its stops"],
  "unknown-trip": ["row", "dropped for an unknown trip"],
  "unreadable-time": ["trip", "dropped for a time or a stop_sequence that is missing or cannot be read"],
  "backward-times": ["trip", "dropped for times that run backward"],
  "no-rides": ["trip", "dropped for having fewer than two timed stops"],
  "unreadable-frequency": ["trip", "dropped for a frequency that cannot be read"],
  "unknown-transfer": ["transfer", "skipped for an unknown stop"],
  "particular-transfer": ["transfer", "skipped for naming a route or a trip"],
  "not-utf-8": ["name", "with characters that are not UTF-8"],
} as const;
export type Fault = keyof typeof FAULTS;

/** What the readers of a feed's tables share. */
export class Reading {
  private readonly faults = new Map<Fault, { count: number; table: TableName; line: number }>();
  private textCount = 0;
  private characters = 0;

  constructor(readonly tables: FeedTables) {}

  count(fault: Fault, table: TableName, line: number): void {
    const tally = this.faults.get(fault) ?? { count: 0, table, line };
    tally.count++;
    this.faults.set(fault, tally);
  }

  notes(): Note[] {
    return [...this.faults].map(([code, facts]) => {
      const [noun, treatment] = FAULTS[code];
      const place = `${facts.count > 1 ? "the first in " : ""}${facts.table}, line ${facts.line}`;
      return noteOf(`${counted(facts.count, noun)} ${treatment} (${place})`, { code, facts });
    });
  }

  /** Counts text that is to be kept against the limit. */
  keep(text: string): void {
    this.characters += text.length;
    if (++this.textCount <= MAX_TEXTS && this.characters <= MAX_CHARACTERS) return;
    const message =
      "Its ids and names pass the limit of 3 million, or of 40 million characters. Use a part of the feed.";
    throw new InputError(message, { code: "too-large" });
  }
}

/** Distinct ids or names, numbered as they come. They are copied, since a slice would keep its whole table in memory. */
export class Texts {
  private readonly table = new NameTable();
  /** Those that were only looked up come after these. */
  size = 0;

  constructor(private readonly reading: Reading) {}

  add(text: string): number {
    const number = this.numberOf(text);
    this.size = this.table.size;
    return number;
  }

  /** NONE if it is blank or already there. */
  addNew(text: string): number {
    const { size } = this;
    return text !== "" && this.add(text) === size ? size : NONE;
  }

  /** NONE if it was never added. Nothing may be added after this. */
  find(text: string): number {
    const number = this.numberOf(text);
    return number < this.size ? number : NONE;
  }

  all(): string[] {
    return this.table.names(this.size);
  }

  private numberOf(text: string): number {
    const { size } = this.table;
    const number = this.table.numberOf(text);
    if (number === size) this.reading.keep(text);
    return number;
  }
}

/** Rows of whole numbers, whose count is not known beforehand. */
export class Rows<Field extends string> {
  size = 0;
  readonly columns: Record<Field, Int32Array>;
  private room = 0;

  constructor(private readonly fields: readonly Field[]) {
    this.columns = Object.fromEntries(fields.map((field) => [field, new Int32Array()])) as never;
  }

  /** A value for each field, in order. */
  push(...values: number[]): void {
    const { columns, fields } = this;
    if (this.size === this.room) {
      for (const field of fields) columns[field] = withRoom(columns[field], this.size + 1);
      this.room = columns[fields[0]].length;
    }
    for (let at = 0; at < values.length; at++) columns[fields[at]][this.size] = values[at];
    this.size++;
  }

  finish(): Record<Field, Int32Array> {
    return Object.fromEntries(this.fields.map((field) => [field, this.columns[field].slice(0, this.size)])) as never;
  }
}

/** NaN unless it is a whole number from 0 that a column can hold. Programs that treat it as a float add ".0". */
export function wholeIn(text: string): number {
  const number = text === "" ? Number.NaN : Number(text);
  return number >= 0 && (number | 0) === number ? number : Number.NaN;
}

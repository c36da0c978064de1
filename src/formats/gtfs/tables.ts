import { InputError } from "../../core/errors.ts";
import type { OnProgress } from "../../core/progress.ts";
import { FileError } from "../format.ts";
import { MAX_LINE_LENGTH } from "../io/text-window.ts";
import { quoted } from "../io/wording.ts";
import { splitCells } from "../tables/cells.ts";
import { type TableName, tableNamed } from "./table-names.ts";
import type { Entry } from "./zip.ts";

const MAX_FEED_BYTES = 2 ** 30;
const MAX_LINES_A_ROW = 100;
const REQUIRED: readonly (readonly TableName[])[] = [
  ["stops.txt"],
  ["routes.txt"],
  ["trips.txt"],
  ["stop_times.txt"],
  ["calendar.txt", "calendar_dates.txt"],
];

/** Some of a table's columns, and how many rows it may have. */
interface Columns {
  readonly required: readonly string[];
  readonly optional?: readonly string[];
  readonly mostRows: number;
}

/** Gets the cells in the order in which their columns were asked for, each "" where the row has none. */
type Visit = (cells: readonly string[], line: number) => void;

/** The tables of one feed, from a zip or as files of their own. */
export class FeedTables {
  private readonly entries = new Map<string, Entry>();
  private readonly size: number = 0;
  private bytesRead = 0;

  constructor(
    entries: Iterable<Entry>,
    private readonly onProgress?: OnProgress,
  ) {
    for (const entry of entries) {
      const table = tableNamed(entry.name);
      if (!table) continue;
      const other = this.entries.get(table);
      if (other)
        throw new InputError(`It holds several feeds: ${quoted(other.name)} and ${quoted(entry.name)}. Give one.`);
      this.entries.set(table, entry);
      this.size += entry.size;
    }
    if (this.size > MAX_FEED_BYTES) {
      const reason = "The feed is larger than the limit of 1 GB unpacked. Use a part of it, such as one agency's.";
      throw new InputError(reason, { code: "too-large" });
    }
    const missing = REQUIRED.filter((names) => !names.some((name) => this.entries.has(name)));
    if (missing.length === 0) return;
    const names = missing.map((either) => either.join(" or ")).join(", ");
    const message =
      this.entries.size === 0
        ? "It holds no GTFS feed, which has stops.txt, routes.txt, trips.txt and stop_times.txt. Unpack any other map, and open that."
        : `The GTFS feed has no ${names}. Give its whole zip or folder.`;
    throw new InputError(message, { code: "missing-table", facts: { missing: missing.flat() } });
  }

  /** Visits each row of the table. One that is absent or blank has none. */
  read(table: TableName, { required, optional = [], mostRows }: Columns, visit: Visit): void {
    const wanted = [...required, ...optional];
    const picked = wanted.map(() => "");
    /** For each column of the file, its place among those wanted, or -1. */
    let slots: number[] | undefined;
    let [number, rowCount, begunAt, begun] = [0, 0, 0, ""];
    for (const lines of this.linesOf(table)) {
      for (const line of lines) {
        number++;
        if (begun === "") begunAt = number;
        let isFilled = false;
        if (slots && begun === "" && !line.includes('"')) isFilled = pickPlain(line, slots, picked);
        else {
          const cells = splitCells(begun + line, ",");
          begun = cells ? "" : `${begun}${line} `;
          if (number - begunAt > MAX_LINES_A_ROW || begun.length > MAX_LINE_LENGTH) throw unclosed(table, begunAt);
          if (!cells?.length) continue;
          if (slots) isFilled = pick(cells, slots, picked);
          else slots = slotsIn(cells, wanted, required, table, begunAt);
        }
        if (!isFilled) continue;
        if (++rowCount > mostRows) throw tooMany(table, "rows", mostRows);
        visit(picked, begunAt);
      }
    }
    if (begun !== "") throw unclosed(table, begunAt);
  }

  private *linesOf(table: TableName): Generator<string[]> {
    const decoder = new TextDecoder();
    let rest = "";
    for (const piece of this.entries.get(table)?.pieces() ?? []) {
      this.bytesRead += piece.length;
      this.onProgress?.(this.bytesRead / this.size);
      const text = rest + decoder.decode(piece, { stream: true });
      // A CR at the very end may be the first half of a CRLF.
      const lines = text.split(text.includes("\r") ? /\r\r?\n|\n|\r(?!$)/ : "\n");
      rest = lines.pop() ?? "";
      yield lines;
      if (rest.length > MAX_LINE_LENGTH) throw tooMany(table, "characters in a line", MAX_LINE_LENGTH);
    }
    yield [rest.trimEnd()];
  }
}

export function badValue(table: TableName, line: number, column: string, value: string, expected: string): FileError {
  return new FileError(table, line, `${column} is ${quoted(value)}. Give ${expected}.`, { facts: { column, value } });
}

export function tooMany(table: TableName, things: string, most: number): FileError {
  const reason = `It has more ${things} than the limit of ${most.toLocaleString("en-GB")}. Use a part of the feed.`;
  return new FileError(table, null, reason, { code: "too-large" });
}

function unclosed(table: TableName, line: number): FileError {
  return new FileError(table, line, 'A quote is not closed. Close it, or write it as "".');
}

function slotsIn(
  header: readonly string[],
  wanted: readonly string[],
  required: readonly string[],
  table: TableName,
  line: number,
): number[] {
  const names = header.map((cell) => cell.trim().toLowerCase());
  const missing = required.filter((name) => !names.includes(name));
  if (missing.length === 0)
    return names.map((name, column) => (names.indexOf(name) === column ? wanted.indexOf(name) : -1));
  const fault = missing.length > 1 ? `columns ${missing.join(", ")} are` : `column ${missing[0]} is`;
  const reason = `The ${fault} missing. The header, ${quoted(header.join(","))}, must name each, with commas between.`;
  throw new FileError(table, line, reason, { code: "missing-column", facts: { columns: missing } });
}

/** Puts the wanted cells in their slots, and tells whether any holds something. */
function pick(cells: readonly string[], slots: readonly number[], picked: string[]): boolean {
  for (const [column, slot] of slots.entries()) if (slot >= 0) picked[slot] = cells[column]?.trim() ?? "";
  return picked.some(Boolean);
}

/** The same for a line with no quotes, as nearly all stop times are, without making the other cells. */
function pickPlain(line: string, slots: readonly number[], picked: string[]): boolean {
  let isFilled = false;
  for (let column = 0, start = 0; column < slots.length; column++) {
    const comma = line.indexOf(",", start);
    const end = comma < 0 ? line.length : comma;
    if (slots[column] >= 0) {
      const cell = line.slice(start, end).trim();
      picked[slots[column]] = cell;
      isFilled ||= cell !== "";
    }
    start = end + 1;
  }
  return isFilled;
}

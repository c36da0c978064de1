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
    let columns: number[] | undefined;
    let rowCount = 0;
    this.eachRow(table, (cells, line) => {
      if (!columns) {
        const header = cells.map((cell) => cell.trim().toLowerCase());
        const missing = required.filter((name) => !header.includes(name));
        if (missing.length > 0) throw missingColumns(table, line, missing, cells);
        columns = wanted.map((name) => header.indexOf(name));
        return;
      }
      if (++rowCount > mostRows) throw tooMany(table, "rows", mostRows);
      for (let at = 0; at < columns.length; at++) {
        picked[at] = columns[at] >= 0 && columns[at] < cells.length ? cells[columns[at]].trim() : "";
      }
      visit(picked, line);
    });
  }

  private eachRow(table: TableName, visit: Visit): void {
    let [number, begunAt, begun] = [0, 0, ""];
    const unclosed = (): FileError =>
      new FileError(table, begunAt, 'A quote is not closed. Close it, or write it as "".');
    for (const lines of this.linesOf(table)) {
      for (const line of lines) {
        number++;
        if (begun === "") begunAt = number;
        const cells = splitCells(begun + line, ",");
        begun = cells ? "" : `${begun}${line} `;
        if (number - begunAt > MAX_LINES_A_ROW || begun.length > MAX_LINE_LENGTH) throw unclosed();
        if (cells && cells.length > 0) visit(cells, begunAt);
      }
    }
    if (begun !== "") throw unclosed();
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

function missingColumns(
  table: TableName,
  line: number,
  missing: readonly string[],
  header: readonly string[],
): FileError {
  const fault = missing.length > 1 ? `columns ${missing.join(", ")} are` : `column ${missing[0]} is`;
  const reason = `The ${fault} missing. The header, ${quoted(header.join(","))}, must name each, with commas between.`;
  return new FileError(table, line, reason, { code: "missing-column", facts: { columns: missing } });
}

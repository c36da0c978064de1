import { type Note, noteOf } from "../../core/errors.ts";

const LONGEST_QUOTE = 40;

export const KEEP_ALL = "A scene file (.json) holds everything.";

export function asNote<Options>(note: string | Note<Options>): Note<Options> {
  return typeof note === "string" ? noteOf(note) : note;
}

/** "1 row", "2,048 rows". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A piece of a file as a message shows it: in quotes, short, and with no control character for a terminal to obey. */
export function quoted(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${short.replace(/\p{Cc}/gu, "\ufffd")}"`;
}

/** Counts the lines that were treated in one special way, for a note that says how many and where. */
export class LineTally {
  count = 0;
  private first = 0;

  add(line: number): void {
    if (this.count++ === 0) this.first = line;
  }

  /** No note, or one such as "2 comments skipped (the first on line 4)". */
  notes(noun: string, treatment: string): string[] {
    if (this.count === 0) return [];
    return [`${counted(this.count, noun)} ${treatment} (${this.count > 1 ? "the first on " : ""}line ${this.first})`];
  }
}

/** For a list of nodes with their neighbours. It is how a misreading of one shows. */
export const LEADS_NOWHERE = noteOf<never>(
  "No neighbour has an entry of its own, so no route is longer than one edge. Check that the names were read as meant.",
);

/** How the command spells an option. */
export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

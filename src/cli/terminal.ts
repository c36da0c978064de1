import type { Readable, Writable } from "node:stream";
import { InputError } from "../core/errors.ts";
import type { OnProgress } from "../core/progress.ts";
import { joinedParts, mapped } from "../formats/results/parts.ts";

export interface Streams {
  readonly stdin: Readable;
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

const PROGRESS_INTERVAL_MS = 200;
const ERASE_LINE = "\r\u001b[K";

/** Characters that would move the cursor, recolour the screen or reorder the line. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out control characters, in the notation of JSON, so that JSON stays JSON. */
export function harmless(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The command's three streams. Answers go to standard output, and all else to standard error. */
export class Terminal {
  private showsProgress = false;

  constructor(readonly streams: Streams) {
    // A failed write is dealt with where it is awaited, and a note that nobody reads is no failure.
    for (const stream of [streams.stdout, streams.stderr]) stream.on("error", () => {});
  }

  /** Prints lines as fast as they are read, and stops if the reader goes away. */
  async print(lines: Iterable<string>): Promise<void> {
    const ended = mapped(lines, (line) => `${harmless(line)}\n`);
    await this.write(joinedParts(ended, ""));
  }

  /** Prints one line that is too long to hold. */
  async printLong(parts: Iterable<string>): Promise<void> {
    await this.write(mapped(parts, harmless));
    await this.write(["\n"]);
  }

  /** Prints a file's content: exactly, unless a person is watching. */
  async printFile(parts: Iterable<string | Uint8Array>): Promise<void> {
    const shown = (part: string | Uint8Array): string =>
      Buffer.from(part).toString().split(/\r?\n/).map(harmless).join("\n");
    await this.write(this.streams.stdout.isTTY ? mapped(parts, shown) : parts);
  }

  note(text: string): void {
    this.eraseProgress();
    this.streams.stderr.write(`${harmless(text)}\n`);
  }

  /** Shows nothing for quick work, or where standard error is no terminal. */
  progress(label: string): OnProgress | undefined {
    if (!this.streams.stderr.isTTY) return undefined;
    let shownAt = Date.now();
    return (fraction) => {
      if (Date.now() - shownAt < PROGRESS_INTERVAL_MS) return;
      shownAt = Date.now();
      this.showsProgress = true;
      this.streams.stderr.write(`${ERASE_LINE}${label} ${Math.floor(100 * fraction)}%`);
    };
  }

  private eraseProgress(): void {
    if (this.showsProgress) this.streams.stderr.write(ERASE_LINE);
    this.showsProgress = false;
  }

  private async write(parts: Iterable<string | Uint8Array>): Promise<void> {
    const { stdout } = this.streams;
    this.eraseProgress();
    for (const part of parts) {
      const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => stdout.write(part, done));
      if (error?.code === "EPIPE" || error?.code === "ERR_STREAM_DESTROYED") return;
      if (error) throw new InputError(`Cannot write the answer: ${error.message}.`);
    }
  }
}

import type { Readable, Writable } from "node:stream";
import { InputError } from "../core/errors.ts";
import type { OnProgress } from "../core/progress.ts";

export interface Streams {
  readonly stdin: Readable;
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable & { readonly isTTY?: boolean };
}

const PROGRESS_INTERVAL_MS = 200;
const CHUNK_LENGTH = 1 << 16;
const ERASE_LINE = "\r\u001b[K";

/** Characters that would move the cursor, recolour the screen or reorder the line. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out control characters, in the notation of JSON, so that JSON stays JSON. */
export function harmless(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The command's three streams. Answers go to standard output, and all else to standard error. */
export class Terminal {
  readonly streams: Streams;
  private showsProgress = false;

  constructor(streams: Streams) {
    this.streams = streams;
    // A failed write is dealt with where it is awaited, and a note that nobody reads is no failure.
    for (const stream of [streams.stdout, streams.stderr]) stream.on("error", () => {});
  }

  /** Prints lines as fast as they are read, and stops if the reader goes away. */
  async print(lines: Iterable<string>): Promise<void> {
    let chunk = "";
    for (const line of lines) {
      chunk += `${harmless(line)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      if (!(await this.write(chunk))) return;
      chunk = "";
    }
    await this.write(chunk);
  }

  /** Prints a file's content, given in parts of whole lines: exactly, unless a person is watching. */
  async printFile(parts: Iterable<string | Uint8Array>): Promise<void> {
    for (const part of parts) {
      if (this.streams.stdout.isTTY) await this.print(Buffer.from(part).toString().trimEnd().split(/\r?\n/));
      else if (!(await this.write(part))) return;
    }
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

  /** False if the pipe is closed. */
  private write(data: string | Uint8Array): Promise<boolean> {
    this.eraseProgress();
    return new Promise((resolve, reject) => {
      this.streams.stdout.write(data, (error?: NodeJS.ErrnoException | null) => {
        if (error && error.code !== "EPIPE") reject(new InputError(`Cannot write the answer: ${error.message}.`));
        else resolve(!error);
      });
    });
  }
}

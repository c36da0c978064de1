import type { Grid } from "../../core/map.ts";

/** A word of wall before the first cell of each line. Another follows the last. */
const MARGIN = 32;

/** A grid's rows, or its columns, with a bit set for each open cell, so that 32 cells are scanned at a time. */
export class OpenLines {
  private readonly words: Int32Array;
  private readonly stopsGoingOn: Int32Array;
  private readonly stopsGoingBack: Int32Array;
  private readonly wordsPerLine: number;

  /** Cell `at` of line `line` is open if `walls[line * lineStride + at * cellStride]` is `open`. All round is wall. */
  constructor(
    walls: Uint8Array,
    open: number,
    lineCount: number,
    length: number,
    lineStride: number,
    cellStride: number,
  ) {
    this.wordsPerLine = (length >> 5) + 3;
    this.words = new Int32Array((lineCount + 2) * this.wordsPerLine);
    // A word's worth of every line at a time, so that columns too are read from cache.
    for (let first = 0; first < length; first += 32) {
      const count = Math.min(32, length - first);
      for (let line = 0; line < lineCount; line++) {
        let word = 0;
        for (let bit = 0, cell = line * lineStride + first * cellStride; bit < count; bit++, cell += cellStride) {
          word |= (((walls[cell] ^ open) - 1) >>> 31) << bit;
        }
        this.words[(line + 1) * this.wordsPerLine + ((first + MARGIN) >> 5)] = word;
      }
    }
    this.stopsGoingOn = new Int32Array(this.words.length);
    this.stopsGoingBack = new Int32Array(this.words.length);
    this.#markStops(this.wordsPerLine, this.words.length - this.wordsPerLine);
  }

  isOpen(line: number, at: number): boolean {
    return ((this.words[(line + 1) * this.wordsPerLine + ((at + MARGIN) >> 5)] >>> at) & 1) === 1;
  }

  setOpen(line: number, at: number, isOpen: boolean): void {
    const { words, wordsPerLine } = this;
    const word = (line + 1) * wordsPerLine + ((at + MARGIN) >> 5);
    words[word] = (words[word] & ~(1 << at)) | (+isOpen << at);
    for (let near = word - wordsPerLine; near <= word + wordsPerLine; near += wordsPerLine) {
      if (near >= wordsPerLine && near < words.length - wordsPerLine) this.#markStops(near - 1, near + 2);
    }
  }

  /**
   * Goes along a line from cell `from`, by `step` of 1 or -1, to the first cell that is a wall or has a new opening
   * beside it: an open neighbour just past a wall.
   */
  stop(line: number, from: number, step: number): number {
    return step > 0 ? this.#stopAfter(line, from) : this.#stopBefore(line, from);
  }

  #stopAfter(line: number, from: number): number {
    const lineStart = (line + 1) * this.wordsPerLine;
    let word = (from + 1 + MARGIN) >> 5;
    let stops = this.stopsGoingOn[lineStart + word] & (-1 << (from + 1));
    while (stops === 0) stops = this.stopsGoingOn[lineStart + ++word];
    return (word << 5) + 31 - Math.clz32(stops & -stops) - MARGIN;
  }

  #stopBefore(line: number, from: number): number {
    const lineStart = (line + 1) * this.wordsPerLine;
    let word = (from - 1 + MARGIN) >> 5;
    let stops = this.stopsGoingBack[lineStart + word] & ~(-2 << (from - 1));
    while (stops === 0) stops = this.stopsGoingBack[lineStart + --word];
    return (word << 5) + 31 - Math.clz32(stops) - MARGIN;
  }

  #markStops(firstWord: number, endWord: number): void {
    const { words, wordsPerLine } = this;
    const opensGoingOn = (at: number): number => words[at] & ~((words[at] << 1) | (words[at - 1] >>> 31));
    const opensGoingBack = (at: number): number => words[at] & ~((words[at] >>> 1) | (words[at + 1] << 31));
    for (let at = firstWord; at < endWord; at++) {
      this.stopsGoingOn[at] = ~words[at] | opensGoingOn(at - wordsPerLine) | opensGoingOn(at + wordsPerLine);
      this.stopsGoingBack[at] = ~words[at] | opensGoingBack(at - wordsPerLine) | opensGoingBack(at + wordsPerLine);
    }
  }
}

interface GridLines {
  /** How much of the edit log they have taken in. */
  seen: number;
  readonly rows: OpenLines;
  readonly columns: OpenLines;
}

const linesFor = new WeakMap<Uint8Array, GridLines[]>();

/** At six bits a cell these are kept with the walls, so that even queries without a finder pack them only once. */
export function linesOf({ width, height, walls, edits }: Grid, open: number): GridLines {
  const kept = linesFor.get(walls) ?? [];
  if (kept[open]?.seen === edits.count) return kept[open];
  const edited = kept[open] && edits.since(kept[open].seen);
  if (!edited) {
    const rows = new OpenLines(walls, open, height, width, width, 1);
    kept[open] = { seen: 0, rows, columns: new OpenLines(walls, open, width, height, 1, width) };
    linesFor.set(walls, kept);
  }
  for (const cell of edited ?? []) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    kept[open].rows.setOpen(y, x, walls[cell] === open);
    kept[open].columns.setOpen(x, y, walls[cell] === open);
  }
  kept[open].seen = edits.count;
  return kept[open];
}

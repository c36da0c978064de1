import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import type { OnProgress } from "../../core/progress.ts";
import type { FileError, InputFile } from "../format.ts";
import { isFence, Lines } from "../io/lines.ts";
import { Numbers } from "../io/numbers.ts";
import { MAX_LINE_LENGTH } from "../io/text-window.ts";
import { LineTally } from "../io/wording.ts";
import { isBoardCell, type Separator, splitCells } from "./cells.ts";
import { MARKS, separatorOf } from "./separator.ts";

const TOP = { mostRows: 200, fewestRows: 8, enoughCells: 50_000, lineLength: 2000 };
const MAX_LINES_IN_A_ROW = 100;
/** A spreadsheet's `#N/A` and `#DIV/0!` are faulty cells, not comments. */
export const COMMENT = /^\s*(#(?!N\/A|[A-Z/0]{3,6}[!?])|\/\/|%)/;
/** Excel's line that names the separator, the rule under a Markdown table's header, and an array's outer brackets. */
const DECORATION = /^("?sep=.?"?\s*$|\|?\s?:?---[-:|+\s]*$|\s*([[\]]+[,;]?\s*)?$)/i;
/** A row of a Python, NumPy or JavaScript array. */
const BRACKETED = /^\s*\[+([^[\]]*)\]+,?\s*$/;
const NESTED_ARRAY = /^\s*\[\s*\[[^\]]*\]\s*,\s*\[/;
/** Most rows begin with a letter or a digit, and need no closer look. */
const MAY_BE_NO_ROW = /^(?:[\s#/%`|:[\]-]|"?sep=)/i;
const COMMENT_AFTER_NUMBER = /(?<=[,;\t|] ?[-\d.]{1,30}) +(#|\/\/)/g;
const COMMENT_AFTER_EDGE = /\s(#(?!\S)|#\p{L}|\/\/)/gu;
const COMMENT_AFTER_WALLS = /\s(#|\/\/)\s*(?!inf)\p{L}{2}/giu;

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Text with separators between its cells. Its top shows what it holds, and it is then read row by row. */
export class Table {
  readonly separator: Separator;
  readonly top: Row[] = [];
  /** Whether `top` is all the rows. */
  readonly isWhole: boolean;
  /** The cells of the last comment above the first row, where NumPy and SNAP put the header. */
  readonly remark: readonly string[];
  /** Whether the rows are those of an array in a program, which has no header of numbers. */
  isArray: boolean;
  /** Where the row last read begins, and that line without any brackets. */
  line = 0;
  text = "";
  /** How many empty columns stand to the left. */
  private readonly indent: number = 0;
  private readonly numbers: Numbers;
  private lines: Lines;
  private comments = new LineTally();
  private lastComment = "";

  /** On a board `#` is a wall, and begins a comment only if what follows could not be cells. */
  constructor(
    readonly file: InputFile,
    readonly kind: "board" | "graph",
  ) {
    this.isArray = "isArray" in file;
    this.lines = new Lines(file);
    const texts: string[] = [];
    let remark = "";
    while (texts.length < TOP.mostRows && this.nextText([...MARKS, " "])) {
      if (texts.length === 0) remark = this.lastComment.replace(COMMENT, "");
      let text = this.text.slice(0, TOP.lineLength).trimEnd().replace(/^ +/, "");
      // A quoted name may run over several lines.
      while (text.length < TOP.lineLength - 1 && !splitCells(text, ","))
        text += this.lines.next()?.slice(0, TOP.lineLength) ?? '"';
      texts.push(text);
    }
    this.separator = separatorOf(texts);
    this.remark = splitCells(remark, this.separator) ?? [];
    this.numbers = new Numbers(file.name, this.separator === ";");

    const rows: Row[] = [];
    let cells = this.readFrom(1).next();
    for (
      let count = 0;
      cells && rows.length < (count < TOP.enoughCells ? TOP.mostRows : TOP.fewestRows);
      cells = this.next()
    ) {
      rows.push({ cells, line: this.line });
      count += cells.length;
    }
    this.isWhole = cells === null;
    const margins = rows.filter((row) => row.cells.length > 1).map((row) => row.cells.findIndex((cell) => cell !== ""));
    if (margins.length > 0 && this.separator !== " ") this.indent = Math.min(...margins);
    this.top = rows.map((row) => ({ ...row, cells: this.unindented(row.cells) }));
  }

  /** Begins again, past all that stands above this line. */
  readFrom(line: number, onProgress?: OnProgress): this {
    this.lines = new Lines(this.file, onProgress);
    this.comments = new LineTally();
    while (this.lines.number < line - 1 && this.lines.next() !== null);
    return this;
  }

  /** The cells of the next row that has any. Null at the end of the file. */
  next(): readonly string[] | null {
    while (this.nextText([this.separator])) {
      let { text } = this;
      if (text.includes("#") || text.includes("//")) text = this.withoutComment(text);
      let cells = splitCells(text, this.separator);
      for (let joined = 0; !cells; joined++) {
        const { ending } = this.lines;
        const more = joined < MAX_LINES_IN_A_ROW && text.length < MAX_LINE_LENGTH ? this.lines.next() : null;
        if (more === null) throw this.error('A quote (") is opened and never closed. Close it, or remove it.');
        text += ending + more;
        cells = splitCells(text, this.separator);
      }
      // Labels and margins come on top of the cells of a board.
      if (cells.length > 2 * MAX_BOARD_SIDE) {
        throw this.error(`The row is longer than the limit of ${MAX_BOARD_SIDE} cells a side. Use a smaller table.`);
      }
      if (cells.length > 0) return this.unindented(cells);
    }
    return null;
  }

  /** NaN if this cell of the row last read is no number. */
  number(cell: string): number {
    return this.numbers.read(cell, this.line);
  }

  error(reason: string, line: number | null = this.line): FileError {
    return this.lines.error(reason, line);
  }

  /** The notes on the rows that were read. Throws if a number in them could mean two things. */
  finish(): string[] {
    return [...this.numbers.finish(), ...this.comments.notes("comment", "skipped")];
  }

  /** Goes on to the next line that is neither blank, nor a comment, nor decoration. False if there is none. */
  private nextText(separators: readonly Separator[]): boolean {
    for (let text = this.lines.next(); text !== null; text = this.lines.next()) {
      if (text === "") continue;
      this.line = this.lines.number;
      this.text = text;
      if (!MAY_BE_NO_ROW.test(text)) return true;
      if (COMMENT.test(text) && !(this.kind === "board" && separators.some((mark) => beginsWithWall(text, mark)))) {
        this.comments.add(this.line);
        this.lastComment = text;
      } else if (NESTED_ARRAY.test(text)) {
        throw this.error("The array is cut short, or holds more than rows. Write it as [[1, 2], [3, 4]].");
      } else if (!isFence(text) && !DECORATION.test(text)) {
        this.text = BRACKETED.exec(text)?.[1] ?? text;
        this.isArray ||= this.text !== text;
        return true;
      }
    }
    return false;
  }

  private withoutComment(text: string): string {
    if (splitCells(text, this.separator) === null) return text;
    const afterSpaces = this.kind === "board" ? COMMENT_AFTER_WALLS : COMMENT_AFTER_EDGE;
    const mark = this.separator === " " ? afterSpaces : COMMENT_AFTER_NUMBER;
    mark.lastIndex = text.lastIndexOf('"') + 1;
    return text.slice(0, mark.exec(text)?.index);
  }

  private unindented(cells: readonly string[]): readonly string[] {
    return this.indent > 0 && cells.slice(0, this.indent).join("") === "" ? cells.slice(this.indent) : cells;
  }
}

/** A row with one slip in it is still a row, so that the slip is reported. Between spaces it could be a remark. */
function beginsWithWall(text: string, separator: Separator): boolean {
  const cells = splitCells(text, separator) ?? [];
  const strangers = cells.filter((cell) => !isBoardCell(cell)).length;
  return cells[0] === "#" && cells.length > 1 && strangers <= (cells.length > 3 && separator !== " " ? 1 : 0);
}

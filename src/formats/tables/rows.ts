import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import type { OnProgress } from "../../core/progress.ts";
import type { FileError, InputFile } from "../format.ts";
import { isFence, Lines } from "../io/lines.ts";
import { MAX_LINE_LENGTH } from "../io/text-window.ts";
import { LineTally } from "../io/wording.ts";
import { isBoardCell, type Separator, splitCells } from "./cells.ts";

const MAX_LINES_IN_A_ROW = 100;
/** A spreadsheet's `#N/A` and `#DIV/0!` are faulty cells, not comments. */
export const COMMENT = /^\s*(#(?!N\/A|[A-Z/0]{3,6}[!?])|\/\/|%)/;
/** Excel's line that names the separator, the rule under a Markdown table's header, and an array's outer brackets. */
export const DECORATION = /^("?sep=.?"?\s*$|\|?\s?:?---[-:|+\s]*$|\s*[[\]]+[,;]?\s*$)/i;
/** A row of a Python, NumPy or JavaScript array. */
const BRACKETED = /^\s*\[+([^[\]]*)\]+,?\s*$/;
/** Most rows begin with a letter or a digit, and need no closer look. */
const MAY_BE_NO_ROW = /^(?:[\s#/%`|:[\]-]|"?sep=)/i;
const NESTED_ARRAY = /^\s*\[\s*\[[^\]]*\]\s*,\s*\[/;
const COMMENT_AFTER_NUMBER = /(?<=[,;\t|] ?[-\d.]{1,30}) +(#|\/\/)/g;
const COMMENT_AFTER_EDGE = /\s(#(?!\S)|#\p{L}|\/\/)/gu;
const COMMENT_AFTER_WALLS = /\s(#|\/\/)\s*(?!inf)\p{L}{2}/giu;

export interface Dialect {
  readonly separator: Separator;
  /** How many empty columns stand to the left of the table. */
  readonly indent: number;
  /** In a cost matrix `#` is a wall, and begins a comment only if what follows could not be cells. */
  readonly hashIsWall: boolean;
}

/** Reads a table row by row, past empty rows and comments. */
export class Rows {
  /** Where the row last read begins. */
  line = 0;
  /** That line as it was written. */
  text = "";
  readonly dialect: Dialect;
  private readonly lines: Lines;

  private readonly comments = new LineTally();

  constructor(file: InputFile, dialect: Dialect, onProgress?: OnProgress) {
    this.lines = new Lines(file, onProgress);
    this.dialect = dialect;
  }

  /** Passes over all that stands above this line. */
  skipTo(line: number): this {
    while (this.lines.number < line - 1 && this.lines.next() !== null);
    return this;
  }

  /** Null at the end of the file. */
  next(): string[] | null {
    for (let text = this.lines.next(); text !== null; text = this.lines.next()) {
      if (text === "") continue;
      this.line = this.lines.number;
      this.text = text;
      const cells = this.cellsOf(text);
      if (cells.length === 0) continue;
      // Labels and margins come on top of the cells of a board.
      if (cells.length > 2 * MAX_BOARD_SIDE) {
        throw this.error(`The row is longer than the limit of ${MAX_BOARD_SIDE} cells a side. Use a smaller table.`);
      }
      const { indent } = this.dialect;
      return indent > 0 && cells.slice(0, indent).join("") === "" ? cells.slice(indent) : cells;
    }
    return null;
  }

  error(reason: string, line: number | null = this.line): FileError {
    return this.lines.error(reason, line);
  }

  notes(): string[] {
    return this.comments.notes("comment", "skipped");
  }

  private cellsOf(line: string): string[] {
    const { separator } = this.dialect;
    let text = line;
    if (MAY_BE_NO_ROW.test(line)) {
      if (isFence(line) || DECORATION.test(line)) return [];
      if (COMMENT.test(line) && !this.couldBeCells(line)) {
        this.comments.add(this.line);
        return [];
      }
      if (NESTED_ARRAY.test(line))
        throw this.error("The array is cut short, or holds more than rows. Write it as [[1, 2], [3, 4]].");
      text = unbracketed(line);
    }
    if (text.includes("#") || text.includes("//")) text = this.withoutComment(text);
    for (let joined = 0; ; joined++) {
      const cells = splitCells(text, separator);
      if (cells) return cells;
      const { ending } = this.lines;
      const more = joined < MAX_LINES_IN_A_ROW && text.length < MAX_LINE_LENGTH ? this.lines.next() : null;
      if (more === null) throw this.error('A quote (") is opened and never closed. Close it, or remove it.');
      text += ending + more;
    }
  }

  private couldBeCells(text: string): boolean {
    if (!this.dialect.hashIsWall) return false;
    const cells = splitCells(text, this.dialect.separator) ?? [];
    const strangers = cells.filter((cell) => !isBoardCell(cell)).length;
    // A row with one slip in it is still a row, so that the slip is reported.
    return (
      cells[0] === "#" && cells.length > 1 && strangers <= (cells.length > 3 && this.dialect.separator !== " " ? 1 : 0)
    );
  }

  private withoutComment(text: string): string {
    if (splitCells(text, this.dialect.separator) === null) return text;
    const afterSpaces = this.dialect.hashIsWall ? COMMENT_AFTER_WALLS : COMMENT_AFTER_EDGE;
    const mark = this.dialect.separator === " " ? afterSpaces : COMMENT_AFTER_NUMBER;
    mark.lastIndex = text.lastIndexOf('"') + 1;
    return text.slice(0, mark.exec(text)?.index);
  }
}

export function unbracketed(line: string): string {
  return BRACKETED.exec(line)?.[1] ?? line;
}

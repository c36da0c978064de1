import { withRoom } from "../../core/columns.ts";
import { MAX_EDGES } from "../../core/limits.ts";
import { FileError, type InputFile } from "../format.ts";
import { textFile } from "../io/output.ts";
import { TextWindow } from "../io/text-window.ts";
import { isEnding, KEYED, PREAMBLE } from "../literals/preamble.ts";

const HEAD_BYTES = 4096;
/** Up to the outer bracket, which a row must follow. */
const OPENING = new RegExp(
  String.raw`^${PREAMBLE}(?:(?:np\.|numpy\.)?array\(\s*)?(?:[[({](?=\s*[[({])|\[(?=\s*["']))`,
  "i",
);
const GAP = /[\s,]+|(?:#|\/\/)[^\r\n]*/y;
/** A string, or a list that holds no lists, comments or escapes. */
const ROW = /"[^"]*"|'[^']*'|[[({][^[\](){}"'#/\\]*(?:(?:"[^"]*"|'[^']*')(?<!\\.)[^[\](){}"'#/\\]*)*[\])}]/y;
const QUOTED = /"[^"]*"|'[^']*'/g;
const CLOSING = /[\]})](,\s*dtype=[\w.]+\))?/y;

export interface Unnested {
  /** A row to a line, with CSV's quotes and without brackets. */
  readonly file: InputFile;
  /** For an error in one of those lines, the same error at the line of the source on which the row begins. */
  placed(error: unknown): FileError | undefined;
}

/**
 * The rows of an array as JSON, Python, JavaScript or C writes one, however it is laid out over lines. Its rows are
 * lists of cells, or strings as in a maze. Null unless the whole file is one such array.
 */
export function unnested(source: InputFile): Unnested | null {
  const head = new TextDecoder().decode(source.bytes.subarray(0, HEAD_BYTES));
  const opening = OPENING.exec(head)?.[0];
  if (!opening || KEYED.test(head)) return null;
  const window = new TextWindow(source);
  let sourceLines = new Int32Array(0);
  window.fill();
  window.passTo(window.at + opening.length);
  function* rows(): Generator<string> {
    for (let count = 0; ; count++) {
      while (window.match(GAP));
      sourceLines = withRoom(sourceLines, count + 1);
      sourceLines[count] = window.line;
      const row = window.match(ROW);
      if (row === null) return;
      if (count === MAX_EDGES) throw window.error("The array has more rows than the limit of 16 million.");
      const cells = row.slice(1, -1).replace(/[\r\n]/g, " ");
      yield cells.includes("'") ? cells.replace(QUOTED, (text) => `"${text.slice(1, -1)}"`) : cells;
    }
  }
  const file = { ...textFile(source.name, rows()), isArray: true };
  if (!window.match(CLOSING) || !isEnding(window)) return null;
  const placed = (error: unknown): FileError | undefined => {
    if (!(error instanceof FileError) || error.line === null) return undefined;
    const row = `In row ${error.line} of the array: `;
    return new FileError(file.name, sourceLines[error.line - 1], row + error.reason, {
      ...error,
      text: row + error.facts.cause,
    });
  };
  return { file, placed };
}

import { InputError } from "../../core/errors.ts";
import type { Contents, InputFile, ReadOptions, TakeCompanion } from "../format.ts";
import { stemOf } from "../io/file-names.ts";
import { numberIn } from "../io/numbers.ts";
import { TextWindow } from "../io/text-window.ts";
import { counted, quoted } from "../io/wording.ts";
import { readMatrix } from "../tables/cost-matrix.ts";
import { unitsOfProjection } from "./prj.ts";
import { AS_COSTS, checkRasterSize, contentsOf, cutShort, guessedUnit, type Placing } from "./raster.ts";

const KEY = /\s*(ncols|nrows|[xy]ll(corner|cent(er|re))|cellsize|d[xy]|nodata(_value)?)(?=\s)/iy;
const WORD = /\s*\S+/y;
const NOT_A_VALUE = /^([+-]?(nan|inf(inity)?|1\.#(QNAN|IND|INF)0*)|null|\*)$/i;

type Header = ReadonlyMap<string, number>;

/** A header of keys and numbers, and then the values from the north-west. Rows may be wrapped anywhere. */
export function readAsc(file: InputFile, options: ReadOptions, companion: TakeCompanion): Contents {
  const text = new TextWindow(file, options.onProgress);
  const header = readHeader(text);
  if (header.size === 0) {
    if (options.as === "matrix") return readMatrix(file, options);
    const text = "It has no header of ncols, nrows and cellsize, so it cannot be read as heights.";
    throw new InputError(`${text} Add one, or read it as costs with --as matrix.`, { text, choices: [AS_COSTS] });
  }
  const [width, height] = [needed(header, "ncols"), needed(header, "nrows")];
  if (!Number.isInteger(width) || !Number.isInteger(height)) throw new InputError("ncols and nrows must be whole.");
  checkRasterSize(width, height);
  const values = readValues(text, width, height, header.get("nodata"));
  const projection = companion(`${stemOf(file.name)}.prj`);
  return contentsOf({ width, height, values, place: () => placingOf(header, projection) }, file, options);
}

function readHeader(text: TextWindow): Header {
  const header = new Map<string, number>();
  for (let match = text.match(KEY); match !== null; match = text.match(KEY)) {
    const key = match.trim().toLowerCase().replace("_value", "").replace("centre", "center");
    if (header.has(key)) throw text.error(`${match.trim()} is given twice. Keep one.`);
    header.set(key, numberOf(text.match(WORD)?.trim() ?? "", text));
  }
  return header;
}

function readValues(text: TextWindow, width: number, height: number, noData = Number.NaN): Float64Array {
  const count = width * height;
  // Every value but the last takes two characters.
  const values = new Float64Array(Math.min(count, Math.ceil(text.file.bytes.length / 2)));
  let size = 0;
  for (let word = nextWord(text); word !== ""; word = nextWord(text)) {
    if (size === count) throw text.error(`There are more values than the ${width} × ${height} that the header gives.`);
    const value = numberOf(word, text);
    values[size++] = value === noData ? Number.NaN : value;
  }
  if (size === count) return values;
  throw cutShort(`it has ${counted(size, "value")}, and ${width} × ${height} needs ${count.toLocaleString("en-GB")}`);
}

/** Empty at the end of the file. */
function nextWord(window: TextWindow): string {
  for (;;) {
    window.fill();
    const { text, at } = window;
    let end = at;
    while (text.charCodeAt(end) > 32) end++;
    if (end > at || at === text.length) return window.passTo(end);
    window.passTo(at + 1);
  }
}

function numberOf(word: string, text: TextWindow): number {
  const value = numberIn(word);
  if (!Number.isNaN(value) || NOT_A_VALUE.test(word)) return value;
  throw text.error(`${quoted(word)} is not a number. Give numbers, with spaces between them.`);
}

function needed(header: Header, ...keys: string[]): number {
  const value = keys.map((key) => header.get(key)).find(Number.isFinite);
  if (value === undefined) throw new InputError(`The header has no ${keys.join(" or ")}. Add it.`);
  return value;
}

function placingOf(header: Header, projection: InputFile | undefined): Placing {
  const [across, down] = [needed(header, "dx", "cellsize"), needed(header, "dy", "cellsize")];
  const centreOf = (axis: string, side: number): number =>
    header.get(`${axis}llcenter`) ?? needed(header, `${axis}llcorner`) + side / 2;
  const middleNorthing = (): number => centreOf("y", down) + ((needed(header, "nrows") - 1) * down) / 2;
  const units = projection ? unitsOfProjection(projection, middleNorthing) : guessedUnit({ across, down });
  if (units.unit !== "degrees") return { west: 0, north: 0, across, down, ...units };
  const north = centreOf("y", down) + (needed(header, "nrows") - 1) * down;
  return { west: centreOf("x", across), north, across, down, ...units };
}

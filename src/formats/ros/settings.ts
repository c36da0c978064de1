import { isAlias, isMap, isScalar, Lexer, Parser, parseDocument } from "yaml";
import { FileError, type InputFile } from "../format.ts";
import { isFence, Lines } from "../io/lines.ts";
import { numberIn } from "../io/numbers.ts";
import { lineEndsIn, MAX_DEPTH, TOO_DEEP } from "../io/text-window.ts";
import { quoted } from "../io/wording.ts";

/** A map's settings take a few hundred bytes, and the YAML parser takes hundreds of times its input. */
const MAX_SETTINGS_BYTES = 65_536;
const MODES = ["trinary", "scale", "raw"];
const DEFAULTS: Record<string, string | undefined> = { occupied_thresh: "1", negate: "0", mode: "trinary" };
const FLAGS = new Map(Object.entries({ 0: false, false: false, no: false, 1: true, true: true, yes: true }));

export interface RosSettings {
  /** A path, relative to the settings file unless it is absolute. */
  readonly image: string;
  readonly resolution: number;
  readonly freeThreshold: number;
  readonly occupiedThreshold: number;
  readonly negate: boolean;
  readonly mode: string;
}

export function readRosSettings(file: InputFile): RosSettings {
  const entries = entriesOf(file);
  /** `parse` gives undefined for a value that will not do. */
  const setting = <Value>(key: string, wanted: string, parse: (text: string) => Value | undefined): Value => {
    const { text = DEFAULTS[key], line = null } = entries.get(key) ?? {};
    if (text === undefined)
      throw new FileError(file.name, null, `A robot map's settings need the key "${key}". Add it, with ${wanted}.`);
    const value = parse(text);
    if (value === undefined) throw new FileError(file.name, line, `${key} is ${quoted(text)}. Give ${wanted}.`);
    return value;
  };
  const within = (least: number, most: number) => (text: string) =>
    numberIn(text) >= least && numberIn(text) <= most ? numberIn(text) : undefined;
  return {
    image: setting("image", "the name of a .pgm or .png file", (text) => text || undefined),
    resolution: setting("resolution", "the metres a pixel, above 0", within(Number.MIN_VALUE, Infinity)),
    freeThreshold: setting("free_thresh", "a number from 0 to 1, such as 0.25", within(0, 1)),
    occupiedThreshold: setting("occupied_thresh", "a number from 0 to 1, such as 0.65", within(0, 1)),
    negate: setting("negate", "0 or 1", (text) => FLAGS.get(text.toLowerCase())),
    mode: setting("mode", "trinary, scale or raw", (text) => MODES.find((mode) => mode === text.toLowerCase())),
  };
}

/** The top-level keys, in lower case. Collections are never built, so aliases cannot multiply. */
function entriesOf(file: InputFile): Map<string, { text: string; line: number }> {
  const source = sourceOf(file);
  const lineAt = (offset: number): number => 1 + lineEndsIn(source, 0, offset);
  const document = parseDocument(source, { schema: "failsafe", prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error) throw new FileError(file.name, lineAt(error.pos[0]), `This is not valid YAML. ${error.message}.`);
  const entries = new Map<string, { text: string; line: number }>();
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    const name = isScalar(key) ? String(key.value).trim().toLowerCase() : "";
    if (!/^(image|resolution|negate|mode|(free|occupied)_thresh)$/.test(name)) continue;
    const line = lineAt(key.range[0]);
    if (entries.has(name)) throw new FileError(file.name, line, `${name} is given a second time. Keep one.`);
    const node = isAlias(value) ? value.resolve(document) : value;
    if (node && !isScalar(node)) throw new FileError(file.name, line, `${name} holds a collection. Give it one value.`);
    entries.set(name, { text: String(node?.value ?? "").trim(), line });
  }
  return entries;
}

function sourceOf(file: InputFile): string {
  const lines = new Lines(file);
  let source = "";
  for (let line = lines.next(); line !== null && source.length <= MAX_SETTINGS_BYTES; line = lines.next()) {
    // OpenCV begins its files with a directive that is not YAML.
    source += isFence(line) || line.startsWith("%YAML:") ? "\n" : `${line.replace(/(?<=:)\u00a0/, " ")}\n`;
  }
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source.slice(0, MAX_SETTINGS_BYTES))) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH + 2) throw lines.error(TOO_DEEP, 1 + lineEndsIn(source, 0, parser.offset));
  }
  if (file.bytes.length <= MAX_SETTINGS_BYTES) return source;
  throw lines.error("It is larger than the limit of 64 KB for a robot map's settings. Keep only the map's keys.", null);
}

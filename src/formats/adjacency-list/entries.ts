import type { InputFile } from "../format.ts";
import { extensionOf } from "../io/file-names.ts";
import { Lines } from "../io/lines.ts";
import { isNumber } from "../io/numbers.ts";
import { LineTally } from "../io/wording.ts";
import { isBoardCell, most } from "../tables/cells.ts";
import { isCounting } from "../tables/layout.ts";
import { COMMENT } from "../tables/table.ts";

const TOP = { entries: 200, characters: 100_000 };
/** A node, and the colon or arrow after it. */
const MARKED = /^(?:[-*•] )?("[^"]*"|'[^']*'|[^,;\t:"(){}|<]{1,100}?)\s{0,20}(:(?=[\s[({]|$)|--?>|=>|→)/;
/** A colon with no space after it. In `a:80 b:80` it is a part of each name. */
const TIGHT = /^([^\s,;:"(){}|<]{1,100})(:)(?![^\s,;:|]{1,100}[\s,;|]{1,20}[^\s,;:|]{1,100}:)/;
/** Under a node, as YAML writes it: `B: 4` or `- B`. */
const NESTED = /^(?:- (\S+(?: -?[\d.]+)?)|([^\s:]+: ?-?[\d.]+))$/;
/** Set in under a node, `B 4` is no edge of its own. */
const INDENTED = /^\p{L}[^\s:]* +-?[\d.]+$/u;
/** As in Stanford's course: `2,4 3,10`. */
const PAIRS = /^(?:[^\s,;|"]+,-?[\d.]+(?:\s+|$))*$/;
/** What Python prints of a node's neighbours, or each with its cost as `B(4)`, `B:4` or `(B, 4)`. */
const PRINTED = /^(?:\[.*\]|\{.*\}|set\(\)|)$/;
const COSTED = /^(?:(?:\([^\s,()]+, ?-?[\d.]+\)|[^\s,:()]+(?::-?[\d.]+| ?\(-?[\d.]+\)))(?:,?\s+|,|$))*$/;
/** One of the neighbours in `A -> B C`, in `A -> B 4 C 10`, and in the linked list `0 -> 1 -> 2`. */
const AFTER_ARROW = [/\p{L}[\p{L}\d_]* */guy, /\p{L}[\p{L}\d_]* +-?[\d.]+ */guy, /[\p{L}\d_]+(?: *(?:->|→) *|$)/guy];
/** NetworkX's `write_adjlist` begins with the program, the time and the graph's name. */
const FROM_NETWORKX = /^# GMT \w{3} \w{3} /m;

/** A line of an adjacency list. */
export interface Entry {
  readonly node: string;
  /** The colon or arrow after the node, if any. */
  readonly mark: string;
  /** The neighbours, as they are written. */
  readonly rest: string;
}

/** With `isTight`, a colon needs no space after it to be a mark. */
export function* entriesOf(lines: Lines, isTight: boolean, comments = new LineTally()): Generator<Entry> {
  let parent: Entry | undefined;
  let parentIndent = 0;
  for (let line = lines.nextFilled(); line !== null; line = lines.nextFilled()) {
    if (COMMENT.test(line)) {
      comments.add(lines.number);
      continue;
    }
    const text = line.includes('"') ? line : line.split(/\s(?:#|\/\/)/, 1)[0].trimEnd();
    const nested = parent && neighbourUnder(parent, text, lines.indent > parentIndent);
    if (parent && nested) {
      yield { node: parent.node, mark: ":", rest: nested };
      continue;
    }
    const marked = MARKED.exec(text) ?? (isTight ? TIGHT.exec(text) : null);
    const [lead, node, mark = ""] = marked ?? /^("[^"]*"|\S+)/.exec(text) ?? [text, text];
    const entry = { node: node.replace(/^(["'])(.*)\1$/, "$2"), mark, rest: text.slice(lead.length).trimStart() };
    parent = entry.rest === "" ? entry : undefined;
    parentIndent = lines.indent;
    yield entry;
  }
}

/** The neighbour on a line that belongs to the node above it, if the line does. */
function neighbourUnder({ mark }: Entry, text: string, isIndented: boolean): string | undefined {
  if (isIndented && INDENTED.test(text)) return text;
  // Flush with the line before it, `2: 3` is the next node.
  const nested = mark === ":" && (isIndented || !/^\d/.test(text)) ? NESTED.exec(text) : null;
  return nested?.[1] ?? nested?.[2];
}

export function topEntries(file: InputFile, isTight: boolean): Entry[] {
  const top: Entry[] = [];
  let characters = 0;
  for (const entry of entriesOf(new Lines(file), isTight)) {
    characters += entry.rest.length;
    if (top.push(entry) === TOP.entries || characters > TOP.characters) break;
  }
  return top;
}

/** Whether most lines with neighbours, and the last, set their node apart by a colon or an arrow. Titles have colons too. */
export function hasMarks(top: readonly Entry[]): boolean {
  const areMarked = top.filter(({ mark, rest }) => mark || rest).map(({ mark }) => mark !== "");
  return areMarked.at(-1) === true && most(areMarked, Boolean);
}

export function isFromNetworkx({ name, bytes }: InputFile): boolean {
  return extensionOf(name) === ".adjlist" || FROM_NETWORKX.test(new TextDecoder().decode(bytes.subarray(0, 1000)));
}

/** Known by a colon or an arrow before a list, or by `neighbour,cost` pairs. "maybe" where those could be decimals. */
export function isAdjacencyList(file: InputFile): boolean | "maybe" {
  if (isFromNetworkx(file) || isTightList(topEntries(file, true))) return true;
  const top = topEntries(file, false);
  if (hasMarks(top)) {
    // "A -> B 4" is an edge, and so is "A B: 4". "north: 1 2 3" is a row of costs.
    const isList = ({ node, mark, rest }: Entry): boolean =>
      mark === ":" ? isNumber(node) || !rest.split(/[\s,;|]+/).every(isCost) : /[,;](\s|\p{L})|\d[)\]]/u.test(rest);
    return top.some((entry) => entry.mark !== "" && entry.rest !== "" && isList(entry)) || pointsToSeveral(top);
  }
  if (listsNeighbours(top)) return true;
  const isPaired = ({ node, rest }: Entry): boolean =>
    !node.includes(",") && PAIRS.test(rest) && (rest === "" || isNumber(node) === isNumber(rest.split(",", 1)[0]));
  const first = top.findIndex((entry) => entry.rest !== "" && isPaired(entry));
  const body = top.slice(first);
  if (first < 0 || first > 20 || body.filter(isPaired).length < 0.9 * body.length) return false;
  return !isNumber(body[0].node) || new Set(body.map(({ rest }) => rest.split(",").length)).size > 1 || "maybe";
}

/** In `A:B,C` the colon is no part of a name if each node has one line, and what follows it on some line is a node. */
function isTightList(top: readonly Entry[]): boolean {
  const nodes = new Set(top.map(({ node }) => node));
  const leadsToNode = ({ mark, rest }: Entry): boolean => mark === ":" && nodes.has(rest.split(/[\s,;:=(]/, 1)[0]);
  return nodes.size === top.length && top.slice(1).every(({ mark }) => mark === ":") && top.some(leadsToNode);
}

/** Each node has one line, all are written alike, and on some line an arrow leads to a node and then to more. */
function pointsToSeveral(top: readonly Entry[]): boolean {
  const nodes = new Set(top.map(({ node }) => node));
  const areWrittenAs = (neighbour: RegExp): boolean =>
    top.every(({ rest }) => rest.replace(neighbour, "") === "") &&
    top.some(({ rest }) => nodes.has(rest.split(/[\s→-]/, 1)[0]) && (rest.match(neighbour) ?? []).length > 1);
  return nodes.size === top.length && AFTER_ARROW.some(areWrittenAs);
}

/** Without a mark, a list has one line to a node, and on some line several neighbours, which no edge has. */
function listsNeighbours(top: readonly Entry[]): boolean {
  const nodes = new Set(top.map(({ node }) => node));
  if (nodes.size < Math.max(2, top.length) || top.some(({ node }) => /[,;|:([{]/.test(node))) return false;
  const rows = top.map(({ rest }) => rest.split(/\s+/).filter(Boolean));
  if (top.every(({ rest }) => COSTED.test(rest))) return top.some(({ rest }) => /\d\)?[,\s]+\S.*\d/.test(rest));
  if (top.every(({ rest }) => PRINTED.test(rest))) return top.some(({ rest }) => /[,:]/.test(rest));
  // Rows of a board are all as long, and an edge has no more than a head and a cost.
  const lengths = new Set(rows.map(({ length }) => length));
  const hasLongRows = lengths.size > 1 && Math.max(...lengths) > 2;
  if (isCounting([...nodes])) return hasLongRows && lengths.size > 2 && rows.flat().every((word) => /^\d+$/.test(word));
  const alternates = (words: string[]): boolean =>
    words.length % 2 === 0 && words.every((word, at) => (at % 2 ? isNumber(word) : !isCost(word)));
  if (hasLongRows && rows.every(alternates) && rows.filter(({ length }) => length > 0).length > 1) return true;
  const named = rows.map((words) => words.filter((word) => !isNumber(word)));
  if (named.flat().every(isBoardCell) || !named.flat().every((name) => nodes.has(name))) return false;
  return named.some(({ length }) => length > 1) && named.filter(({ length }) => length > 0).length > 1;
}

/** Without the letters that mark a board's start and end, which are also the commonest names of nodes. */
function isCost(cell: string): boolean {
  return cell === "" || cell === "-" || (isBoardCell(cell) && !/^[sex]$/i.test(cell));
}

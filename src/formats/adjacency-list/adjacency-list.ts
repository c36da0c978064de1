import { MAX_NODES } from "../../core/limits.ts";
import { ambiguity, type Contents, type InputFile, type ReadOptions } from "../format.ts";
import { AttributedGraph } from "../io/attributed-graph.ts";
import { costChoices, isAskedFor, NO_COSTS, noSuchCost } from "../io/cost-choice.ts";
import { BARE, UNIT } from "../io/edge-costs.ts";
import { Lines } from "../io/lines.ts";
import { isNumber } from "../io/numbers.ts";
import { LEADS_NOWHERE, LineTally, quoted } from "../io/wording.ts";
import { most } from "../tables/cells.ts";
import { inNumberOrder, lookalikeNotes } from "../tables/edge-list/node-names.ts";
import { type Entry, entriesOf, hasMarks, isFromNetworkx, topEntries } from "./entries.ts";

/** What `costFrom` takes where bare numbers are each a neighbour and then its cost. */
const PAIRS = "pairs";
const EXAMPLE = 'Write a node and its neighbours as "A: B 4, C 2".';
const WORD = /"([^"]*)"|'([^']*)'|[^\s,;:=()[\]{}|]+/g;
/** Arrows between neighbours, and words that only announce a cost. */
const FILLER = /--?>|=>|→|(?<!\S)[-–](?!\S)|(?<=[(,] ?)(?:weight|cost|dist(?:ance)?)\s?[:= ](?=\s?-?\d)/gi;
/** How a linked list ends, and how people say that there is no neighbour. */
const NOTHING = /(?<=^|> ?)\(?(?:null|none|nil|∅)\)?$/i;
const WITH_UNIT = new RegExp(String.raw`^-?[\d.]+${UNIT}$`);
/** The space in "4 km", where nothing more is said of that neighbour. */
const BEFORE_UNIT = new RegExp(String.raw`(?<=\d) (?=(?![a-z]\b)${UNIT} ?(?:[,;)\]]|$)|m[,;)\]]|m$)`, "g");
/** As in "B-4". */
const DASH = /(?<=\p{L})-(?=\d)/gu;
/** Among bare numbers, punctuation that sets each neighbour and its cost apart from the next. */
const GROUPED = /[(=:]|.\[|\d,[\d.]+\s+\d|\d\s+-?[\d.]+\s?[,;]|\d\.\d/;

interface Style {
  readonly hasCosts: boolean;
  /** Whether a dash joins each neighbour to its cost. */
  readonly hasDashes: boolean;
  /** Whether words with only spaces between them make one name, and whether that may end in a number, as "Room 1". */
  readonly hasSpacedNames: boolean;
  readonly hasNumberedNames: boolean;
}

/** A line for each node, with its neighbours and any costs, however they are punctuated. */
export function readAdjacencyList(file: InputFile, options: ReadOptions): Contents {
  const isTight = !isFromNetworkx(file) && hasMarks(topEntries(file, true));
  const written = topEntries(file, isTight);
  // With commas alone, as in `A,B,C`, a whole line is one word.
  const tidied = written.every(({ rest }) => rest === "") ? splitAtComma : withoutOwnName;
  const top = written.map(tidied);
  const needsMark = hasMarks(top);
  const isTitle = ({ mark, rest }: Entry): boolean => (needsMark ? !mark && rest !== "" : false);
  const first = needsMark || !top.some(hasPairs) ? top.findIndex((entry) => !isTitle(entry)) : top.findIndex(hasPairs);
  const style = styleOf(top.slice(first), file, options);
  const lines = new Lines(file, options.onProgress);
  const graph = new AttributedGraph(file, {});
  const hasEntry = new Uint8Array(MAX_NODES);
  const [titles, comments] = [new LineTally(), new LineTally()];
  const usesCosts = style.hasCosts && !isAskedFor(NO_COSTS, options.costFrom);
  let index = 0;
  for (const raw of entriesOf(lines, isTight, comments)) {
    const entry = tidied(raw);
    if (index++ < first && entry.rest !== "") {
      titles.add(lines.number);
      continue;
    }
    if (isTitle(entry))
      throw lines.error(`The line has no colon or arrow after its node, as the others do. ${EXAMPLE}`);
    const node = graph.node(entry.node);
    hasEntry[node] = 1;
    for (const [name, cost = ""] of neighboursIn(entry.rest, style)) {
      if (style.hasCosts && !isCost(cost))
        throw lines.error(`The neighbour ${quoted(name)} has no number for its cost. ${EXAMPLE}`);
      const edge = graph.edge(node, graph.node(name), 1);
      if (usesCosts) graph.costs.read(edge, BARE, cost, lines.number);
    }
  }
  if (graph.edgeCount === 0) throw lines.error(`There are no edges. ${EXAMPLE}`, null);
  const { scene, notes: costNotes } = graph.contents(true);
  const { from, to } = scene.world;
  const leadsOn = from[0] === from.at(-1) || to.some((node) => hasEntry[node]);
  const world = inNumberOrder(scene.world, 0);
  const notes = [
    ...(usesCosts ? ["each neighbour is followed by its cost"] : []),
    ...(top.some(({ rest }) => /->|→/.test(rest)) ? ["every arrow leads from the first node of its line"] : []),
    ...costNotes,
    ...titles.notes("title", "skipped"),
    ...comments.notes("comment", "skipped"),
    ...lookalikeNotes(world.names),
  ];
  return { scene: { world }, notes, warnings: leadsOn ? [] : [LEADS_NOWHERE] };
}

function splitAtComma(entry: Entry): Entry {
  const [node, ...neighbours] = entry.node.split(/[,;]/);
  return { ...entry, node, rest: [...neighbours, entry.rest].join(" ").trim() };
}

/** Sedgewick and Wayne print each edge whole, as in `0: 0->2 0.26  0->4 0.38`. */
function withoutOwnName(entry: Entry): Entry {
  const { node, mark, rest } = entry;
  const own = `${node}->`;
  return mark === ":" && rest.startsWith(own)
    ? { ...entry, rest: ` ${rest}`.replaceAll(` ${own}`, " ").trim() }
    : entry;
}

function isCost(word: string): boolean {
  return isNumber(word) || WITH_UNIT.test(word);
}

function hasPairs({ rest }: Entry): boolean {
  return /^[^\s,]+,-?[\d.]+(\s|$)/.test(rest);
}

/** Where nodes have names, a number is a cost. Where they are numbers, only punctuation can tell. */
function styleOf(top: readonly Entry[], file: InputFile, { costFrom }: ReadOptions): Style {
  const saysPairs = isAskedFor(PAIRS, costFrom);
  if (costFrom !== undefined && !saysPairs && !isAskedFor(NO_COSTS, costFrom)) throw noSuchCost(costFrom, []);
  const listing = top.filter(({ rest }) => rest !== "");
  const names = { hasSpacedNames: false, hasNumberedNames: false, hasDashes: false, hasCosts: false };
  const wordsOfEach = (): string[][] =>
    listing.map(({ rest }) => Array.from(neighboursIn(rest, names), ([word]) => word));
  if (!most(listing, ({ node }) => isNumber(node))) {
    names.hasNumberedNames = listing.some(({ node }) => /\s\d+$/.test(node));
    names.hasSpacedNames = listing.some(({ node, rest }) => /\s/.test(node) || /[,;]/.test(rest));
    const halves = wordsOfEach().flatMap((words) => words.map((word) => word.split(DASH)));
    const isNode = (name: string): boolean => top.some(({ node }) => node === name);
    names.hasDashes =
      halves.every(({ length }) => length === 2) &&
      halves.some(([name]) => isNode(name)) &&
      !top.some(({ node }) => node.search(DASH) >= 0);
    return { ...names, hasCosts: saysPairs || wordsOfEach().flat().some(isCost) };
  }
  if (saysPairs || listing.some((entry) => GROUPED.test(entry.rest) || (!entry.mark && hasPairs(entry))))
    return { ...names, hasCosts: true };
  const isPlain = ({ rest }: Entry): boolean => /\d, \d|\[/.test(rest);
  if (
    costFrom !== undefined ||
    isFromNetworkx(file) ||
    listing.some(isPlain) ||
    wordsOfEach().some(({ length }) => length % 2 === 1)
  )
    return names;
  throw ambiguity(`The numbers after each node of ${file.name} could all be neighbours, or every other one a cost.`, [
    { label: "Each neighbour is followed by its cost", options: { costFrom: PAIRS } },
    ...costChoices([NO_COSTS]),
  ]);
}

function* neighboursIn(rest: string, style: Style): Generator<[name: string, cost?: string]> {
  let text = /["']/.test(rest) ? rest : rest.replace(NOTHING, "").replace(FILLER, ",").replace(BEFORE_UNIT, "");
  if (style.hasDashes) text = text.replace(DASH, ":");
  let name: string | undefined;
  let end = 0;
  for (const { 0: written, 1: double, 2: single, index } of text.matchAll(WORD)) {
    const word = double ?? single ?? written;
    const isNext =
      style.hasSpacedNames && word === written && text.slice(end, index) === " " && !/["']/.test(text[end - 1]);
    end = index + written.length;
    const mayEndName = style.hasNumberedNames && (!style.hasCosts || /^[ :=(]+-?\d/.test(text.slice(end, end + 5)));
    if (name === undefined) name = word;
    else if (isNext && (!isCost(word) || (mayEndName && !/\d$/.test(name)))) name += ` ${word}`;
    else {
      yield style.hasCosts ? [name, word] : [name];
      name = style.hasCosts ? undefined : word;
    }
  }
  if (name !== undefined) yield [name];
}

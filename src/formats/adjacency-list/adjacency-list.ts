import { GraphBuilder } from "../../graph/builder.ts";
import { ambiguity, type Contents, type InputFile, type ReadOptions } from "../format.ts";
import { costChoices, isAskedFor, NO_COSTS, noSuchCost } from "../io/cost-choice.ts";
import { Lines } from "../io/lines.ts";
import { isNumber, Numbers } from "../io/numbers.ts";
import { LineTally, quoted } from "../io/wording.ts";
import { most } from "../tables/cells.ts";
import { inNumberOrder, lookalikeNotes } from "../tables/edge-list/node-names.ts";
import { type Entry, entriesOf, hasMarks, topEntries } from "./entries.ts";

/** What `costFrom` takes where bare numbers are each a neighbour and then its cost. */
const PAIRS = "pairs";
const EXAMPLE = 'Write a node and its neighbours as "A: B 4, C 2".';
const WORD = /"([^"]*)"|'([^']*)'|[^\s,;:=()[\]{}|]+/g;
/** Arrows between neighbours, and words that only announce a cost. */
const FILLER = /--?>|=>|→|(?<!\S)[-–](?!\S)|(?<=[(,] ?)(?:weight|cost|dist(?:ance)?)\s?[:= ](?=\s?-?\d)/gi;
/** Among bare numbers, punctuation that sets each neighbour and its cost apart from the next. */
const GROUPED = /[(=:]|.\[|\d,[\d.]+\s+\d|\d\s+-?[\d.]+\s?[,;]|\d\.\d/;

interface Style {
  readonly hasCosts: boolean;
  /** Whether words with only spaces between them make one name, and whether that may end in a number, as "Room 1". */
  readonly hasSpacedNames: boolean;
  readonly hasNumberedNames: boolean;
}

/** A line for each node, with its neighbours and any costs, however they are punctuated. */
export function readAdjacencyList(file: InputFile, options: ReadOptions): Contents {
  const top = topEntries(file);
  const needsMark = hasMarks(top);
  const isTitle = ({ mark, rest }: Entry): boolean => (needsMark ? !mark && rest !== "" : false);
  const first = needsMark || !top.some(hasPairs) ? top.findIndex((entry) => !isTitle(entry)) : top.findIndex(hasPairs);
  const style = styleOf(top.slice(first), file, options);
  const lines = new Lines(file, options.onProgress);
  const numbers = new Numbers(file.name);
  const graph = new GraphBuilder();
  const [titles, comments] = [new LineTally(), new LineTally()];
  const usesCosts = style.hasCosts && !isAskedFor(NO_COSTS, options.costFrom);
  let index = 0;
  for (const entry of entriesOf(lines, comments)) {
    if (index++ < first && entry.rest !== "") {
      titles.add(lines.number);
      continue;
    }
    if (isTitle(entry))
      throw lines.error(`The line has no colon or arrow after its node, as the others do. ${EXAMPLE}`);
    const node = graph.node(entry.node);
    for (const [name, written = ""] of neighboursIn(entry.rest, style)) {
      const cost = style.hasCosts ? numbers.read(written, lines.number) : 1;
      if (Number.isNaN(cost)) throw lines.error(`The neighbour ${quoted(name)} has no number for its cost. ${EXAMPLE}`);
      graph.edge(node, graph.node(name), usesCosts ? cost : 1);
    }
  }
  if (graph.edgeCount === 0) throw lines.error(`There are no edges. ${EXAMPLE}`, null);
  const world = inNumberOrder(graph.finish(true), 0);
  const notes = [
    usesCosts ? "each neighbour is followed by its cost" : "no costs, so every edge costs 1",
    ...titles.notes("title", "skipped"),
    ...comments.notes("comment", "skipped"),
    ...lookalikeNotes(world.names),
  ];
  return { scene: { world }, notes };
}

function hasPairs({ rest }: Entry): boolean {
  return /^[^\s,]+,-?[\d.]+(\s|$)/.test(rest);
}

/** Where nodes have names, a number is a cost. Where they are numbers, only punctuation can tell. */
function styleOf(top: readonly Entry[], file: InputFile, { costFrom }: ReadOptions): Style {
  const saysPairs = isAskedFor(PAIRS, costFrom);
  if (costFrom !== undefined && !saysPairs && !isAskedFor(NO_COSTS, costFrom)) throw noSuchCost(costFrom, []);
  const listing = top.filter(({ rest }) => rest !== "");
  const names = { hasSpacedNames: false, hasNumberedNames: false, hasCosts: false };
  const wordsOfEach = (): string[][] =>
    listing.map(({ rest }) => Array.from(neighboursIn(rest, names), ([word]) => word));
  if (!most(listing, ({ node }) => isNumber(node))) {
    names.hasNumberedNames = listing.some(({ node }) => /\s\d+$/.test(node));
    names.hasSpacedNames = listing.some(({ node, rest }) => /\s/.test(node) || /[,;]/.test(rest));
    return { ...names, hasCosts: saysPairs || wordsOfEach().flat().some(isNumber) };
  }
  if (saysPairs || listing.some((entry) => GROUPED.test(entry.rest) || (!entry.mark && hasPairs(entry))))
    return { ...names, hasCosts: true };
  const isPlain = ({ mark, rest }: Entry): boolean => mark === "" || /\d, \d|\[/.test(rest);
  if (costFrom !== undefined || listing.some(isPlain) || wordsOfEach().some(({ length }) => length % 2 === 1))
    return names;
  throw ambiguity(`The numbers after each node of ${file.name} could all be neighbours, or every other one a cost.`, [
    { label: "Each neighbour is followed by its cost", options: { costFrom: PAIRS } },
    ...costChoices([NO_COSTS]),
  ]);
}

function* neighboursIn(rest: string, style: Style): Generator<[name: string, cost?: string]> {
  const text = /["']/.test(rest) ? rest : rest.replace(FILLER, ",");
  let name: string | undefined;
  let end = 0;
  for (const { 0: written, 1: double, 2: single, index } of text.matchAll(WORD)) {
    const word = double ?? single ?? written;
    const isNext =
      style.hasSpacedNames && word === written && text.slice(end, index) === " " && !/["']/.test(text[end - 1]);
    end = index + written.length;
    const mayEndName = style.hasNumberedNames && (!style.hasCosts || /^[ :=(]+-?\d/.test(text.slice(end, end + 5)));
    if (name === undefined) name = word;
    else if (isNext && (!isNumber(word) || (mayEndName && !/\d$/.test(name)))) name += ` ${word}`;
    else {
      yield style.hasCosts ? [name, word] : [name];
      name = style.hasCosts ? undefined : word;
    }
  }
  if (name !== undefined) yield [name];
}

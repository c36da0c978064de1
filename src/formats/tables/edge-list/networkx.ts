import type { InputFile, ReadOptions } from "../../format.ts";
import { AttributedGraph, type GraphContents } from "../../io/attributed-graph.ts";
import { BARE } from "../../io/edge-costs.ts";
import { Lines, topLines } from "../../io/lines.ts";
import { isNumber } from "../../io/numbers.ts";
import { LineTally } from "../../io/wording.ts";
import { describeEdge } from "../../literals/edges.ts";
import { Literals } from "../../literals/literals.ts";
import { type Separator, splitCells } from "../cells.ts";
import { COMMENT } from "../table.ts";
import { inNumberOrder, lookalikeNotes } from "./node-names.ts";

/** The separator before a dictionary, and any quote that a CSV puts around it. */
const DICTIONARY = /(?<!:)([ \t,;|]) ?("?)\{(?=\s?(?:u?['"}]|\w+:))/;
const TUPLE = /\((-?\d+(?:, -?\d+)+)\)/g;

/** Known by a dictionary after the two ends of an edge, as NetworkX's `write_edgelist` puts it. */
export function hasDictionaries(file: InputFile): boolean {
  return topLines(file).some((line) => !COMMENT.test(line) && partsOf(line)?.ends.length === 2);
}

export function readNetworkxEdges(file: InputFile, options: ReadOptions): GraphContents {
  const lines = new Lines(file, options.onProgress);
  const source = new Literals({ name: file.name, bytes: new Uint8Array(0) });
  const graph = new AttributedGraph(file, options);
  const [titles, comments] = [new LineTally(), new LineTally()];
  let separator: Separator = " ";
  for (let line = lines.nextFilled(); line !== null; line = lines.nextFilled()) {
    if (COMMENT.test(line)) {
      comments.add(lines.number);
      continue;
    }
    const parts = partsOf(line);
    separator = parts?.separator ?? separator;
    const cells = parts?.ends ?? splitCells(line, separator) ?? [];
    const hasCost = !parts && cells.length === 3 && isNumber(cells[2]);
    if (parts && cells.length === 2) {
      describeEdge(
        graph,
        graph.join(cells[0], cells[1]),
        source.over(parts.dictionary, lines.number).value(),
        lines.number,
      );
      if (!/^[,;|]?$/.test(source.peek())) throw lines.error("More follows the dictionary. Give each edge a line.");
    } else if (hasCost) graph.costs.read(graph.join(cells[0], cells[1]), BARE, cells[2], lines.number);
    else if (!parts && graph.edgeCount === 0 && !line.includes("{")) titles.add(lines.number);
    else if (!parts && cells.length < 2) cells.map((name) => graph.node(name));
    else throw lines.error(`This is not an edge such as A B {'weight': 4}. Put a name that holds spaces in quotes.`);
  }
  const { scene, notes, warnings } = graph.contents(true);
  const world = inNumberOrder(scene.world, 0);
  const skipped = [...titles.notes("title", "skipped"), ...comments.notes("comment", "skipped")];
  return { scene: { world }, notes: [...notes, ...skipped, ...lookalikeNotes(world.names)], warnings };
}

function partsOf(line: string): { ends: string[]; dictionary: string; separator: Separator } | null {
  const match = line.includes("{") ? DICTIONARY.exec(line) : null;
  if (!match) return null;
  const separator = match[1] as Separator;
  // The nodes of a grid are tuples, and get the names that they have in a dictionary.
  const ends = line.slice(0, match.index).replace(TUPLE, (_, parts) => `"${parts.replaceAll(" ", "")}"`);
  const rest = line.slice(match.index + match[0].length - 1);
  const dictionary = match[2] ? rest.replace(/"$/, "").replaceAll('""', '"') : rest;
  const cells = splitCells(ends, separator) ?? [];
  return {
    ends: separator === "\t" && cells.length === 1 ? (splitCells(ends, " ") ?? []) : cells,
    dictionary,
    separator,
  };
}

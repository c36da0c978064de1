import { InvalidArgumentError, Option } from "commander";
import { ALGORITHM_IDS, QUEUE_IDS, type SearchOptions } from "../algorithms/options.ts";
import { HEURISTIC_IDS } from "../core/estimate.ts";
import { MOVES } from "../core/map.ts";
import type { ReadOptions, TimetableOptions } from "../formats/format.ts";
import { PROFILE_IDS } from "../graph/lists.ts";
import { DEFAULT_CASES, DEFAULT_SEED } from "../judge/judge.ts";

/** The flags that shape a scene. One that was not given is absent, so that the file's own setting stands. */
export interface SceneFlags extends SearchOptions, TimetableOptions, Omit<ReadOptions, "onProgress"> {
  readonly from?: string;
  readonly to?: string;
  readonly orTo?: readonly string[];
  readonly closest?: boolean;
}

export const ExitStatus = { answer: 0, noAnswer: 1, badInput: 2, fault: 70 } as const;

/** NaN unless the whole text is a decimal number. */
export function decimalIn(text: string): number {
  return /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i.test(text) ? Number(text) : Number.NaN;
}

function numberThat(allows: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    if (allows(decimalIn(text))) return decimalIn(text);
    throw new InvalidArgumentError(`Give ${expected}.`);
  };
}

function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

const notNegative = numberThat((value) => value >= 0 && value < Infinity, "a number, 0 or more");
const size = numberThat((value) => Number.isInteger(value) && value >= 1, "a whole number, 1 or more");
const moves = numberThat((value) => MOVES.some((known) => known === value), "4, 6 or 8");
export const port = numberThat((value) => (value & 0xffff) === value, "a whole number from 0 to 65535");

export const FROM = new Option(
  "--from <A>",
  "the start: x,y on a board, a node's name, a stop, or lat,lon on streets or a timetable",
);
export const TO = new Option("--to <B>", "the end, in the same form");
export const OR_TO = new Option(
  "--or-to <B>",
  "another end, for the cheapest of several; it may be repeated",
).argParser(repeated);
export const CLOSEST = new Option("--closest", "on a board, go as near as possible to an end that cannot be reached");
export const JSON_OUTPUT = new Option("--json", "print one JSON value and nothing else");

export const BUDGET = new Option("--budget <N>", "the most that it may cost; on streets, in metres or seconds")
  .argParser(notNegative)
  .makeOptionMandatory();

export const JUDGE_FLAGS: readonly Option[] = [
  new Option("--cases <N>", `how many cases; unless given, ${DEFAULT_CASES}, or fewer for a slow program`).argParser(
    numberThat((value) => Number.isInteger(value) && value >= 1 && value <= 10_000, "a whole number from 1 to 10000"),
  ),
  new Option("--seed <N>", "which cases")
    .default(DEFAULT_SEED)
    .argParser(numberThat(Number.isSafeInteger, "a whole number")),
  new Option("--time-limit <SECONDS>", "for each case, with the program's start")
    .default(3)
    .argParser(numberThat((value) => value > 0 && value <= 3600, "a number above 0, up to 3600")),
  JSON_OUTPUT,
];

export const SEARCH_FLAGS: readonly Option[] = [
  new Option("--algorithm <ID>", "how to search").choices(ALGORITHM_IDS),
  new Option("--queue <ID>", "the priority queue").choices(QUEUE_IDS),
  new Option("--heuristic <ID>", "the estimate of the cost that is left").choices(HEURISTIC_IDS),
  new Option("--weight <N>", "a factor on the estimate; above 1 the route may not be the cheapest").argParser(
    notNegative,
  ),
  new Option("--moves <N>", "4, 8, or 6 for hexagons, in place of the board's own").argParser(moves),
  new Option("--cut-corners", "let a diagonal step pass one wall"),
  new Option("--no-cut-corners", "do not, even if a saved scene does"),
  new Option("--size <N>", "a unit of N × N cells, whose point is the top left one").argParser(size),
  new Option("--smooth", "on a board, also give waypoints, between which the route can be walked straight"),
  new Option("--no-smooth", "do not, even if a saved scene does"),
  new Option("--allow-negative", "run on negative edges, with no promise of the cheapest route"),
  new Option("--no-allow-negative", "do not, even if a saved scene does"),
].map((option) => option.helpGroup("Searching:"));

export const READ_FLAGS: readonly Option[] = [
  new Option("--as <FORMAT>", "the format, where the file alone does not settle it; maze reads a picture as one"),
  new Option(
    "--wall <VALUE>",
    "a wall: a value in a matrix, or a tile's id or a layer's name; repeat it for several",
  ).argParser(repeated),
  new Option("--level <NAME>", "which level of an LDtk project to read"),
  new Option("--undirected", "let every edge be travelled both ways"),
  new Option("--radius <METRES>", "a robot's radius, by which walls are thickened").argParser(notNegative),
  new Option("--profile <WHO>", "who travels a street map; car unless given").choices(PROFILE_IDS),
  new Option("--ignore-restrictions", "on a street map, pass barriers and take forbidden turns"),
  new Option("--no-ignore-restrictions", "do not, even if a saved scene does"),
  new Option("--cost <WHAT>", "metres or seconds; distance on streets and time on heights, unless given").choices([
    "distance",
    "time",
  ]),
  new Option("--max-slope <PERCENT>", "on heights, close steeper steps, up or down").argParser(notNegative),
  new Option("--cost-from <NAME>", "the column, attribute or tile property that holds the cost; none for 1 on each"),
  new Option("--date <YYYY-MM-DD>", "on a timetable; unless given, today or else a normal weekday of the feed"),
  new Option("--depart <HH:MM>", "when a journey on a timetable begins; 08:00 unless given"),
  new Option("--walk <METRES>", "the longest walk between two stops; 400 unless given").argParser(notNegative),
].map((option) => option.helpGroup("Reading:"));

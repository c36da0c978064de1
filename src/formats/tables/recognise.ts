import { noteOf } from "../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { isAdjacencyList } from "../adjacency-list/entries.ts";
import { isLgl } from "../adjacency-list/lgl.ts";
import { ambiguity, type Choice, FileError, type InputFile, type Note, type ReaderOptions } from "../format.ts";
import { costColumn } from "../io/headings.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { isNumber, numberIn } from "../io/numbers.ts";
import { namedSquare } from "./adjacency-matrix.ts";
import { blankFloorSeparator } from "./blank-floor.ts";
import { isBoardCell, isWallWord } from "./cells.ts";
import { headedColumns } from "./edge-list/columns.ts";
import { hasDictionaries } from "./edge-list/networkx.ts";
import { hasEmptyDiagonal, isCounting, type Layout, layoutOf } from "./layout.ts";
import { isMaze } from "./maze.ts";
import { Table } from "./table.ts";

const MEANINGS = {
  matrix: "a board of costs",
  maze: "a maze",
  edges: "a list of edges",
  adjacency: "an adjacency matrix",
  "adjacency-list": "an adjacency list",
  lgl: "a graph in LGL",
};
type Reading = keyof typeof MEANINGS;

/** What a file can be read as. With several readings, `doubt` is what it has that leaves them open. */
interface Verdict {
  readonly readings: readonly Reading[];
  readonly doubt?: string;
}

/**
 * The id of the format of a file that has no signature. Where several readings remain, the options may settle that it
 * is a graph. Failing that it asks, or takes a board that is far the likelier and offers the graph.
 */
export function recogniseTable(file: InputFile, options: ReaderOptions): { id: string; notes?: (string | Note)[] } {
  if (file.bytes.subarray(0, 1024).includes(0)) {
    const remedy = "Save text as UTF-8, a spreadsheet as CSV and a picture as PNG, and take a map out of its archive.";
    throw new FileError(file.name, null, `This is neither UTF-8 text nor a known kind of map. ${remedy}`);
  }
  const { readings: all, doubt } = verdictOn(file, options);
  const endpoints = [options.from, options.to].filter((text) => text !== undefined);
  const hasNames = endpoints.length > 0 && !endpoints.some((text) => /\d\s*,\s*[+-]?\d/.test(text));
  const isGraph = all.length > 1 && (hasNames || options.undirected || options.costFrom !== undefined);
  const readings = isGraph ? all.filter((reading) => reading !== "matrix") : all;
  const [id, ...others] = readings;
  if (others.length === 0) return { id, notes: isGraph && hasNames ? ["a graph, as the endpoints are names"] : [] };
  if (!doubt && !isGraph) return { id, notes: others.map(offerOf) };
  const meanings = readings.map((reading) => MEANINGS[reading]).join(" or ");
  throw ambiguity(
    `${file.name} has ${doubt ?? "only numbers"}, which could be ${meanings}.`,
    readings.map((as) => ({ label: `It is ${MEANINGS[as]}`, options: { as } })),
  );
}

function offerOf(as: Reading): Note {
  const choices: Choice[] = [
    { label: as === "adjacency" ? "Read as a graph" : `Read as ${MEANINGS[as]}`, options: { as } },
  ];
  const message = `read as a board: if it is ${MEANINGS[as]}, give --as ${as}`;
  return noteOf(message, { code: `may-be-${as}`, text: "read as a board", choices });
}

function verdictOn(file: InputFile, options: ReaderOptions): Verdict {
  if (hasDictionaries(file)) return { readings: ["edges"] };
  const mayBeLgl = isLgl(file);
  if (mayBeLgl) return { readings: mayBeLgl === "maybe" ? ["matrix", "lgl"] : ["lgl"] };
  if (blankFloorSeparator(file, options) || isMaze(file)) return { readings: ["maze"] };
  const isList = isAdjacencyList(file);
  if (isList) return { readings: isList === "maybe" ? ["matrix", "adjacency-list"] : ["adjacency-list"] };
  const table = new Table(file, "board");
  // Under the header from, to, weight, a node called "to" makes no adjacency matrix.
  const headed = headedColumns(table);
  const square = headed?.from === 0 && headed.cost === 2 ? null : namedSquare(table);
  if (square) {
    const { body, names } = square;
    const hasGaps = hasEmptyDiagonal({ body, hasLabels: true }) || body.some(({ cells }) => cells.includes(""));
    if (hasGaps || !isCounting(names)) return { readings: ["adjacency"] };
    // pandas writes three edges so, too.
    const readings = ["matrix", "adjacency", ...(names.join() === "0,1,2" ? ["edges" as const] : [])] as const;
    return { readings, doubt: "a square table with numbered rows and columns" };
  }
  if (headed) return { readings: ["edges"] };
  const layout = layoutOf(table);
  const width = layout.width - Number(layout.hasLabels);
  const isSquare = width > 1 && (table.isWhole ? layout.body.length === width : layout.body.length < width);
  const mayBeAdjacency = isSquare && hasEmptyDiagonal(layout);
  if (mayBeAdjacency && table.isWhole && (layout.hasLabels || layout.header)) return { readings: ["adjacency"] };
  const verdict = verdictOnRows(table, layout, options);
  if (!mayBeAdjacency && width > 3 && verdict.readings[0] === "matrix" && /^\d+$/.test(options.from ?? "")) {
    const others: Reading[] = isSquare ? ["adjacency"] : layout.header ? [] : ["adjacency-list"];
    return { readings: ["matrix", "edges", ...others] };
  }
  if (!mayBeAdjacency || width < 3 || verdict.readings[0] === "edges") return verdict;
  return { ...verdict, readings: [...verdict.readings, "adjacency"] };
}

/** Edges have a heading of costs, names that no board could hold, or counts above them. Bare numbers could be either. */
function verdictOnRows(table: Table, layout: Layout, options: ReaderOptions): Verdict {
  const [board, edges]: Verdict[] = [{ readings: ["matrix"] }, { readings: ["edges"] }];
  const { body, header, hasLabels } = layout;
  const width = layout.width - Number(hasLabels);
  const rows = body.map(({ cells }) => cells.slice(Number(hasLabels)));
  const ends = rows.flatMap((cells) => cells.slice(0, 2));
  const walls = new NamedWalls(options);
  const names = ends.filter((cell) => cell !== "" && !isBoardCell(cell) && !walls.hasWord(cell)).length;
  if (costColumn(header ?? []) >= 2 || ends.length === 0 || 4 * names > ends.length) return edges;
  if (width > 3) return options.costFrom === undefined ? board : edges;
  if (names > 0 || (hasLabels && !header && width < 3) || ends.every((cell) => /^[a-z]$/i.test(cell))) return edges;
  const counts = layout.counts.flatMap(({ cells }) => cells.map(Number));
  const mayBeSize = layout.counts.length === 1 && counts.includes(3) && counts.includes(body.length);
  if (counts.length === 2 && !mayBeSize) return edges;

  // Between spaces, "3,4" may be the name of a cell of a grid.
  const nodeName = table.separator === " " ? /^([se]|\d+,\d+)$/i : /^[se]$/i;
  const mayBeNode = (cell: string): boolean => (numberIn(cell) % 1 === 0 && numberIn(cell) >= 0) || nodeName.test(cell);
  const cells = rows.flat();
  if (width < 2 || options.wall !== undefined || cells.some(isWallWord) || !ends.every(mayBeNode)) return board;
  if (isTallerThanABoard(table)) return edges;
  const isSmall = width === 2 && rows.length < 4 && !header && cells.every(isNumber);
  const isLikelyBoard = isSmall || cells.every((cell) => /^[01se]$/i.test(cell));
  const doubt = isLikelyBoard ? undefined : `${width === 2 ? "two" : "three"} bare columns of numbers`;
  return { readings: ["matrix", "edges"], doubt };
}

function isTallerThanABoard(table: Table): boolean {
  let count = 0;
  for (table.readFrom(1); count <= MAX_BOARD_SIDE && table.next(); ) count++;
  return count > MAX_BOARD_SIDE;
}

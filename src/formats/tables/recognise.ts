import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { AmbiguityError, FileError, type InputFile, type ReadOptions } from "../format.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { isNumber, numberIn } from "../io/numbers.ts";
import { hasEmptyDiagonal, labelledLayout } from "./adjacency-layout.ts";
import { isBoardCell, isWallWord } from "./cells.ts";
import { namedLayout, splitCounts } from "./edge-list/layout.ts";
import { costColumn } from "./headers.ts";
import { isCounting, type MatrixLayout, matrixLayoutOf } from "./matrix-layout.ts";
import { looksLikeMaze } from "./maze.ts";
import { Rows } from "./rows.ts";
import { commonest, type Sample, sampleOf } from "./sample.ts";

type TableId = "maze" | "matrix" | "adjacency" | "edges";

const MEANINGS = { matrix: "a board of costs", edges: "a list of edges", adjacency: "an adjacency matrix" } as const;

/** The id of the format of a file that has no signature, by its shape. Throws where two readings are both likely. */
export function guessTable(file: InputFile, options: ReadOptions): TableId {
  if (file.bytes.subarray(0, 1024).includes(0)) {
    const remedy = "Save text as UTF-8, a spreadsheet as CSV and a picture as PNG, and take a map out of its archive.";
    throw new FileError(file.name, null, `This is neither UTF-8 text nor a known kind of map. ${remedy}`);
  }
  if (looksLikeMaze(file)) return "maze";
  const sample = sampleOf(file, true);
  const named = namedLayout(sample);
  // Under the header from, to, weight, a node called "to" makes no adjacency matrix.
  const adjacency = named?.columns.from === 0 && named.columns.cost === 2 ? null : labelledLayout(sample);
  if (adjacency) {
    if (!isCounting(adjacency.names) || hasEmptyDiagonal(adjacency.body) || hasGaps(adjacency.body)) return "adjacency";
    throw ambiguity(file, "a square table with numbered rows and columns", "adjacency");
  }
  if (named) return "edges";
  const layout = matrixLayoutOf(sample);
  const width = commonest(layout.body.map(({ cells }) => cells.length));
  const leading = layout.body.flatMap(({ cells }) => cells.slice(0, 2));
  const isNamed = layout.hasLabels || layout.header !== null;
  if (isNamed && width === layout.body.length && width > 1 && hasEmptyDiagonal(layout.body)) return "adjacency";
  const walls = new NamedWalls(options);
  const names = leading.filter((cell) => cell !== "" && !isBoardCell(cell) && !walls.hasWord(cell));
  if (leading.length === 0 || 4 * names.length > leading.length) return "edges";
  if (costColumn(layout.header ?? []) >= 2) return "edges";
  if (width > 3) return "matrix";
  return names.length > 0 || (layout.hasLabels && !layout.header && width < 3)
    ? "edges"
    : guessNarrow(file, sample, layout, options);
}

/** Up to three columns of numbers. */
function guessNarrow(file: InputFile, sample: Sample, { body, header }: MatrixLayout, options: ReadOptions): TableId {
  const width = commonest(body.map(({ cells }) => cells.length));
  const { titles, counts, body: counted } = splitCounts(sample.rows);
  const couldBeSize =
    sample.rows[titles.length].cells.length === 2 && counts.includes(3) && counts.includes(counted.length);
  if (counts.length > 0 && !couldBeSize) return "edges";
  const ends = body.flatMap(({ cells }) => cells.slice(0, 2));
  if (ends.every((cell) => /^[a-z]$/i.test(cell))) return "edges";
  const cells = body.flatMap((row) => row.cells);
  // Between spaces, "3,4" may be the name of a cell of a grid.
  const couldBeNode = (cell: string): boolean =>
    (Number.isInteger(numberIn(cell)) && numberIn(cell) >= 0) ||
    /^[se]$/i.test(cell) ||
    (sample.dialect.separator === " " && /^\d+,\d+$/.test(cell));
  if (options.wall !== undefined || cells.some(isWallWord) || !ends.every(couldBeNode)) return "matrix";
  if (cells.every((cell) => /^[01se]$/i.test(cell))) return "matrix";
  if (options.undirected || (width > 1 && isTallerThanABoard(file, sample))) return "edges";
  if (width < 2 || (width === 2 && body.length < 4 && !header && cells.every(isNumber))) return "matrix";
  throw ambiguity(file, `${width === 2 ? "two" : "three"} bare columns of numbers`, "edges");
}

function hasGaps(body: MatrixLayout["body"]): boolean {
  return body.some(({ cells }) => cells.includes(""));
}

function isTallerThanABoard(file: InputFile, { dialect }: Sample): boolean {
  const rows = new Rows(file, dialect);
  let count = 0;
  while (count <= MAX_BOARD_SIDE && rows.next()) count++;
  return count > MAX_BOARD_SIDE;
}

function ambiguity(file: InputFile, shape: string, other: "edges" | "adjacency"): AmbiguityError {
  const matter = `${file.name} has ${shape}, which could be ${MEANINGS.matrix} or ${MEANINGS[other]}.`;
  const choices = (["matrix", other] as const).map((id) => ({ label: `It is ${MEANINGS[id]}`, options: { as: id } }));
  return new AmbiguityError(
    `${matter} Say which with --as matrix or --as ${other}.`,
    `${matter} Which is it?`,
    choices,
  );
}

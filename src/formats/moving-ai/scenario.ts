import type { Board, Point } from "../../board/board.ts";
import type { InputFile } from "../format.ts";
import { unpack } from "../io/gzip.ts";
import { Lines } from "../io/lines.ts";
import { numberIn } from "../io/numbers.ts";
import { quoted } from "../io/wording.ts";

const MAX_QUERIES = 500_000;
const COLUMNS = "bucket, map, width, height, start x, start y, goal x, goal y and length";

export interface ScenarioQuery {
  readonly start: Point;
  readonly end: Point;
  /** The published length of the shortest route. */
  readonly cost: number;
  readonly line: number;
}

/** The queries of a Moving AI `.scen` file, which may be gzipped. Throws if they were made for another size of map. */
export function readScenario(file: InputFile, board: Pick<Board, "width" | "height">): ScenarioQuery[] {
  const lines = new Lines(unpack(file));
  const queries: ScenarioQuery[] = [];
  for (let line = lines.nextFilled(); line !== null; line = lines.nextFilled()) {
    if (/^(version\b|#|\/\/)/i.test(line)) continue;
    if (queries.length === MAX_QUERIES) throw lines.error("There are more queries than the limit of 500,000.");
    queries.push(queryOn(line, lines, board));
  }
  if (queries.length === 0) throw lines.error(`There are no queries. Each is a line of ${COLUMNS}.`, null);
  return queries;
}

function queryOn(line: string, lines: Lines, board: Pick<Board, "width" | "height">): ScenarioQuery {
  // The map's name may hold spaces, so the numbers are counted from the end.
  const fields = line.split(/\s+/);
  if (fields.length < 9) throw lines.error(`${quoted(line)} is not a query. A query has nine columns: ${COLUMNS}.`);
  const [width, height, startX, startY, endX, endY, cost] = fields.slice(-7).map((field) => {
    const value = numberIn(field);
    if (!(value >= 0)) throw lines.error(`${quoted(field)} is not a number of 0 or more. The columns are ${COLUMNS}.`);
    return value;
  });
  if (width !== board.width || height !== board.height) {
    throw lines.error(
      `The query is for a map of ${width} × ${height}, but this map is ${board.width} × ${board.height}. ` +
        `Use the map that it names, ${quoted(fields.slice(1, -7).join(" "))}.`,
    );
  }
  const cellAt = (x: number, y: number): Point => {
    if (Number.isInteger(x) && Number.isInteger(y) && x < width && y < height) return { x, y };
    throw lines.error(`${x},${y} is not a cell of the map, whose last is ${width - 1},${height - 1}.`);
  };
  return { start: cellAt(startX, startY), end: cellAt(endX, endY), cost, line: lines.number };
}

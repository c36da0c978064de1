import type { Point } from "../../board/board.ts";
import { noteOf } from "../../core/errors.ts";
import type { Query } from "../../scene/scene.ts";
import type { InputFile, Note } from "../format.ts";
import { unpack } from "../io/compression.ts";
import { baseNameOf, stemOf } from "../io/file-names.ts";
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
  /** The map that it was made for. */
  readonly map: string;
}

/** The board that a scenario is tried on, with its name if it has one. */
export interface NamedBoard {
  readonly name?: string;
  readonly width: number;
  readonly height: number;
}

/** Reads a Moving AI `.scen` file. Throws if it was made for another size of map, and warns if for another name. */
export function readScenario(file: InputFile, board: NamedBoard): { queries: ScenarioQuery[]; warnings: Note[] } {
  const lines = new Lines(unpack(file));
  const queries: ScenarioQuery[] = [];
  for (let line = lines.nextFilled(); line !== null; line = lines.nextFilled()) {
    if (/^(version\b|#|\/\/)/i.test(line)) continue;
    if (queries.length === MAX_QUERIES) throw lines.error("There are more queries than the limit of 500,000.");
    queries.push(queryOn(line, lines, board));
  }
  if (queries.length === 0) throw lines.error(`There are no queries. Each is a line of ${COLUMNS}.`, null);
  const { name } = board;
  const other = name && [...new Set(queries.map(({ map }) => map))].find((map) => !isSameMap(map, name));
  if (!other) return { queries, warnings: [] };
  const matter = `${baseNameOf(file.name)} was made for ${quoted(baseNameOf(other))}, but this map is ${quoted(name)}.`;
  const message = `${matter} Its published lengths may not hold here.`;
  return { queries, warnings: [noteOf(message, { code: "other-map", facts: { named: other, map: name } })] };
}

/** As a scene holds them. */
export function queriesOf(published: readonly ScenarioQuery[], width: number): Query[] {
  return published.map(({ start, end, cost }) => ({
    start: start.y * width + start.x,
    end: end.y * width + end.x,
    cost,
  }));
}

/** Whatever their folders, letter case and extensions, and the number that a second download gets. */
function isSameMap(path: string, sceneName: string): boolean {
  const [stem, name] = [stemOf(path), sceneName].map((text) => text.toLowerCase().replace(/ ?\(\d+\)/, ""));
  return `${name}.`.startsWith(`${stem}.`);
}

function queryOn(line: string, lines: Lines, board: NamedBoard): ScenarioQuery {
  // The map's name may hold spaces, so the numbers are counted from the end.
  const fields = line.split(/\s+/);
  if (fields.length < 9) throw lines.error(`${quoted(line)} is not a query. A query has nine columns: ${COLUMNS}.`);
  const [width, height, startX, startY, endX, endY, cost] = fields.slice(-7).map((field) => {
    const value = numberIn(field);
    if (!(value >= 0)) throw lines.error(`${quoted(field)} is not a number of 0 or more. The columns are ${COLUMNS}.`);
    return value;
  });
  const map = fields.slice(1, -7).join(" ");
  if (width !== board.width || height !== board.height) {
    throw lines.error(
      `The query is for a map of ${width} × ${height}, but this map is ${board.width} × ${board.height}. ` +
        `Use the map that it names, ${quoted(map)}.`,
    );
  }
  const cellAt = (x: number, y: number): Point => {
    if (Number.isInteger(x) && Number.isInteger(y) && x < width && y < height) return { x, y };
    throw lines.error(`${x},${y} is not a cell of the map, whose last is ${width - 1},${height - 1}.`);
  };
  return { start: cellAt(startX, startY), end: cellAt(endX, endY), cost, line: lines.number, map };
}

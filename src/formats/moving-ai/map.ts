import { Board } from "../../board/board.ts";
import { checkBoardSize } from "../../board/checks.ts";
import type { BoardLayers } from "../../scene/board/layers.ts";
import { layersOf, Wall } from "../../scene/board/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Contents, InputFile, ReadOptions, TakeCompanion, Written } from "../format.ts";
import { baseNameOf, stemOf } from "../io/file-names.ts";
import { Lines } from "../io/lines.ts";
import { boardLines, textFile } from "../io/output.ts";
import { counted, quoted } from "../io/wording.ts";
import { queriesOf, readScenario } from "./scenario.ts";

const OPEN = ".GS";
const BLOCKED = "@OT";
const UNKNOWN = 255;
const WALL_OF_LETTER = Uint8Array.from({ length: 128 }, (_, code) => {
  const letter = String.fromCharCode(code).toUpperCase();
  if (OPEN.includes(letter)) return 0;
  if (letter === "W") return Wall.water;
  return BLOCKED.includes(letter) ? Wall.own : UNKNOWN;
});
const COMMENT = /^(#|\/\/)/;

export function readMovingAi(file: InputFile, options: ReadOptions, companion: TakeCompanion): Contents {
  const lines = new Lines(file, options.onProgress);
  const { width, height } = readHeader(lines);
  const walls = new Uint8Array(width * height);
  let y = 0;
  for (let row = lines.nextFilled(); row !== null; row = lines.nextFilled()) {
    if (COMMENT.test(row) && (row.length !== width || row.includes(" "))) continue;
    if (y === height) throw lines.error(`There are more rows than the ${height} that the header gives as the height.`);
    if (row.length !== width) {
      throw lines.error(`The row has ${counted(row.length, "cell")}, but the header gives a width of ${width}.`);
    }
    for (let x = 0; x < width; x++) {
      const wall = WALL_OF_LETTER[row.charCodeAt(x)] ?? UNKNOWN;
      if (wall === UNKNOWN) {
        throw lines.error(
          `${quoted(row[x])} in column ${x + 1} is no terrain. Use . G or S for open, @ O or T for blocked, W for water.`,
        );
      }
      walls[y * width + x] = wall;
    }
    y++;
  }
  if (y < height)
    throw lines.error(`The file ends after ${counted(y, "row")}, but the header gives a height of ${height}.`);

  const board = new Board(width, height, new Uint8Array(walls.length).fill(1), walls, 8);
  const scenario = companion(`${baseNameOf(file.name)}.scen`);
  const name = stemOf(file.name);
  const published = scenario && readScenario(scenario, { name, width, height });
  const queries = queriesOf(published?.queries ?? [], width);
  const notes = ["eight moves"];
  if (board.hasWater) notes.push("water (W) is a wall to a route on land, and a route that starts on it keeps to it");
  if (scenario) notes.push(`${queries.length === 1 ? "1 query" : `${queries.length} queries`} from ${scenario.name}`);
  return { scene: { world: layersOf(board), queries }, notes, warnings: published?.warnings };
}

function readHeader(lines: Lines): { width: number; height: number } {
  const size = new Map<string, number>();
  const expected = 'A Moving AI map begins with the lines "type octile", "height N", "width N" and "map".';
  for (let line = lines.nextFilled(); line?.toLowerCase() !== "map"; line = lines.nextFilled()) {
    if (line === null) throw lines.error(`The file ends before the line "map". ${expected}`);
    const side = /^(height|width)\s+(\d+)$/i.exec(line);
    if (side) size.set(side[1].toLowerCase(), Number(side[2]));
    else if (!/^type\b/i.test(line) && !COMMENT.test(line)) {
      throw lines.error(`${quoted(line)} does not belong in the header. ${expected}`);
    }
  }
  const width = size.get("width");
  const height = size.get("height");
  if (width === undefined || height === undefined) {
    throw lines.error(`The header gives no ${width === undefined ? "width" : "height"}. ${expected}`);
  }
  checkBoardSize(width, height);
  return { width, height };
}

export function writeMovingAi(board: BoardLayers, name: string, { queries }: Scene): Written {
  const { width, height, walls } = board;
  const header = ["type octile", `height ${height}`, `width ${width}`, "map"];
  const lines = boardLines(board, header, "", (node) => (walls[node] === Wall.water ? "W" : walls[node] ? "@" : "."));
  const scenario = queries.map(({ start, end, cost }) => {
    const ends = [start, end].flatMap((node) => [node % width, Math.floor(node / width)]);
    // The benchmarks sort their queries into buckets four cells of length wide.
    return [Math.floor(cost / 4), baseNameOf(name), width, height, ...ends, cost].join("\t");
  });
  const files = [textFile(name, lines)];
  if (queries.length > 0) files.push(textFile(`${name}.scen`, ["version 1", ...scenario]));
  return { files };
}

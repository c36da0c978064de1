import { encode } from "fast-png";
import { stringify } from "yaml";
import type { Board } from "../../board/board.ts";
import { InputError } from "../../core/errors.ts";
import type { Scene } from "../../scene/scene.ts";
import type { InputFile, Writing } from "../format.ts";
import { baseNameOf } from "../io/file-names.ts";
import { textFile } from "../io/output.ts";
import { boardOf, checkWholeCosts, KEEP_ALL, lossesOf } from "./losses.ts";

/** What ROS's map saver writes for a free cell. */
const FREE = 254;

export function writePng(scene: Scene, fileName: string): Writing {
  const board = boardOf(scene, "a picture");
  const data = greysOf(board);
  const depth = data instanceof Uint16Array ? 16 : 8;
  const bytes = encode({ width: board.width, height: board.height, data, depth, channels: 1 });
  return { files: [{ name: fileName, bytes }], warnings: lossesOf(scene, { moves: 4 }) };
}

export function writePgm(scene: Scene, fileName: string): Writing {
  const board = boardOf(scene, "a picture");
  return { files: [pgmOf(fileName, board, greysOf(board))], warnings: lossesOf(scene, { moves: 4 }) };
}

export function writeRosMap(scene: Scene, fileName: string): Writing {
  const board = boardOf(scene, "a robot map");
  checkWholeCosts(board, 1, "a robot map");
  const picture = pgmOf(
    `${fileName.replace(/\.ya?ml$/i, "")}.pgm`,
    board,
    board.walls.map((wall) => (wall ? 0 : FREE)),
  );
  const robot = scene.world.kind === "board" ? scene.world.robot : null;
  const settings = textFile(fileName, [
    stringify({ image: baseNameOf(picture.name), mode: "trinary", resolution: robot?.resolution ?? 1 }).trimEnd(),
    "origin: [0.0, 0.0, 0.0]",
    "negate: 0",
    "occupied_thresh: 0.65",
    "free_thresh: 0.196",
  ]);
  const warnings = lossesOf(scene, { moves: 8, resolution: true });
  warnings.push(
    robot
      ? "The origin is written as 0,0, and unknown cells as occupied."
      : "The board has no scale, so a cell is written as 1 m.",
  );
  return { files: [settings, picture], warnings };
}

/** Flat ground is white. Other costs are their own grey, at a depth where they cannot be taken for a maze's white. */
function greysOf(board: Board): Uint8Array | Uint16Array {
  const { terrain, walls } = board;
  const highest = checkWholeCosts(board, 65_535, "a picture");
  if (highest === 1) return walls.map((wall) => (wall ? 0 : 255));
  const isAll = (cost: number): boolean => terrain.every((own, node) => own === cost || walls[node]);
  if (isAll(65_535))
    throw new InputError(`Every cell costs 65535, which a picture would show as a maze's white. ${KEEP_ALL}`);
  const greys = highest > 255 || isAll(255) ? new Uint16Array(walls.length) : new Uint8Array(walls.length);
  return greys.map((_, node) => (walls[node] ? 0 : terrain[node]));
}

function pgmOf(name: string, { width, height }: Board, greys: Uint8Array | Uint16Array): InputFile {
  const isDeep = greys instanceof Uint16Array;
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n${isDeep ? 65_535 : 255}\n`);
  const bytes = new Uint8Array(header.length + greys.byteLength);
  bytes.set(header);
  const view = new DataView(bytes.buffer, header.length);
  if (isDeep) for (let node = 0; node < greys.length; node++) view.setUint16(2 * node, greys[node]);
  else bytes.set(greys, header.length);
  return { name, bytes };
}

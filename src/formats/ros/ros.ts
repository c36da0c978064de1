import { stringify } from "yaml";
import { Board } from "../../board/board.ts";
import type { BoardLayers } from "../../scene/board/layers.ts";
import { layersOf, Wall } from "../../scene/board/layers.ts";
import type { Written } from "../format.ts";
import { type Contents, FileError, type InputFile, type ReadOptions, type TakeCompanion } from "../format.ts";
import { baseNameOf } from "../io/file-names.ts";
import { textFile } from "../io/output.ts";
import { quoted } from "../io/wording.ts";
import { openImage } from "../pictures/image.ts";
import { pgmOf } from "../pictures/netpbm.ts";
import { readRosSettings } from "./settings.ts";

/** What ROS's map saver writes for a free cell. */
const FREE = 254;

/** An occupancy map of ROS's map server. Only pixels known to be free are open. */
export function readRosMap(file: InputFile, options: ReadOptions, companion: TakeCompanion): Contents {
  const { image, resolution, freeThreshold, occupiedThreshold, negate, mode } = readRosSettings(file);
  const picture = companion(image);
  if (!picture) {
    const reason = `The map's picture is missing. Add ${quoted(baseNameOf(image))}, a PGM or PNG, and open both together.`;
    throw new FileError(file.name, null, reason);
  }
  const { width, height, white, decode } = openImage(picture, options.onProgress);
  const walls = new Uint8Array(width * height);
  decode((pixel, red, green, blue, opacity) => {
    const value = (red + green + blue) / 3;
    // A raw pixel is the occupancy itself, in hundredths.
    const occupancy = mode === "raw" ? (value * 255) / white / 100 : (negate ? value : white - value) / white;
    const isFree = opacity === 1 && occupancy < freeThreshold && occupancy <= occupiedThreshold;
    walls[pixel] = isFree ? 0 : Wall.own;
  });
  const board = new Board(width, height, new Uint8Array(walls.length).fill(1), walls, 8);
  const notes = [
    `${resolution} m a cell`,
    "eight moves",
    `free where occupancy is below ${freeThreshold}, and blocked elsewhere`,
  ];
  if (negate && mode !== "raw") notes.push("negated, so dark is free");
  if (baseNameOf(picture.name) !== baseNameOf(image)) notes.push(`${picture.name} used in place of ${quoted(image)}`);
  return { scene: { world: { ...layersOf(board), robot: { resolution, radius: 0 } } }, notes };
}

export function writeRosMap(board: BoardLayers, name: string): Written {
  const greys = board.walls.map((wall) => (wall ? 0 : FREE));
  const picture = pgmOf(`${name.replace(/\.ya?ml$/i, "")}.pgm`, board, greys);
  const settings = textFile(name, [
    stringify({ image: baseNameOf(picture.name), mode: "trinary", resolution: board.robot?.resolution ?? 1 }).trimEnd(),
    "origin: [0.0, 0.0, 0.0]",
    "negate: 0",
    "occupied_thresh: 0.65",
    "free_thresh: 0.196",
  ]);
  const warning = board.robot
    ? "The origin is written as 0,0, and unknown cells as occupied."
    : "The board has no scale, so a cell is written as 1 m.";
  return { files: [settings, picture], warnings: [warning] };
}

import { Board } from "../../board/board.ts";
import { layersOf, Wall } from "../../scene/board-layers.ts";
import { sceneOf } from "../../scene/scene.ts";
import { type Contents, FileError, type InputFile, type ReadOptions, type TakeCompanion } from "../format.ts";
import { baseNameOf, stemOf } from "../io/file-names.ts";
import { quoted } from "../io/wording.ts";
import { openImage } from "../pictures/open.ts";
import { readRosSettings } from "./settings.ts";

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
  return { scene: sceneOf(stemOf(file.name), { ...layersOf(board), robot: { resolution, radius: 0 } }), notes };
}

import { Board } from "../../board/board.ts";
import { InputError } from "../../core/errors.ts";
import { layersOf, Wall } from "../../scene/board-layers.ts";
import { sceneOf } from "../../scene/scene.ts";
import type { InputFile, Reading, ReadOptions } from "../format.ts";
import { extensionOf, stemOf } from "../io/file-names.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { openImage } from "./open.ts";

/** A picture as a board: in black and white it is a maze, and otherwise the grey value is the cost. */
export function readPicture(file: InputFile, options: ReadOptions): Reading {
  const named = new NamedWalls(options);
  const word = named.words[named.values.findIndex(Number.isNaN)];
  if (word !== undefined) throw new InputError(`In a picture a wall is a grey value, not "${word}". Give a number.`);
  const { width, height, white, decode } = openImage(file, options.onProgress);
  const greys = new Uint16Array(width * height);
  let hasColour = false;
  let hasClear = false;
  decode((pixel, red, green, blue, opacity) => {
    const isGrey = red === green && green === blue;
    hasColour ||= !isGrey;
    hasClear ||= opacity < 1;
    // The weights of ITU-R BT.601, by which most programs turn colour to grey.
    const grey = isGrey ? red : 0.299 * red + 0.587 * green + 0.114 * blue;
    greys[pixel] = Math.round(grey * opacity + white * (1 - opacity));
  });

  let isMaze = true;
  for (let node = 0; isMaze && node < greys.length; node++) isMaze = greys[node] === 0 || greys[node] === white;
  // A maze's white is also its 1.
  const isInverted = isMaze && (named.hasValue(white) || named.hasValue(1));
  const ground = isMaze || white <= 255 ? new Uint8Array(greys.length) : new Float64Array(greys.length);
  const walls = new Uint8Array(greys.length);
  for (let node = 0; node < greys.length; node++) {
    const grey = greys[node];
    const isWall = isInverted ? grey === white : grey === 0 || named.hasValue(grey);
    walls[node] = isWall ? Wall.own : 0;
    ground[node] = isMaze || isWall ? 1 : grey;
  }
  const wallGreys = [...new Set([0, ...named.values])];
  const notes = [
    isMaze
      ? `a maze with ${isInverted ? "white" : "black"} walls`
      : `the grey value, up to ${white}, is the cost, and ${wallGreys.join(" and ")} ${wallGreys.length > 1 ? "are walls" : "is a wall"}`,
  ];
  if (hasColour) notes.push("colours turned to grey");
  if (hasClear) notes.push("transparent pixels seen against white");
  if (!isMaze && extensionOf(file.name) === ".pgm") notes.push("if this is a robot map, open its .yaml with it");
  return { scene: sceneOf(stemOf(file.name), layersOf(new Board(width, height, ground, walls, 4))), notes };
}

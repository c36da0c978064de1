import { Board } from "../../board/board.ts";
import { InputError, noteOf } from "../../core/errors.ts";
import { layersOf, Wall } from "../../scene/board/layers.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { extensionOf } from "../io/file-names.ts";
import { NamedWalls } from "../io/named-walls.ts";
import { openImage } from "./image.ts";
import { Dot, tonesOf } from "./maze.ts";

const TWO_TONES = "The picture is mostly two tones, but was read as costs, so a route may cross its walls.";
const MAY_BE_A_MAZE = noteOf(`${TWO_TONES} If it is a maze, give --as maze.`, {
  code: "may-be-maze",
  text: TWO_TONES,
  choices: [{ label: "Read as a maze", options: { as: "maze" } }],
});
/** By its greys alone, a much blurred maze cannot be told from hills. */
const NOT_AS_A_MAZE = { ...MAY_BE_A_MAZE, text: "not read as a maze", message: "for a maze, give --as maze" };

/** A picture as a board: in black and white or on request it is a maze, and otherwise the grey value is the cost. */
export function readPicture(file: InputFile, options: ReadOptions): Contents {
  const named = new NamedWalls(options);
  const word = named.words[named.values.findIndex(Number.isNaN)];
  if (word !== undefined) throw new InputError(`In a picture a wall is a grey value, not "${word}". Give a number.`);
  const { width, height, white, decode } = openImage(file, options.onProgress);
  const greys = new Uint16Array(width * height);
  const tally = new Int32Array(white + 1);
  const dots = { start: new Dot(width, height), end: new Dot(width, height) };
  let hasColour = false;
  let hasClear = false;
  decode((pixel, red, green, blue, opacity) => {
    const isGrey = red === green && green === blue;
    hasColour ||= !isGrey;
    hasClear ||= opacity < 1;
    // The weights of ITU-R BT.601, by which most programs turn colour to grey.
    const grey = isGrey ? red : 0.299 * red + 0.587 * green + 0.114 * blue;
    greys[pixel] = Math.round(grey * opacity + white * (1 - opacity));
    tally[greys[pixel]]++;
    if (isGrey) return;
    if (opacity * (green - Math.max(red, blue)) > white / 5) dots.start.add(pixel);
    if (opacity * (red - Math.max(green, blue)) > white / 5) dots.end.add(pixel);
  });

  const isBlackAndWhite = tally[0] + tally[white] === greys.length;
  const isMaze = isBlackAndWhite || options.as === "maze";
  const { lightestDark, areFarApart, areTwo } = tonesOf(tally);
  // A maze's white is also its 1.
  const isInverted = isMaze && (named.hasValue(white) || named.hasValue(1));
  const ground = isMaze || white <= 255 ? new Uint8Array(greys.length) : new Float64Array(greys.length);
  const walls = new Uint8Array(greys.length);
  for (let node = 0; node < greys.length; node++) {
    const grey = greys[node];
    const isWall = isMaze ? grey > lightestDark === isInverted : grey === 0 || named.hasValue(grey);
    walls[node] = isWall ? Wall.own : 0;
    ground[node] = isMaze || isWall ? 1 : grey;
  }
  const [start, end] = [dots.start, dots.end].map((dot) => (isMaze ? dot.openIn(walls) : null));

  const [dark, light] = isBlackAndWhite ? ["black", "white"] : ["dark", "light"];
  const wallGreys = [...new Set([0, ...named.values])];
  const notes = [
    isMaze
      ? `a maze with ${isInverted ? light : dark} walls`
      : `the grey value, up to ${white}, is the cost, and ${wallGreys.join(" and ")} ${wallGreys.length > 1 ? "are walls" : "is a wall"}`,
    !isMaze && areFarApart && !areTwo && NOT_AS_A_MAZE,
    start !== null && "the green dot is the start",
    end !== null && "the red dot is the end",
    hasColour && "colours turned to grey",
    hasClear && "transparent pixels seen against white",
    !isMaze && extensionOf(file.name) === ".pgm" && "if this is a robot map, open its .yaml with it",
  ].filter((note) => typeof note !== "boolean");
  const scene = { world: layersOf(new Board(width, height, ground, walls, 4)), start, end };
  return { scene, notes, warnings: areTwo && !isMaze ? [MAY_BE_A_MAZE] : [] };
}

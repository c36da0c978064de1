import { cached } from "../../../core/cached.ts";
import { type Feed, NONE } from "../../../timetable/feed.ts";
import { mix, type Rgb, rgbOf } from "../../view/palette.ts";

/** For lines that have no colour of their own. */
const SPARE = [0xf2803a, 0xc569e0, 0x25b5b0, 0xef5f8e, 0xc9a227, 0x8a93f5, 0x8fb339, 0xb98257];
/** Each colour is a layer, so past this many the nearest of a coarser palette stands in. */
const MOST_COLOURS = 64;
/** What WCAG asks of a graphic. */
const LEAST_CONTRAST = 3;
const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [1, 1, 1];

/** By line, as "#rrggbb". */
export const coloursOf = cached(({ lines }: Feed): string[] =>
  Array.from(lines.colour, (colour, line) => textOf(colour === NONE ? SPARE[line % SPARE.length] : colour)),
);

/** By line, as it is drawn on the map. */
export function laneColoursOf(feed: Feed): string[] {
  const own = coloursOf(feed);
  const coarse = (colour: string): string => hexOf(rgbOf(colour).map((part) => Math.round(3 * part) / 3) as Rgb);
  return new Set(own).size > MOST_COLOURS ? own.map(coarse) : own;
}

/** The colour, lightened or darkened no more than it takes to stand out from the background. */
export function legibleOn(background: string, colour: string): string {
  const [ground, own] = [background, colour].map(rgbOf);
  const away = rgbOf(inkOn(background));
  let share = 0;
  while (share < 1 && contrastOf(mix(own, away, share), ground) < LEAST_CONTRAST) share += 0.05;
  return hexOf(mix(own, away, share));
}

/** Black or white, whichever reads better on the colour. */
export function inkOn(colour: string): string {
  return contrastOf(rgbOf(colour), BLACK) > 1.4 * contrastOf(rgbOf(colour), WHITE) ? "#000000" : "#ffffff";
}

export function blend(one: string, other: string, share: number): string {
  return hexOf(mix(rgbOf(one), rgbOf(other), share));
}

function contrastOf(one: Rgb, other: Rgb): number {
  const [a, b] = [one, other].map((colour) => {
    const [red, green, blue] = colour.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

function hexOf(colour: Rgb): string {
  return textOf(colour.reduce((sum, part) => 256 * sum + Math.round(255 * part), 0));
}

function textOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

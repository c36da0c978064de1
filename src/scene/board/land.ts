import type { HeightBoard } from "../../board/heights/height-board.ts";
import type { Land } from "../../board/heights/land.ts";
import { type Traits, UNITS } from "../traits.ts";

/** The traits in which a board of heights differs from one of costs. */
export function landTraits({ cost, maxSlope, degrees }: Land, compile: () => HeightBoard): Partial<Traits> {
  const slopes = maxSlope === undefined ? "" : `slopes over ${maxSlope}%, `;
  const heightOf = (node: number): number => compile().land.heights[node];
  return {
    unit: UNITS[cost],
    heightOf,
    whyUnreachable: () => `${slopes}walls or gaps in the data cut the start off from the end`,
    coordinatesOf:
      degrees &&
      ((node) => {
        const { x, y } = compile().placeOf(node);
        // A map may run past the antimeridian, or count its longitudes up to 360.
        const east = degrees.west + x * degrees.across;
        return [east > 180 ? east - 360 : east, degrees.north - y * degrees.down, heightOf(node)];
      }),
  };
}

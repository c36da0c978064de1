import { noteOf } from "../core/errors.ts";
import type { World } from "../scene/scene.ts";
import type { Format } from "./catalogue.ts";
import type { Note, ReadOptions } from "./format.ts";
import { flagOf } from "./io/wording.ts";
import { KINDS } from "./kinds.ts";

/** The maps that each option is for. */
const MEANT_FOR = {
  wall: "a matrix, a maze, a picture, a raster, a tile map or a nested graph",
  undirected: "a graph",
  profile: "a street map",
  ignoreRestrictions: "a street map",
  cost: "streets or heights",
} as const;

/** A warning for each option that was given and has no bearing on this map. */
export function unheededIn(options: ReadOptions, format: Format, world: World): Note[] {
  const heeded = [...(KINDS[world.kind].heeds?.(world) ?? []), ...(format.namesWalls ? ["wall"] : [])];
  const isGiven = (value: unknown): boolean => [value ?? []].flat().some((item) => item !== false);
  return (Object.keys(MEANT_FOR) as (keyof typeof MEANT_FOR)[])
    .filter((option) => isGiven(options[option]) && !heeded.includes(option))
    .map((option) => {
      const fault = `is not used, as it is for ${MEANT_FOR[option]}.`;
      const hint = option === "cost" && format.namesCosts ? " To name what holds the costs, give --cost-from." : "";
      const details = { code: "option-not-used", facts: { option }, text: `The option ${option} ${fault}` };
      return noteOf(`${flagOf(option)} ${fault}${hint}`, details);
    });
}

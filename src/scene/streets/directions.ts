import { measured } from "../../core/measures.ts";
import type { StreetLists } from "../../graph/lists.ts";
import { type Leg, legsOf } from "../../streets/legs.ts";
import { traitsOf, type World } from "../scene.ts";

/** A leg with its length, and its time where that is known, in words. */
export type Direction = Leg & { readonly figures: string[] };

/** A route street by street. Empty unless the map's streets have names. */
export function directionsOf(world: World, path: Int32Array): Direction[] {
  const { lists, degrees } = traitsOf(world);
  if (!lists?.streets?.names || !degrees) return [];
  return legsOf(lists as StreetLists, degrees, path).map((leg) => ({
    ...leg,
    figures: figuresOf([leg]),
  }));
}

/** The length of some legs together, and their time where that is known. */
export function figuresOf(legs: readonly Leg[]): string[] {
  const total = (key: "metres" | "seconds"): number => legs.reduce((sum, leg) => sum + leg[key], 0);
  const seconds = total("seconds");
  return [measured(total("metres"), "m"), ...(Number.isNaN(seconds) ? [] : [measured(seconds, "s")])];
}

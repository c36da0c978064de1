import { measured } from "../../core/measures.ts";
import type { StreetLists } from "../../graph/lists.ts";
import { type Leg, legsOf } from "../../streets/legs.ts";
import { traitsOf, type World } from "../scene.ts";

/** A leg with its length, and its time where costs are seconds, in words. */
export type Direction = Leg & { readonly figures: string[] };

/** A route street by street. Empty unless the map's streets have names. */
export function directionsOf(world: World, path: Int32Array): Direction[] {
  const { lists, degrees, unit } = traitsOf(world);
  if (!lists?.streets?.names || !degrees) return [];
  return legsOf(lists as StreetLists, degrees, path).map((leg) => ({
    ...leg,
    figures: [measured(leg.metres, "m"), ...(unit?.symbol === "s" ? [measured(leg.cost, "s")] : [])],
  }));
}

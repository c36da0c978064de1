import { reachGeoJson } from "../../../formats/results/reach.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { stretchesFrom } from "../../../queries/stretches.ts";
import { mapOf, type Scene, traitsOf, type World } from "../../../scene/scene.ts";
import { type Band, bandsOf, limitsWithin, roundCostFrom } from "../../../streets/reach/bands.ts";
import { farthestOf, forEachWithin, type Stretches } from "../../../streets/reach/stretches.ts";

/** Coarse enough to keep up with a drag. */
const CELLS_A_SIDE = 420;
/** The first budget is about this share of the farthest cost. */
const FIRST_SHARE = 0.3;

export interface Survey {
  readonly budget: number;
  /** What it costs to come to the end of the last street that can be reached. */
  readonly farthest: number;
  /** The greatest first. */
  readonly bands: readonly Band[];
  readonly nodeCount: number;
}

let held: { readonly key: number; readonly world: World; start?: number; stretches?: Stretches } | undefined;

/** A map is sent once, and is then asked about by its key. */
export function hold(key: number, world: World): void {
  held = { key, world };
}

/** Null unless this worker holds that map. With no budget, it picks one. */
export function survey(key: number, start: number, given: number | null): Survey | null {
  if (held?.key !== key) return null;
  const { lists, degrees, unit } = traitsOf(held.world);
  const map = mapOf(held.world);
  const stretches = (held.start === start && held.stretches) || stretchesFrom(map, start, Infinity);
  Object.assign(held, { start, stretches });
  const farthest = farthestOf(stretches);
  const budget = given ?? roundCostFrom(FIRST_SHARE * farthest || 1, unit?.symbol);
  const isReached = new Uint8Array(map.nodeCount);
  forEachWithin(stretches, budget, (stretch, share) => {
    if (share === 1) isReached[stretches.head[stretch]] = 1;
  });
  const limits = limitsWithin(budget, unit?.symbol);
  const bands = bandsOf(lists as GraphLists, degrees as Float64Array, stretches, limits, CELLS_A_SIDE);
  return { budget, farthest, bands, nodeCount: isReached.reduce((sum, one) => sum + one, 0) };
}

export function writeBands(scene: Scene, start: number, budget: number): Blob {
  return new Blob([...reachGeoJson(scene, start, budget, true)]);
}

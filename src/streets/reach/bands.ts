import type { GraphLists } from "../../graph/lists.ts";
import { CostRaster } from "./cost-raster.ts";
import { outlineOf, type Polygons } from "./outline.ts";
import type { Stretches } from "./stretches.ts";

const MOST_BANDS = 6;
/** Seconds that make round minutes. Longer times go by round hours. */
const ROUND_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];
const HOUR = 3600;

/** All that lies within one limit. */
export interface Band {
  readonly limit: number;
  readonly polygons: Polygons;
}

/** The least round cost that is no less than this one, in the unit with that symbol. */
export function roundCostFrom(least: number, symbol?: string): number {
  if (symbol === "s") return ROUND_SECONDS.find((step) => step >= least) ?? HOUR * roundCostFrom(least / HOUR);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** The budget, and then the round costs below it. */
export function limitsWithin(budget: number, symbol?: string): number[] {
  const step = roundCostFrom(budget / MOST_BANDS, symbol);
  const rounds = Array.from({ length: MOST_BANDS }, (_, band) => Number(((MOST_BANDS - band) * step).toPrecision(12)));
  return [budget, ...rounds.filter((limit) => limit < budget)];
}

/** `limits` has the greatest first. The outlines are true to about one part in `side` of the area's width. */
export function bandsOf(
  lists: GraphLists,
  degrees: Float64Array,
  stretches: Stretches,
  limits: readonly number[],
  side: number,
): Band[] {
  const raster = new CostRaster(lists, degrees, stretches, limits[0], side);
  return limits.map((limit) => ({ limit, polygons: outlineOf(raster, limit) }));
}

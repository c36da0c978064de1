import type { NoiseSettings } from "../noise.ts";
import type { Land } from "./land.ts";

/** In metres. */
const CELL = 25;
const BASE = 200;

/** Noise as heights. At full roughness a hill is half as high as it is wide. */
export function hillsOfField(field: Float32Array, { roughness, featureSize }: NoiseSettings): Land {
  const span = (roughness / 200) * featureSize * CELL;
  // Quarters of a metre are exact, and short in a link.
  const heights = field.map((share) => BASE + Math.round(4 * span * share * share) / 4);
  return { heights, cellWidth: CELL, cellHeight: CELL, cost: "time" };
}

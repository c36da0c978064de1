import { createNoise2D } from "simplex-noise";
import { seededRandom } from "../core/random.ts";

export interface NoiseSettings {
  /** From 0, where every cell costs 1, to 100. */
  readonly roughness: number;
  /** About how many cells wide a hill is. */
  readonly featureSize: number;
  readonly seed: number;
}

/** What a peak costs at full roughness. */
const HIGHEST_NOISE_COST = 60;

/** Heights from 0 to 1, row by row: broad hills with a finer octave on top. */
export function noiseField(width: number, height: number, featureSize: number, seed: number): Float32Array {
  const noise = createNoise2D(seededRandom(seed));
  const field = new Float32Array(width * height);
  for (let y = 0, node = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Simplex noise is 0 at the origin whatever the seed, so the board starts away from it.
      const u = x / featureSize + 17.3;
      const v = y / featureSize + 41.9;
      field[node++] = 0.5 + 0.42 * noise(u, v) + 0.08 * noise(2.3 * u, 2.3 * v);
    }
  }
  return field;
}

/** Whole costs from heights. Valley floors stay at 1 while ridges grow, which is what makes a detour pay. */
export function costsOfField(field: Float32Array, roughness: number): Uint8Array {
  const ridge = (HIGHEST_NOISE_COST - 1) * (roughness / 100) ** 1.5;
  const costs = new Uint8Array(field.length);
  for (let node = 0; node < field.length; node++) {
    const rise = Math.min(1, Math.max(0, (field[node] - 0.2) / 0.7));
    costs[node] = 1.5 + ridge * rise * rise * Math.sqrt(rise);
  }
  return costs;
}

export function noiseTerrain(width: number, height: number, settings: NoiseSettings): Uint8Array {
  return costsOfField(noiseField(width, height, settings.featureSize, settings.seed), settings.roughness);
}

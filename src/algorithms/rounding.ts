import type { AnyMap } from "./algorithm.ts";

/** Sums of the same costs in another order may differ by about this share of their size. */
const NOISE = 1e-14;

/** Whether `offer` is really less than `known`, and not 1 + √2 + 1 beside 1 + 1 + √2. */
export function isLower(offer: number, known: number): boolean {
  return known - offer > NOISE * Math.abs(offer);
}

/**
 * The error left where negative costs cancel positive ones, which does not shrink with the sum. Without allowing for
 * it, the loop 0.3 − 0.1 − 0.2 would be a negative cycle.
 */
export function cancellationError(map: AnyMap): number {
  const { whole, cheapest } = map.costRange();
  return whole || cheapest >= 0 ? 0 : -cheapest * 100 * NOISE;
}

/** Rounds to 42 bits (Veltkamp's splitting), so that keys which differ only by noise tie. */
export function denoised(key: number): number {
  const spread = key * 2049;
  return spread < Infinity ? spread - (spread - key) : key;
}

import type { Network } from "../core/map.ts";

/** Sums of the same costs in another order may differ by about this share of their size. */
const NOISE = 1e-14;

/** Whether `offer` is really less than `known`, and not 1 + √2 + 1 beside 1 + 1 + √2. */
export function isLower(offer: number, known: number): boolean {
  return known - offer > NOISE * Math.abs(offer);
}

/** What may be left of costs that cancel, and is far too small to be a cost of this map. It is shown as 0. */
export function cancellationError(network: Network): number {
  const costs = network.negativeEdge && network.costs();
  return !costs || costs.whole ? 0 : Math.min(-costs.cheapest * 100 * NOISE, costs.finest * 1e-9);
}

/** Rounds to 42 bits (Veltkamp's splitting), so that keys which differ only by noise tie. */
export function denoised(key: number): number {
  const spread = key * 2049;
  return spread < Infinity ? spread - (spread - key) : key;
}

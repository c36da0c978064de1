import type { Network } from "../core/map.ts";

/** Sums of the same costs in another order may differ by about this share of their size. */
const NOISE = 1e-14;
/** A cost that is not whole may be off by about this share, from being written in binary. */
const IMPRECISION = 1e-15;

/** Whether `offer` is really less than `known`, and not 1 + √2 + 1 beside 1 + 1 + √2. */
export function isLower(offer: number, known: number): boolean {
  return known - offer > NOISE * Math.abs(offer);
}

// Where negative costs cancel positive ones, a sum's error does not shrink with the sum, and no one tolerance fits every
// route. So each distance carries a correction: what its additions rounded away, plus its own costs' imprecision. Then
// the loop 0.3 − 0.1 − 0.2 comes out a shade above 0, and a loop that is truly negative is so however far off it lies.

export function imprecisionOf(cost: number): number {
  return Number.isSafeInteger(cost) ? 0 : IMPRECISION * Math.abs(cost);
}

/** Exactly what `a + b` rounds away (Knuth's two-sum). */
export function roundingOf(a: number, b: number): number {
  const sum = a + b;
  const added = sum - a;
  return a - (sum - added) + (b - added) || 0;
}

/** As `isLower`, for two distances with their corrections. The offer must win by more than `margin`. */
export function isLowerCorrected(offer: number, off: number, known: number, knownOff: number, margin: number): boolean {
  return known - offer + (knownOff - off) > margin + IMPRECISION * Math.abs(off);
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

import { type Corrections, NO_NODE } from "../core/map.ts";

/** A cost that is not whole may be off by about this share, from being written in binary. */
const IMPRECISION = 1e-15;

/**
 * Where negative costs cancel positive ones, a sum's error does not shrink with the sum, and no one tolerance fits every
 * route. So each distance carries a correction: what its additions rounded away, plus its own costs' imprecision. Then
 * the loop 0.3 − 0.1 − 0.2 comes out a shade above 0, and a loop that is truly negative is so however far off it lies.
 */
export function correctionsFor(distances: Float64Array): Corrections {
  const correctionOf = new Float64Array(distances.length);
  /** The offer must win by more than `margin`. */
  function takes(entry: number, offer: number, off: number, margin: number, isNew = false): boolean {
    const wins = isNew || distances[entry] - offer + (correctionOf[entry] - off) > margin + IMPRECISION * Math.abs(off);
    if (wins) correctionOf[entry] = off;
    return wins;
  }
  return {
    takesStep(entry, from, cost, isNew) {
      const margin = imprecisionOf(cost);
      if (from === NO_NODE) return takes(entry, cost, margin, margin, isNew);
      const off = correctionOf[from] + roundingOf(distances[from], cost) + margin;
      return takes(entry, distances[from] + cost, off, margin, isNew);
    },
    takesSum(entry, first, second) {
      const one = distances[first];
      const other = distances[second];
      const off = correctionOf[first] + correctionOf[second] + roundingOf(one, other);
      return takes(entry, one + other, off, Math.min(imprecisionOf(one), imprecisionOf(other)));
    },
    lostBetween: (tail, head, cost) => correctionOf[tail] - correctionOf[head] + roundingOf(distances[tail], cost),
    isNegative: (entry) => distances[entry] + correctionOf[entry] < 0,
  };
}

function imprecisionOf(cost: number): number {
  return Number.isSafeInteger(cost) ? 0 : IMPRECISION * Math.abs(cost);
}

/** Exactly what `a + b` rounds away (Knuth's two-sum). */
function roundingOf(a: number, b: number): number {
  const sum = a + b;
  const added = sum - a;
  return a - (sum - added) + (b - added) || 0;
}

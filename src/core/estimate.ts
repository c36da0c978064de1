export const HEURISTIC_IDS = ["auto", "manhattan", "octile", "euclidean", "chebyshev", "landmarks"] as const;
export type HeuristicId = (typeof HEURISTIC_IDS)[number];

/** The length of a line that spans `across` and `down`, both 0 or more. */
export type Metric = (across: number, down: number) => number;

export const METRICS: Record<Exclude<HeuristicId, "auto" | "landmarks">, Metric> = {
  manhattan: (across, down) => across + down,
  octile: (across, down) => Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down),
  euclidean: (across, down) => Math.sqrt(across * across + down * down),
  chebyshev: (across, down) => Math.max(across, down),
};

export function isMetric(heuristic: HeuristicId): heuristic is keyof typeof METRICS {
  return heuristic in METRICS;
}

/** A guess at what is left to pay: the gap between two nodes, times a rate. */
export interface Estimate {
  gap(node: number, end: number): number;
  /** The least that the map charges for a unit of length, so that cheap edges cannot make the guess overshoot. */
  readonly rate: number;
  /** The most that the guess can fall in one step, over what that step costs. Up to 1, it never overshoots. */
  readonly overshoot: number;
  /** Whether whole costs give whole guesses. */
  readonly whole: boolean;
  /** The nodes that it measures from, if any. */
  readonly landmarks?: readonly number[];
  /** Set where the guesses are someone's own table, of which nothing is known until it is checked. */
  readonly given?: {
    /** Whether no guess falls by more than a step costs. */
    isConsistent(): boolean;
    /** Why the guesses may overshoot for that end, or null if none does. */
    doubt(end?: number): string | null;
  };
}

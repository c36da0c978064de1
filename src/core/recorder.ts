export interface Counts {
  inserts: number;
  extractions: number;
  decreaseKeys: number;
  comparisons: number;
  /** Cells that a jump passed over without queueing them. */
  scanned: number;
}

export function zeroCounts(): Counts {
  return { inserts: 0, extractions: 0, decreaseKeys: 0, comparisons: 0, scanned: 0 };
}

/** Where a search writes its events, if anyone is watching. */
export interface Recorder {
  /** Whether `keep` events are wanted. */
  readonly detailed: boolean;
  /** The search and its queues add to these as they go. */
  readonly counts: Counts;
  /** `kind` is an `Event`, plus `BACKWARD` where that applies. */
  record(kind: number, node: number, other: number, value: number, key?: number): void;
}

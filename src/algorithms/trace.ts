/** What can happen in a search. Each comment gives the meaning of an event's node, other node and value. */
export const Event = {
  /** `node` is first reached, from `other` (NO_NODE for a source), at distance `value`. */
  reach: 0,
  /** `node` gets the lower distance `value`, from `other`. */
  lower: 1,
  /** `node` leaves the queue at distance `value`, with parent `other`. */
  settle: 2,
  /** `other` offers `node` the distance `value`, which is not taken. Only in a detailed trace. */
  keep: 3,
  /** `other` offers `node` the lower distance `value`, too late: it is settled. */
  miss: 4,
  /** The two directions meet at `node`, making a route of cost `value`, the best so far. */
  meet: 5,
  /** Round `value` over the edges begins, counted from 1. */
  round: 6,
  /** `node` becomes the intermediate node of the all-pairs matrix. */
  pivot: 7,
  /** The matrix entry from `other` to `node` becomes `value`: by an edge before any pivot, then through the pivot. */
  improve: 8,
  /** The route's shortcut from `other` to `node` is replaced by its two halves, which join at node `value`. */
  unpack: 9,
} as const;

export type EventKind = (typeof Event)[keyof typeof Event];

/** Added to the kind of an event in the search that runs from the end. */
export const BACKWARD = 16;

/** The log of one search, in columns of equal length. Plain data, so that a worker can hand it over. */
export interface Trace {
  readonly kind: Uint8Array;
  readonly node: Int32Array;
  readonly other: Int32Array;
  readonly value: Float64Array;
  /** What the queue orders the node by, at reach, lower and settle. Null where that is just `value`. */
  readonly key: Float64Array | null;
  /** The queue's comparisons up to and including each event. Null unless the trace is detailed. */
  readonly comparisons: Uint32Array | null;
  /** Whether every edge looked at is an event, which is so only on maps small enough to read. */
  readonly detailed: boolean;
}

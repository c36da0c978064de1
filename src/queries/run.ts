import type { AlgorithmId, QueueId } from "../algorithms/options.ts";
import type { Trace } from "../algorithms/trace.ts";
import type { Leg } from "../core/legs.ts";
import type { Outcome } from "../core/outcome.ts";
import type { Counts } from "../core/recorder.ts";

/** One recorded search. Plain data, so that a worker can hand it over. */
export interface Run {
  readonly algorithm: AlgorithmId;
  /** The queue that was really used, or null for an algorithm with no choice of queue. */
  readonly queue: Exclude<QueueId, "auto"> | null;
  readonly outcome: Outcome;
  /** Why the route may not be the cheapest, or null where it is promised to be. */
  readonly doubt: string | null;
  /** Set where it aimed by a graph's given estimates. */
  readonly givenEstimates?: "consistent" | "inconsistent";
  /** Of a route that was to be smoothed. */
  readonly waypoints?: Int32Array;
  /** Of a route by the clock. It has the fewest rides that are as quick, so it may leave the search's tree. */
  readonly legs?: readonly Leg[];
  readonly trace: Trace;
  readonly counts: Counts;
  /** Those of the estimate, if it has any. */
  readonly landmarks?: readonly number[];
  /** Set where the trace has several nodes for one place. The last nodes are copies, of these in turn. A route has none. */
  readonly copies?: Int32Array;
  /** V and E of the bounds. E counts each direction in which an edge can be travelled. */
  readonly size: { readonly nodes: number; readonly edges: number };
}

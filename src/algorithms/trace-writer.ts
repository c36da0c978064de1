import { resized } from "../core/columns.ts";
import { InputError } from "../core/errors.ts";
import type { OnProgress } from "../core/progress.ts";
import { type Counts, type Recorder, zeroCounts } from "../core/recorder.ts";
import type { Trace } from "./trace.ts";

/** A trace may hold this many events, or four a node if that is more. Only Bellman–Ford comes near. */
const MAX_EVENTS = 2 ** 24;
const EVENTS_A_REPORT = 2 ** 18;

/** Gathers events into the columns of a `Trace`. */
export class TraceWriter implements Recorder {
  readonly detailed: boolean;
  readonly counts: Counts = zeroCounts();
  length = 0;
  private readonly limit: number;
  private readonly report: () => void;
  private kind: Uint8Array;
  private node: Int32Array;
  private other: Int32Array;
  private value: Float64Array;
  private key: Float64Array | null = null;
  private comparisons: Uint32Array | null;

  constructor(nodeCount: number, detailed: boolean, onProgress?: OnProgress) {
    // Enough for most searches that settle every node. Pages that are never written take no memory.
    const capacity = 3 * nodeCount + 64;
    this.detailed = detailed;
    // Settling every node takes two events for each.
    this.report = () => onProgress?.(Math.min(1, this.length / (2 * nodeCount)));
    this.limit = Math.max(MAX_EVENTS, 4 * nodeCount);
    this.kind = new Uint8Array(capacity);
    this.node = new Int32Array(capacity);
    this.other = new Int32Array(capacity);
    this.value = new Float64Array(capacity);
    this.comparisons = detailed ? new Uint32Array(capacity) : null;
  }

  record(kind: number, node: number, other: number, value: number, key: number = value): void {
    const at = this.length++;
    if (at === this.kind.length) this.grow();
    if (this.length % EVENTS_A_REPORT === 0) this.report();
    this.kind[at] = kind;
    this.node[at] = node;
    this.other[at] = other;
    this.value[at] = value;
    // The keys get a column only once one differs from its value.
    if (key !== value) this.key ??= resized(this.value.subarray(0, at), this.value.length);
    if (this.key !== null) this.key[at] = key;
    if (this.comparisons !== null) this.comparisons[at] = this.counts.comparisons;
  }

  finish(): Trace {
    const { length } = this;
    // Copying frees the unused room, but for a moment needs the used part twice.
    const cut = length < this.kind.length / 4 ? "slice" : "subarray";
    return {
      kind: this.kind[cut](0, length),
      node: this.node[cut](0, length),
      other: this.other[cut](0, length),
      value: this.value[cut](0, length),
      key: this.key?.[cut](0, length) ?? null,
      comparisons: this.comparisons?.[cut](0, length) ?? null,
      detailed: this.detailed,
    };
  }

  private grow(): void {
    if (this.kind.length >= this.limit) {
      const limit = this.limit.toLocaleString("en-GB");
      throw new InputError(`This search takes over ${limit} steps, too many to record. Use Dijkstra or a smaller map.`);
    }
    const capacity = Math.min(2 * this.kind.length, this.limit);
    this.kind = resized(this.kind, capacity);
    this.node = resized(this.node, capacity);
    this.other = resized(this.other, capacity);
    this.value = resized(this.value, capacity);
    this.key &&= resized(this.key, capacity);
    this.comparisons &&= resized(this.comparisons, capacity);
  }
}

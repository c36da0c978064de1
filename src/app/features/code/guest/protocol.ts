export const MAX_MEMORY_BYTES = 512 * 2 ** 20;
export const MAX_CALLS = 3_000_000;
export const MAX_LINES = 50_000;
export const MAX_CHARACTERS = 2_000_000;
export const LONGEST_LINE = 2000;

/** A map as a program meets it. The arcs out of node n are those from `firstArc[n]` up to `firstArc[n + 1]`. */
export interface ProgramGraph {
  /** Distinct. A program knows a node only by this. */
  readonly names: readonly string[];
  readonly firstArc: Int32Array;
  readonly head: Int32Array;
  readonly weight: Float64Array;
  readonly estimates: Float64Array;
  readonly start: number;
  readonly goal: number;
}

export interface Task {
  readonly source: string;
  readonly graph: ProgramGraph;
  readonly seconds: number;
}

export const LIMITS = ["time", "memory", "output", "calls"] as const;
export type Limit = (typeof LIMITS)[number];

/** `line` counts from 1, and is null where the program's text is not to blame or the place is unknown. */
export type Ending =
  | { readonly kind: "route"; readonly route: Int32Array }
  | { readonly kind: "none" }
  | { readonly kind: "error"; readonly text: string; readonly line: number | null }
  | { readonly kind: "stopped"; readonly limit: Limit; readonly line: number | null };

/** All that one run did. */
export interface Report {
  /** The node of each call of `neighbours`. */
  readonly calls: Int32Array;
  /** Each line that was printed, with the number of calls made before it. */
  readonly printed: readonly { readonly text: string; readonly after: number }[];
  readonly ending: Ending;
  /** Set where the interpreter is not fit to run anything more. */
  readonly spent: boolean;
}

/** An interpreter's own files, by name. The page fetches them, as the guest cannot. */
export type Files = Readonly<Record<string, ArrayBuffer>>;

/** What a search found, in node numbers. A path holds both ends and only real edges. */
export type Outcome =
  | { readonly status: "found"; readonly cost: number; readonly path: Int32Array; readonly settled: number }
  | { readonly status: "unreachable"; readonly settled: number }
  /** It settled as many nodes as it may, or met as many as there may be. */
  | { readonly status: "limit"; readonly settled: number }
  /** Each node has an edge to the next, and the last repeats the first. */
  | { readonly status: "negative-cycle"; readonly cycle: Int32Array }
  /** The search was given no end, and went as far as it could. */
  | { readonly status: "explored"; readonly settled: number };

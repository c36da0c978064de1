import type { QueueId } from "../options.ts";

/** What the page tells of each queue. `bound` is what Dijkstra's algorithm costs with it, where C is the dearest edge. */
export const QUEUE_DESCRIPTIONS: Record<QueueId, { readonly name: string; readonly bound: string }> = {
  auto: { name: "Automatic", bound: "O((V + E) log V)" },
  scan: { name: "Plain scan", bound: "O(V²)" },
  binary: { name: "Binary heap", bound: "O((V + E) log V)" },
  pairing: { name: "Pairing heap", bound: "O((V + E) log V)" },
  fibonacci: { name: "Fibonacci heap", bound: "O(E + V log V)" },
  buckets: { name: "Buckets", bound: "O(E + V·C)" },
};

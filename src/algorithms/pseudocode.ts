import type { PseudocodeLine } from "./algorithm.ts";
import { Event } from "./trace.ts";

/** What becomes of an offer to v. */
export const OFFER_LINES: readonly PseudocodeLine[] = [
  { text: "    if v is new: queue it at offer", events: [Event.reach] },
  { text: "    else if offer ≥ distance[v]: keep v", events: [Event.keep] },
  { text: "    else if v is settled: too late", events: [Event.miss] },
  { text: "    else: lower v to offer", events: [Event.lower] },
];

const EACH_EDGE = ["  for each edge from u to v:", "    offer = distance[u] + cost"];

/** The shared loop, given which node it settles and how it comes to its offers. */
export function bestFirstLines(choice: string, offers: readonly string[] = EACH_EDGE): PseudocodeLine[] {
  return [
    { text: "queue the start at distance 0", role: "start", events: [Event.reach] },
    { text: "while the queue is not empty:" },
    { text: `  settle u, ${choice}`, events: [Event.settle] },
    { text: "  if u is the end: stop", role: "stop" },
    ...offers.map((text) => ({ text })),
    ...OFFER_LINES,
  ];
}

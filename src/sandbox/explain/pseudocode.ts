import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import type { AlgorithmId } from "../../algorithms/options.ts";
import { BACKWARD, Event, type EventKind } from "../../algorithms/trace.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Moment } from "../playback.ts";
import type { Recording } from "../recording.ts";

const TRACE_BACK = "follow “from” back to read the route";

/** The algorithm's own lines, and then the trace back. */
export function pseudocodeOf(algorithm: AlgorithmId): string[] {
  return [...ALGORITHMS[algorithm].pseudocode.map(({ text }) => text), TRACE_BACK];
}

/** The current line of `pseudocodeOf`, or -1 where none is running. */
export function lineAt({ algorithm, trace, outcome, searchEvents }: Recording, { events, traced }: Moment): number {
  const { pseudocode } = ALGORITHMS[algorithm];
  const lineWith = (words: string): number => pseudocode.findIndex(({ text }) => text.includes(words));
  if (traced > 0 && outcome.status === "found") return pseudocode.length;
  if (traced > 0) return outcome.status === "negative-cycle" ? lineWith("negative cycle") : -1;
  if (events === 0) return -1;

  const event = events - 1;
  const kind = (trace.kind[event] & ~BACKWARD) as EventKind;
  const firstPivot = algorithm === "floyd-warshall" ? trace.kind.indexOf(Event.pivot) : null;
  if (kind === Event.improve && firstPivot !== null && event < firstPivot) return 0;
  if (kind === Event.reach && trace.other[event] === NO_NODE && firstPivot === null) return lineWith("start");
  const stops = kind === Event.settle && events === searchEvents && outcome.status === "found" && firstPivot === null;
  if (stops) return lineWith("stop");
  return pseudocode.findIndex((line) => line.events?.includes(kind));
}

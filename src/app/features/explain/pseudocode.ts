import type { PseudocodeLine } from "../../../algorithms/algorithm.ts";
import { descriptionOf } from "../../../algorithms/catalogue.ts";
import type { AlgorithmId } from "../../../algorithms/options.ts";
import { Event } from "../../../algorithms/trace.ts";
import { beginsTurn, kindAt, type Recording } from "../../search/recording.ts";
import type { Moment } from "../../state/playback.ts";

const TRACE_BACK = "follow “from” back to read the route";

/** The algorithm's own lines, and then the trace back. */
export function pseudocodeOf(algorithm: AlgorithmId): string[] {
  return [...descriptionOf(algorithm).pseudocode.map(({ text }) => text), TRACE_BACK];
}

/** The current line of `pseudocodeOf`, or -1 where none is running. */
export function lineAt({ algorithm, trace, outcome, searchEvents }: Recording, { events, traced }: Moment): number {
  const { pseudocode } = descriptionOf(algorithm);
  const lineFor = (role: PseudocodeLine["role"]): number => pseudocode.findIndex((line) => line.role === role);
  if (traced > 0 && outcome.status === "found") return pseudocode.length;
  if (traced > 0) return outcome.status === "negative-cycle" ? lineFor("negative-cycle") : -1;
  if (events === 0) return -1;

  const kind = kindAt(trace, events - 1);
  const stops = kind === Event.settle && events === searchEvents && outcome.status === "found";
  if (stops && lineFor("stop") >= 0) return lineFor("stop");
  const isLooping = trace.kind.subarray(0, events).some(beginsTurn);
  return pseudocode.findIndex((line) => line.events?.includes(kind) && !(isLooping && line.role === "start"));
}

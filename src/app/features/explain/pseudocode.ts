import type { PseudocodeLine } from "../../../algorithms/algorithm.ts";
import { descriptionOf } from "../../../algorithms/catalogue.ts";
import type { AlgorithmId } from "../../../algorithms/options.ts";
import { Event } from "../../../algorithms/trace.ts";
import { STYLES } from "../../search/algorithm-styles.ts";
import { beginsTurn, kindAt, type Recording } from "../../search/recording.ts";
import type { Moment } from "../../state/playback.ts";

const TRACE_BACK = "follow “from” back to read the route";
const REOPEN = "    else if v is settled: reopen it";

/** The algorithm's own lines, and then the trace back. With given estimates, no offer comes too late for A*. */
export function pseudocodeOf(algorithm: AlgorithmId, hasGivenEstimates = false): string[] {
  const reopens = hasGivenEstimates && STYLES[algorithm].method === "estimated";
  const lines = descriptionOf(algorithm).pseudocode;
  return [...lines.map(({ text, events }) => (reopens && events?.includes(Event.miss) ? REOPEN : text)), TRACE_BACK];
}

/** The current line of `pseudocodeOf`, or -1 where none is running. */
export function lineAt(recording: Recording, { events, traced }: Moment): number {
  const { algorithm, trace, outcome, searchEvents } = recording;
  const { pseudocode } = descriptionOf(algorithm);
  const lineFor = (role: PseudocodeLine["role"]): number => pseudocode.findIndex((line) => line.role === role);
  if (traced > 0 && outcome.status === "found") return pseudocode.length;
  if (traced > 0) return outcome.status === "negative-cycle" ? lineFor("negative-cycle") : -1;
  if (events === 0) return -1;

  const kind = isReopening(recording, events - 1) ? Event.miss : kindAt(trace, events - 1);
  const stops = kind === Event.settle && events === searchEvents && outcome.status === "found";
  if (stops && lineFor("stop") >= 0) return lineFor("stop");
  const isLooping = trace.kind.subarray(0, events).some(beginsTurn);
  return pseudocode.findIndex((line) => line.events?.includes(kind) && !(isLooping && line.role === "start"));
}

function isReopening({ trace: { kind }, earlier }: Recording, event: number): boolean {
  return kind[event] === Event.lower && kind[earlier[event]] === Event.settle;
}

import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import { BACKWARD, Event, type EventKind, type Trace } from "../../algorithms/trace.ts";
import type { Reached } from "../../board/item.ts";
import type { Run } from "../../queries/run.ts";
import { STYLES } from "./algorithm-styles.ts";

/** The four numbers that `Recording.marks` holds for each node. */
export const Mark = { reachedAt: 0, settledAt: 1, distance: 2, backward: 3 } as const;

/** The time of something that does not happen. Finite, because shaders compare with it. */
export const NEVER = 1e30;

/** A key may have been rounded by this share of its size, so that equal routes tie. */
const KEY_ROUNDING = 1e-12;

/**
 * A run with indexes into its trace, so that the state at any moment is looked up and never replayed. A moment is the
 * number of events that have happened: event i shows from moment i + 1 on.
 */
export interface Recording extends Run {
  /** Laid out as a texture. Where an algorithm settles nothing, a node counts as settled from its last lowering. */
  readonly marks: Float32Array;
  /** For each node, the last event that reached, lowered or settled it, or -1. */
  readonly latest: Int32Array;
  /** For each such event, the one before it on the same node, or -1. */
  readonly earlier: Int32Array;
  /** The events of the search itself. Those after it unpack shortcuts. */
  readonly searchEvents: number;
  /** The range of the distances in `marks`. */
  readonly nearest: number;
  readonly farthest: number;
  /** Set for someone's own program, of which only the calls of `neighbours` are known. */
  readonly own?: OwnOutcome;
}

/** How a program did, in words. */
export interface OwnOutcome {
  /** For the status line. */
  readonly summary: string;
  readonly verdict: string;
  readonly isRight: boolean;
}

export const OWN_NAME = "Your code";

export function searchNameOf({ own, algorithm }: Recording): string {
  return own ? OWN_NAME : ALGORITHMS[algorithm].name;
}

export function indexRun(run: Run): Recording {
  const { kind, node, value } = run.trace;
  const marks = new Float32Array(4 * run.size.nodes).fill(NEVER);
  const latest = new Int32Array(run.size.nodes).fill(-1);
  const earlier = new Int32Array(kind.length);
  const settles = kind.includes(Event.settle);
  let searchEvents = 0;
  let nearest = 0;
  let farthest = 0;
  for (; searchEvents < kind.length && kind[searchEvents] !== Event.unpack; searchEvents++) {
    const event = searchEvents;
    const what = kindAt(run.trace, event);
    if (what > Event.settle) continue;
    earlier[event] = latest[node[event]];
    latest[node[event]] = event;

    const mark = 4 * node[event];
    if (earlier[event] < 0) marks[mark + Mark.reachedAt] = event + 1;
    if (settles && marks[mark + Mark.settledAt] <= event) continue;
    marks[mark + Mark.distance] = value[event];
    marks[mark + Mark.backward] = kind[event] & BACKWARD ? 1 : 0;
    if (settles && what !== Event.settle) continue;
    marks[mark + Mark.settledAt] = event + 1;
    nearest = Math.min(nearest, value[event]);
    farthest = Math.max(farthest, value[event]);
  }
  return { ...run, marks, latest, earlier, searchEvents, nearest, farthest };
}

/** Whichever way the search runs. */
export function kindAt(trace: Trace, event: number): EventKind {
  return (trace.kind[event] & ~BACKWARD) as EventKind;
}

/** Whether an event of this kind begins a turn of the algorithm's outer loop. */
export function beginsTurn(kind: number): boolean {
  return (kind & ~BACKWARD) === Event.settle || kind === Event.round || kind === Event.pivot;
}

/** 0 for the search from the start. */
export type Direction = 0 | typeof BACKWARD;

/** The last event before `moment` that reached, lowered or settled the node in that direction, or -1. */
function lastEventOf(recording: Recording, node: number, moment: number, direction: Direction): number {
  const { latest, earlier, trace } = recording;
  let event = latest[node] ?? -1;
  while (event >= 0 && (event >= moment || (trace.kind[event] & BACKWARD) !== direction)) event = earlier[event];
  return event;
}

/** The direction whose numbers are shown for a node: the one that has settled it, or else has reached it. */
export function directionAt(recording: Recording, node: number, moment: number): Direction {
  const forward = reachedAt(recording, node, moment, 0);
  const backward = reachedAt(recording, node, moment, BACKWARD);
  return backward && (!forward || (backward.settled && !forward.settled)) ? BACKWARD : 0;
}

/** What the search knows of a node at a moment, or null if it has not come to it. */
export function reachedAt(
  recording: Recording,
  node: number,
  moment: number,
  direction: Direction = directionAt(recording, node, moment),
): Reached | null {
  const event = lastEventOf(recording, node, moment, direction);
  if (event < 0) return null;
  const { kind, other, value } = recording.trace;
  const settled = kind[event] === Event.settle + direction;
  return { distance: value[event], parent: other[event], settled, estimate: estimateAt(recording, event) };
}

/** Of the nodes that stand for one place, that which the search came to for least. A copy stands for itself. */
export function standInFor({ copies, marks, size }: Recording, place: number): number {
  let best = place;
  for (let at = copies?.indexOf(place) ?? -1; copies && at >= 0; at = copies.indexOf(place, at + 1)) {
    const copy = size.nodes - copies.length + at;
    if (marks[4 * copy + Mark.distance] < marks[4 * best + Mark.distance]) best = copy;
  }
  return best;
}

export function isCopy({ copies, size }: Recording, node: number): boolean {
  return node >= size.nodes - (copies?.length ?? 0);
}

/** Null for a node that the search has not come to. */
export function stateOf(
  search: { recording: Recording; moment: number } | null,
  node: number,
): "settled" | "frontier" | null {
  if (!search) return null;
  const { marks } = search.recording;
  if (marks[4 * node + Mark.settledAt] <= search.moment) return "settled";
  return marks[4 * node + Mark.reachedAt] <= search.moment ? "frontier" : null;
}

/** The part of an event's key that is not distance. */
function estimateAt({ algorithm, trace: { key, value } }: Recording, event: number): number | null {
  const { method } = STYLES[algorithm];
  const whole = (key ?? value)[event];
  if (method !== "estimated") return method === "greedy" ? whole : null;
  const estimate = whole - value[event];
  return Math.abs(estimate) > KEY_ROUNDING * Math.abs(whole) ? estimate : 0;
}

/** The node, its parent, and so on to the source. On a negative cycle it ends where it first repeats. */
export function chainAt(recording: Recording, node: number, moment: number, longest = Infinity): number[] {
  const direction = directionAt(recording, node, moment);
  const chain = new Set<number>();
  for (let link = node; link >= 0 && chain.size < longest; ) {
    if (chain.has(link)) return [...chain, link];
    const reached = reachedAt(recording, link, moment, direction);
    if (!reached) break;
    chain.add(link);
    link = reached.parent;
  }
  return [...chain];
}

/** The route, or the negative cycle, that the run ends by drawing. */
export function lineOf({ outcome }: Recording): Int32Array {
  if (outcome.status === "found") return outcome.path;
  return outcome.status === "negative-cycle" ? outcome.cycle : new Int32Array();
}

/** The place on the route, or the cycle, that the trace back from its end has come to. */
export function tracedTo(recording: Recording, traced: number): number {
  const steps = lineOf(recording).length - 1;
  return steps - Math.max(traced > 0 ? Math.min(1, steps) : 0, Math.round(traced * steps));
}

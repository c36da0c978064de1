import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import { Event } from "../../../algorithms/trace.ts";
import { InputError } from "../../../core/errors.ts";
import { mapOf, traitsOf, type World } from "../../../scene/scene.ts";
import { STYLES } from "../../search/algorithm-styles.ts";
import { kindAt, type Recording, standInFor } from "../../search/recording.ts";
import { Formatter } from "../../state/formatter.ts";
import type { Answer } from "../../state/search.ts";

export const MILESTONES = { reached: Event.reach, lowered: Event.lower, settled: Event.settle } as const;
export type Milestone = keyof typeof MILESTONES;

export interface Stop {
  /** Where the playhead is to go. Null if the thing never happens. */
  readonly step: number | null;
  readonly text: string;
}

/** By its name, which for a cell is "x,y". */
export function nodeCalled(world: World, text: string): number {
  if (!traitsOf(world).axes) return mapOf(world).nodeOf(text);
  const [, x, y] = /^\(?\s*(\d+)\s*[,\s]\s*(\d+)\s*\)?$/.exec(text) ?? [];
  if (x === undefined) throw new InputError("Give the cell's column and row, as in 3,4.");
  return mapOf(world).nodeOf({ x: Number(x), y: Number(y) });
}

/** The next time after step `from` that this happens to the node, or else the first. */
export function stopAt({ scene }: Answer, recording: Recording, node: number, what: Milestone, from: number): Stop {
  const name = new Formatter(scene.world).name(node);
  const stepsAt = (milestone: Milestone): number[] =>
    stepsOf(recording, scene.start, standInFor(recording, node), milestone);
  const steps = stepsAt(what);
  if (steps.length === 0) {
    const why = stepsAt("reached").length === 0 ? "the search ends without coming to it" : whyNever(recording, what);
    return { step: null, text: `${name} is never ${what}: ${why}.` };
  }
  const step = steps.find((later) => later > from) ?? steps[0];
  const count = steps.length > 1 ? ` (${steps.indexOf(step) + 1} of ${steps.length} times)` : "";
  return { step, text: `${name} ${step > from ? "is" : "was"} ${what} at step ${step}${count}.` };
}

function whyNever({ algorithm }: Recording, what: Milestone): string {
  if (what === "lowered") return "it keeps the first distance that it gets";
  if (STYLES[algorithm].method === "rounds") return `${ALGORITHMS[algorithm].name} settles nothing as it goes`;
  return "the search ends while it still waits";
}

function stepsOf({ trace, searchEvents }: Recording, start: number | null, node: number, what: Milestone): number[] {
  const steps: number[] = [];
  // In a matrix, a node's distance is its entry in the start's row.
  let entries = 0;
  for (let event = 0; event < searchEvents; event++) {
    if (trace.node[event] !== node) continue;
    let kind = kindAt(trace, event);
    if (kind === Event.improve && trace.other[event] === start) kind = entries++ > 0 ? Event.lower : Event.reach;
    else if (kind === Event.reach && entries > 0) continue;
    if (kind === MILESTONES[what]) steps.push(event + 1);
  }
  return steps;
}

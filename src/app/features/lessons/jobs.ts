import * as v from "valibot";
import { dijkstra } from "../../../algorithms/dijkstra.ts";
import type { QueueId } from "../../../algorithms/options.ts";
import { NO_NODE } from "../../../core/map.ts";
import { type Counts, zeroCounts } from "../../../core/recorder.ts";
import { packPrefaced, unpackPrefaced } from "../../../formats/saved/prefaced-scene.ts";
import { acceptedProblem } from "../../../queries/refusal.ts";
import { mapOf, type Scene } from "../../../scene/scene.ts";
import { optionsFor } from "../../search/solve.ts";
import { LONGEST, type OwnLesson } from "./own-words.ts";

export interface QueueTiming {
  readonly queue: QueueId;
  readonly counts: Counts;
  /** For one search, in the quickest round. */
  readonly milliseconds: number;
}

export const QUEUES_COMPARED = ["scan", "binary", "pairing", "fibonacci"] as const;
const ROUNDS = 4;
/** Browsers blur their clocks, so a quick search is repeated until this much time has passed. */
const SHORTEST_ROUND_MILLISECONDS = 20;

/** Dijkstra on the scene with each queue: counted once, then timed with nothing recorded. It must have a start. */
export function timeQueues(scene: Scene): QueueTiming[] {
  const [start, end] = [scene.start ?? NO_NODE, scene.toEveryNode ? NO_NODE : (scene.end ?? NO_NODE)];
  const rows = QUEUES_COMPARED.map((queue) => {
    const solve = dijkstra.prepare(acceptedProblem(mapOf(scene.world), { ...optionsFor(scene, "dijkstra"), queue }));
    const counts = zeroCounts();
    solve(start, end, { detailed: false, counts, record: () => {} });
    return { queue, counts, search: (): unknown => solve(start, end), milliseconds: Infinity };
  });
  // The queues take turns, so that a busy moment does not count against one alone.
  for (let round = 0; round < ROUNDS; round++) {
    for (const row of rows) row.milliseconds = Math.min(row.milliseconds, millisecondsFor(row.search));
  }
  return rows.map(({ queue, counts, milliseconds }) => ({ queue, counts, milliseconds }));
}

function millisecondsFor(search: () => unknown): number {
  const began = performance.now();
  let searches = 0;
  for (; performance.now() - began < SHORTEST_ROUND_MILLISECONDS || searches === 0; searches++) search();
  return (performance.now() - began) / searches;
}

const textOf = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

const SavedLesson = v.object({
  title: textOf(LONGEST.title),
  text: textOf(LONGEST.text),
  question: textOf(LONGEST.question),
  answer: textOf(LONGEST.answer),
  step: v.nullable(v.union([v.literal("end"), v.pipe(v.number(), v.integer(), v.minValue(0))])),
});

export function packLesson(lesson: OwnLesson, scene: Scene): string {
  return packPrefaced(lesson, scene);
}

export function unpackLesson(text: string): Promise<{ preface: OwnLesson; scene: Scene }> {
  return unpackPrefaced(text, SavedLesson);
}

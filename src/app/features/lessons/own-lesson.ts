import { InputError } from "../../../core/errors.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { beginVisit, visitOf } from "../../state/visit.ts";
import { jobsOf } from "../../state/worker-queue.ts";
import type * as Jobs from "./jobs.ts";
import type { OwnLesson, Words } from "./own-words.ts";

/** Begins the name of a lesson that carries its own words and scene. */
export const OWN = "own-";
/** In characters. No browser need take a longer address. */
const LONGEST_LINK = 2_000_000;

export interface ShownOwnLesson {
  readonly lesson: OwnLesson;
  /** As the lesson gave it, whatever has been done to it since. */
  readonly scene: Scene;
  readonly link: string;
}

export function shownOwnLesson(sandbox: Sandbox): ShownOwnLesson | undefined {
  return (visitOf(sandbox) as { readonly own?: ShownOwnLesson } | undefined)?.own;
}

/** For these words with the scene on show, and its search as it stands. Undefined if a later job took its place. */
export async function ownLessonLink(
  { scene, document, search, workers }: Sandbox,
  words: Words,
): Promise<string | undefined> {
  const { finished, playing, step } = search.playback;
  const stop = finished.value || playing.value ? "end" : step.value;
  const lesson: OwnLesson = { ...words, step: document.searching.value ? stop : null };
  const packed = await workers.writing.run("Making the link", (jobs) =>
    jobsOf<typeof Jobs>(jobs, "lessons").packLesson(lesson, scene),
  );
  if (packed && packed.length > LONGEST_LINK) throw new InputError("This map is too large to travel in a link.");
  return packed && `#lesson=${OWN}${packed}`;
}

export async function openOwnLesson(sandbox: Sandbox, name: string): Promise<void> {
  const read = await sandbox.workers.maps.run("Opening the lesson", (jobs) =>
    jobsOf<typeof Jobs>(jobs, "lessons").unpackLesson(name.slice(OWN.length)),
  );
  if (read) showOwnLesson(sandbox, { lesson: read.preface, scene: read.scene, link: `#lesson=${name}` });
}

export function showOwnLesson(sandbox: Sandbox, own: ShownOwnLesson): void {
  const { step } = own.lesson;
  beginVisit(sandbox, own.link, own.scene, undefined, { own, carried: own.scene });
  if (step !== null) sandbox.solve();
  if (typeof step === "number") sandbox.search.playback.seek(step);
}

import { InputError } from "../../../core/errors.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { beginVisit, visitOf } from "../../state/visit.ts";
import { shortened } from "../../state/wording.ts";
import { routing } from "../routing/routing.ts";
import { LESSONS, type Lesson } from "./lessons.ts";
import { OWN, openOwnLesson } from "./own-lesson.ts";

export interface ShownLesson {
  readonly lesson: Lesson;
  /** As the lesson gave it, whatever has been done to it since. */
  readonly scene: Scene;
  /** Whether the trial's change is made: to the lesson's own scene, so that what it says of the outcome holds. */
  readonly tried: boolean;
}

export function lessonLink({ id }: Lesson): string {
  return `#lesson=${id}`;
}

export function shownLesson(sandbox: Sandbox): ShownLesson | undefined {
  return (visitOf(sandbox) as { readonly shown?: ShownLesson } | undefined)?.shown;
}

/** By its id or its number, unless it is someone's own. */
export async function openLesson(sandbox: Sandbox, name: string): Promise<void> {
  if (name.startsWith(OWN)) return openOwnLesson(sandbox, name);
  const lesson = LESSONS.find(({ id }, index) => name === id || name === `${index + 1}`);
  if (!lesson) throw new InputError(`There is no lesson “${shortened(name, 41)}”. Choose one under Lessons.`);
  const scene = await sandbox.workers.maps.run("Making the map", async (jobs) => lesson.scene(jobs));
  if (scene) showLesson(sandbox, { lesson, scene, tried: false });
}

export function showLesson(sandbox: Sandbox, shown: ShownLesson): void {
  const { lesson, scene, tried } = shown;
  const name = `Lesson ${LESSONS.indexOf(lesson) + 1}`;
  const activity = lesson.shows === "routing" ? routing(sandbox) : undefined;
  const changes = tried ? lesson.trial.change(scene) : {};
  beginVisit(sandbox, lessonLink(lesson), { ...scene, ...changes, name }, activity, { shown });
  if (!activity) sandbox.solve();
  if (lesson.pausedAt && !tried) sandbox.search.playback.seek(lesson.pausedAt);
}

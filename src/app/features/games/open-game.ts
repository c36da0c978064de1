import { cached } from "../../../core/cached.ts";
import { InputError } from "../../../core/errors.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Activity } from "../../state/activity.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { beginVisit } from "../../state/visit.ts";
import { shortened } from "../../state/wording.ts";
import { jobsOf } from "../../state/worker-queue.ts";
import { BeTheAlgorithm } from "./be-the-algorithm.ts";
import { BeatDijkstra } from "./beat-dijkstra.ts";
import { exerciseOn } from "./exercise.ts";
import type * as Jobs from "./jobs.ts";
import { levelOf } from "./level.ts";
import { exerciseOf } from "./numbered-exercises.ts";
import type { Ties } from "./rules.ts";
import { Scores } from "./scores.ts";

export const HIGHEST_NUMBER = 999_999_999;
/** Begins the name of an exercise that carries its own scene. */
const OWN = "own-";

export const scoresOf = cached(({ notices }: Sandbox) => {
  const warn = (text: string): void => notices.show({ tone: "warning", text, topic: "scores" });
  return new Scores(() => localStorage, warn);
});

export async function openLevel(sandbox: Sandbox, name: string): Promise<void> {
  const fault = `There is no level “${shortened(name, 41)}”. Give a whole number, as in #level=3.`;
  const level = levelOf(numberIn(name, fault));
  play(sandbox, new BeatDijkstra(sandbox, level, scoresOf(sandbox)), level.scene);
}

export async function openExercise(sandbox: Sandbox, name: string): Promise<void> {
  if (name.startsWith(OWN)) return openOwnExercise(sandbox, name);
  const fault = `There is no exercise “${shortened(name, 41)}”. Give a kind and a number, as in #exercise=graph-3 or grid-3.`;
  const kind = name.startsWith("grid-") ? "grid" : "graph";
  const exercise = exerciseOf(kind, numberIn(name.replace(/^(graph|grid)-/, ""), fault));
  play(sandbox, new BeTheAlgorithm(exercise), exercise.scene);
}

/** Undefined if a later job took its place. */
export async function ownExerciseLink({ workers }: Sandbox, scene: Scene, ties: Ties): Promise<string | undefined> {
  const packed = await workers.writing.run("Making the link", (jobs) =>
    jobsOf<typeof Jobs>(jobs, "games").packExercise(scene, ties),
  );
  return packed && `#exercise=${OWN}${packed}`;
}

async function openOwnExercise(sandbox: Sandbox, name: string): Promise<void> {
  const read = await sandbox.workers.maps.run("Opening the exercise", (jobs) =>
    jobsOf<typeof Jobs>(jobs, "games").unpackExercise(name.slice(OWN.length)),
  );
  if (!read) return;
  const exercise = exerciseOn(read.scene, read.preface.ties, `#exercise=${name}`);
  play(sandbox, new BeTheAlgorithm(exercise), exercise.scene);
}

function play(sandbox: Sandbox, game: Activity & { link(): string }, scene: Scene): void {
  beginVisit(sandbox, game.link(), scene, game);
  sandbox.cursor.value = scene.start;
}

function numberIn(text: string, fault: string): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > HIGHEST_NUMBER) throw new InputError(fault);
  return Number(text);
}

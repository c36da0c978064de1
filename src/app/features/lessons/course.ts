import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { InputError } from "../../../core/errors.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Activity } from "../../state/activity.ts";
import type { Identity, Snapshot } from "../../state/document.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { BeTheAlgorithm } from "../games/be-the-algorithm.ts";
import { BeatDijkstra } from "../games/beat-dijkstra.ts";
import { exerciseOf } from "../games/exercise.ts";
import { levelOf } from "../games/level.ts";
import { type OpenStorage, Scores } from "../games/scores.ts";
import { routing } from "../routing/routing.ts";
import type { Lesson } from "./lesson.ts";
import { LESSONS } from "./lessons.ts";

/** A lesson on show. */
export interface Sitting {
  readonly lesson: Lesson;
  /** As the lesson gave it, whatever has been done to it since. */
  readonly scene: Scene;
  readonly tried: boolean;
}

interface Visit {
  readonly link: string;
  readonly sitting?: Sitting;
  /** What the person was doing before the first of a run of lessons and games. */
  readonly work: { readonly snapshot: Snapshot; readonly activity: Activity };
}

export const HIGHEST_NUMBER = 999_999_999;

export function lessonLink({ id }: Lesson): string {
  return `#lesson=${id}`;
}

/** Opens lessons and games by their links, and gives back the work that they displaced. */
export class Course {
  /** That of the map on show, so that Undo and Redo bring a lesson or a game back with its map. */
  readonly visit: ReadonlySignal<Visit | null> = computed(
    () => this.visits.get(this.sandbox.document.identity.value) ?? null,
  );
  readonly scores: Scores;
  private readonly sandbox: Sandbox;
  private readonly visits = new WeakMap<Identity, Visit>();
  private readonly openers: Record<string, (name: string) => void | Promise<void>> = {
    "#lesson": (name) => this.openLesson(name),
    "#level": (name) => this.openLevel(name),
    "#exercise": (name) => this.openExercise(name),
  };

  constructor(sandbox: Sandbox, storage: OpenStorage) {
    this.sandbox = sandbox;
    this.scores = new Scores(storage, (text) => sandbox.notices.show({ tone: "warning", text, topic: "scores" }));
  }

  /** Takes a lesson's, a level's or an exercise's fragment. A bad one changes nothing, and is reported. */
  async follow(link: string): Promise<void> {
    const [kind, ...name] = link.split("=");
    try {
      await this.openers[kind](name.join("="));
    } catch (error) {
      this.sandbox.report(error);
    }
  }

  /** Makes the lesson's change, to the lesson's own scene, so that what it says of the outcome holds. */
  runTrial(): void {
    const sitting = this.visit.value?.sitting;
    if (sitting) this.sit({ ...sitting, tried: true });
  }

  leave(): void {
    const work = this.visit.value?.work;
    if (!work) return;
    batch(() => {
      this.sandbox.workers.maps.cancel();
      this.sandbox.document.returnTo(work.snapshot);
      this.sandbox.search.playback.finish();
      this.sandbox.begin(work.activity);
    });
  }

  private async openLesson(name: string): Promise<void> {
    const lesson = LESSONS.find(({ id }, index) => name === id || name === `${index + 1}`);
    if (!lesson) throw new InputError(`There is no lesson ${quoted(name)}. Choose one under Lessons.`);
    const scene = await this.sandbox.workers.maps.run("Making the map", async (jobs) => lesson.scene(jobs));
    if (scene) this.sit({ lesson, scene, tried: false });
  }

  private sit(sitting: Sitting): void {
    const { sandbox } = this;
    const { lesson, scene, tried } = sitting;
    const name = `Lesson ${LESSONS.indexOf(lesson) + 1}`;
    const shown = { ...scene, ...(tried ? lesson.trial.change(scene) : {}), name };
    this.enter({ link: lessonLink(lesson), sitting }, shown, lesson.shows === "routing" ? routing(sandbox) : undefined);
    if (lesson.shows !== "routing") sandbox.solve();
    if (lesson.pausedAt && !tried) sandbox.search.playback.seek(lesson.pausedAt);
  }

  private openLevel(name: string): void {
    const level = levelOf(numberIn(name, `There is no level ${quoted(name)}. Give a whole number, as in #level=3.`));
    this.play(new BeatDijkstra(this.sandbox, level, this.scores), level.scene);
  }

  private openExercise(name: string): void {
    const fault = `There is no exercise ${quoted(name)}. Give a kind and a number, as in #exercise=graph-3 or grid-3.`;
    const kind = name.startsWith("grid-") ? "grid" : "graph";
    const exercise = exerciseOf(kind, numberIn(name.replace(/^(graph|grid)-/, ""), fault));
    this.play(new BeTheAlgorithm(exercise), exercise.scene);
  }

  private play(game: Activity & { link(): string }, scene: Scene): void {
    this.enter({ link: game.link() }, scene, game);
    this.sandbox.cursor.value = scene.start;
  }

  private enter(visit: Omit<Visit, "work">, scene: Scene, activity?: Activity): void {
    const { sandbox } = this;
    const work = this.visit.value?.work ?? { snapshot: sandbox.document.position, activity: sandbox.activity.value };
    const identity = { borrowed: true, activity };
    this.visits.set(identity, { ...visit, work });
    sandbox.load(scene, identity);
  }
}

function numberIn(text: string, fault: string): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > HIGHEST_NUMBER) throw new InputError(fault);
  return Number(text);
}

function quoted(name: string): string {
  return `“${name.length > 40 ? `${name.slice(0, 40)}…` : name}”`;
}

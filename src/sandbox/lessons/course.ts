import { batch, effect, signal } from "@preact/signals";
import { InputError } from "../../core/errors.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Activity } from "../activity.ts";
import { BeTheAlgorithm } from "../games/be-the-algorithm.ts";
import { BeatDijkstra } from "../games/beat-dijkstra.ts";
import { exerciseOf } from "../games/exercise.ts";
import { levelOf } from "../games/level.ts";
import { type OpenStorage, Scores } from "../games/scores.ts";
import type { Rect } from "../plane.ts";
import { routing } from "../routing/routing.ts";
import type { Sandbox } from "../sandbox.ts";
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
  /** False once something else has taken the sandbox over. */
  holds(): boolean;
}

/** What the person was doing before the first of a run of lessons and games. */
interface Work {
  readonly scene: Scene;
  readonly activity: Activity;
}

export const HIGHEST_NUMBER = 999_999_999;

export function lessonLink({ id }: Lesson): string {
  return `#lesson=${id}`;
}

/** Opens lessons and games by their links, and gives back the work that they displaced. */
export class Course {
  readonly visit = signal<Visit | null>(null);
  readonly scores: Scores;
  private readonly sandbox: Sandbox;
  private work: Work | null = null;
  /** By the frame of its map, so that Undo and Redo bring a lesson back with its scene. */
  private readonly lessonsSeen = new WeakMap<Rect, { visit: Visit; activity: Activity; work: Work | null }>();
  private readonly openers: Record<string, (name: string) => void | Promise<void>> = {
    "#lesson": (name) => this.openLesson(name),
    "#level": (name) => this.openLevel(name),
    "#exercise": (name) => this.openExercise(name),
  };

  constructor(sandbox: Sandbox, storage: OpenStorage) {
    this.sandbox = sandbox;
    this.scores = new Scores(storage, (text) => (sandbox.notice.value = { tone: "warning", text }));
    effect(() => {
      const seen = this.lessonsSeen.get(sandbox.document.frame.value);
      if (seen?.visit.holds() && seen.visit !== this.visit.value) {
        this.work = seen.work;
        this.visit.value = seen.visit;
        sandbox.begin(seen.activity);
      } else if (this.visit.value?.holds() === false) this.visit.value = null;
    });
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

  /** Goes back by Undo where that reaches far enough, so that the work keeps its own history. */
  leave(): void {
    const { sandbox, work } = this;
    if (!work || !this.visit.value) return;
    batch(() => {
      this.visit.value = null;
      sandbox.begin(work.activity);
      while (sandbox.scene !== work.scene && sandbox.history.canUndo()) sandbox.travel("undo");
      if (sandbox.scene !== work.scene) sandbox.load(work.scene, work.activity);
    });
  }

  private async openLesson(name: string): Promise<void> {
    const lesson = LESSONS.find(({ id }, index) => name === id || name === `${index + 1}`);
    if (!lesson) throw new InputError(`There is no lesson ${quoted(name)}. Choose one under Lessons.`);
    const scene = await this.sandbox.lanes.maps.run("Making the map", async (jobs) => lesson.scene(jobs));
    if (scene) this.sit({ lesson, scene, tried: false });
  }

  private sit(sitting: Sitting): void {
    const { sandbox } = this;
    const { lesson, scene, tried } = sitting;
    const name = `Lesson ${LESSONS.indexOf(lesson) + 1}`;
    const shown = { ...scene, ...(tried ? lesson.trial.change(scene) : {}), name };
    const visit = { link: lessonLink(lesson), sitting, holds: (): boolean => sandbox.scene.name === name };
    this.enter(visit, shown, lesson.shows === "routing" ? routing(sandbox) : undefined);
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
    const { activity, cursor } = this.sandbox;
    this.enter({ link: game.link(), holds: () => activity.value === game }, scene, game);
    cursor.value = scene.start;
  }

  private enter(visit: Visit, scene: Scene, activity?: Activity): void {
    const { sandbox } = this;
    if (!this.visit.value) this.work = { scene: sandbox.scene, activity: sandbox.activity.value };
    sandbox.borrowed.add(scene);
    batch(() => {
      sandbox.load(scene, activity);
      this.visit.value = visit;
      const seen = { visit, activity: sandbox.activity.value, work: this.work };
      if (visit.sitting) this.lessonsSeen.set(sandbox.document.frame.value, seen);
    });
  }
}

function numberIn(text: string, fault: string): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > HIGHEST_NUMBER) throw new InputError(fault);
  return Number(text);
}

function quoted(name: string): string {
  return `“${name.length > 40 ? `${name.slice(0, 40)}…` : name}”`;
}

import { batch, computed, effect } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import type { Page } from "../../controls/page.ts";
import { BeTheAlgorithm } from "../games/be-the-algorithm.ts";
import { ExercisePanel } from "../games/exercise-panel.tsx";
import { Contents } from "./contents.tsx";
import { Course } from "./course.ts";
import "./lessons.css";
import "../games/games.css";
import { LevelPanel } from "../games/level-panel.tsx";
import { printWorksheets } from "../games/worksheet.tsx";
import { LessonText } from "./lesson-text.tsx";

const PARTS = { contents: Contents, lesson: LessonText, level: LevelPanel, exercise: ExercisePanel };

export type Part = keyof typeof PARTS;

/** The course, joined to the page: its panels, the address bar and the focus. */
export interface Classroom {
  readonly course: Course;
  enter(link: string): Promise<void>;
  show(part: Part): JSX.Element;
}

export function classroomOf({ sandbox, tab, panelOpen }: Page): Classroom {
  const course = new Course(sandbox, () => localStorage);
  const link = computed(() => course.visit.value?.link ?? "");

  let last = "";
  effect(() => {
    if (location.hash === last) showInAddress(link.value);
    last = link.value;
  });
  effect(() => {
    const game = sandbox.activity.value;
    return game instanceof BeTheAlgorithm ? printWorksheets(game.exercise) : undefined;
  });

  return {
    course,
    async enter(asked: string): Promise<void> {
      const before = course.visit.value;
      await course.follow(asked);
      if (location.hash === asked) showInAddress(link.value);
      if (course.visit.value === before) return;
      batch(() => {
        tab.value = "why";
        panelOpen.value = true;
      });
      scrollTo(0, 0);
    },
    show(part: Part): JSX.Element {
      const Content: FunctionComponent<{ course: Course }> = PARTS[part];
      return <Content key={part === "contents" ? part : link.value} course={course} />;
    },
  };
}

function showInAddress(fragment: string): void {
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

import { ListOrdered, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { Section } from "../../controls/controls.tsx";
import { exerciseLink } from "../games/exercise.ts";
import { levelLink } from "../games/level.ts";
import { type Course, lessonLink } from "./course.ts";
import { LESSONS } from "./lessons.ts";

export function Contents({ course }: { readonly course: Course }): JSX.Element {
  const level = course.scores.nextLevel;
  return (
    <>
      <Section title="Games">
        <div class="game-offer card">
          <Swords size={22} />
          <h3>Beat Dijkstra</h3>
          <p class="quiet">Draw the route that looks cheapest, then watch the search.</p>
          <div class="row">
            <a class="button" href={levelLink(level)}>
              Play level {level}
            </a>
          </div>
        </div>
        <div class="game-offer card">
          <ListOrdered size={22} />
          <h3>Be the algorithm</h3>
          <p class="quiet">Settle the nodes yourself, or print a worksheet.</p>
          <div class="row">
            <a class="button" href={exerciseLink("graph", 1)}>
              On a graph
            </a>
            <a class="button" href={exerciseLink("grid", 1)}>
              On a grid
            </a>
          </div>
        </div>
      </Section>
      <Section title="Lessons">
        <ol class="lesson-list">
          {LESSONS.map((lesson, index) => (
            <li key={lesson.id}>
              <a
                class="button worded"
                href={lessonLink(lesson)}
                aria-current={course.visit.value?.sitting?.lesson === lesson}
              >
                <span>{index + 1}</span> {lesson.title}
              </a>
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}

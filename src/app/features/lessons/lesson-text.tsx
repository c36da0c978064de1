import { ChevronLeft, ChevronRight, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Course, lessonLink } from "./course.ts";
import { Heading } from "./heading.tsx";
import type { Lesson } from "./lesson.ts";
import { LESSONS } from "./lessons.ts";
import { QueueTable } from "./queue-table.tsx";

export function LessonText({ course }: { readonly course: Course }): JSX.Element | null {
  const sitting = course.visit.value?.sitting;
  const card = useRef<HTMLElement>(null);
  // The answer is at the foot of the card, so that end shows once there is one.
  useEffect(() => {
    const shown = sitting?.tried ? card.current?.lastElementChild : card.current;
    shown?.scrollIntoView({ block: "nearest" });
  }, [sitting]);
  if (!sitting) return null;
  const { lesson, tried } = sitting;
  const { question, action, outcome } = lesson.trial;
  const index = LESSONS.indexOf(lesson);
  const toggle = (): unknown => (tried ? course.follow(lessonLink(lesson)) : course.runTrial());
  return (
    <section ref={card} class="lesson stack" aria-label="Lesson" data-shows={lesson.shows}>
      <Heading course={course} kind="lesson" above={`Lesson ${index + 1} of ${LESSONS.length}`} title={lesson.title}>
        <Neighbour label="Previous lesson" icon={ChevronLeft} lesson={LESSONS[index - 1]} />
        <Neighbour label="Next lesson" icon={ChevronRight} lesson={LESSONS[index + 1]} />
      </Heading>
      <p>{lesson.text}</p>
      {lesson.shows === "queues" && <QueueTable />}
      <div class="trial callout">
        <p>
          <strong>Try it.</strong> {question}
        </p>
        <p class="trial-outcome" aria-live="polite">
          {tried && outcome}
        </p>
        <div class="row">
          <button type="button" class={tried ? undefined : "primary"} onClick={toggle}>
            {tried ? "Put it back" : action}
          </button>
          {tried && LESSONS[index + 1] && (
            <a class="button primary" href={lessonLink(LESSONS[index + 1])}>
              On to lesson {index + 2}
            </a>
          )}
        </div>
      </div>
    </section>
  );
}

interface NeighbourProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly lesson?: Lesson;
}

function Neighbour({ label, icon: Icon, lesson }: NeighbourProps): JSX.Element {
  if (!lesson) return <span class="icon" />;
  return (
    <a class="button icon" href={lessonLink(lesson)} aria-label={label} title={`${label}: ${lesson.title}`}>
      <Icon size={19} />
    </a>
  );
}

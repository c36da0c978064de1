import { ChevronLeft, ChevronRight, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, LinkButton, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { VisitHeading } from "../../controls/visit-heading.tsx";
import { LessonMaker } from "./lesson-maker.tsx";
import { LESSONS, type Lesson } from "./lessons.ts";
import { lessonLink, showLesson, shownLesson } from "./open-lesson.ts";
import { shownOwnLesson } from "./own-lesson.ts";
import { OwnLessonCard } from "./own-lesson-card.tsx";
import { QueueTable } from "./queue-table.tsx";

export function LessonList(): JSX.Element {
  const shown = shownLesson(usePage().sandbox);
  return (
    <Section title="Lessons">
      <ol class="lesson-list">
        {LESSONS.map((lesson, index) => (
          <li key={lesson.id}>
            <a class="button worded" href={lessonLink(lesson)} aria-current={shown?.lesson === lesson}>
              <span>{index + 1}</span> {lesson.title}
            </a>
          </li>
        ))}
      </ol>
      <LessonMaker />
    </Section>
  );
}

export function LessonCard(): JSX.Element | null {
  const { sandbox } = usePage();
  const shown = shownLesson(sandbox);
  const card = useRef<HTMLElement>(null);
  // The answer is at the foot of the card, so that end shows once there is one, with as much of the map as fits.
  useLayoutEffect(() => {
    const end = shown?.tried ? card.current?.lastElementChild : card.current;
    if (end) scrollTo(0, 0);
    end?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  const own = shownOwnLesson(sandbox);
  if (!shown) return own ? <OwnLessonCard key={own.link} own={own} /> : null;
  const { lesson, tried } = shown;
  const { question, action, outcome } = lesson.trial;
  const index = LESSONS.indexOf(lesson);
  const toggle = (): void => showLesson(sandbox, { ...shown, tried: !tried });
  return (
    <section key={lesson.id} ref={card} class="lesson stack" aria-label="Lesson" data-shows={lesson.shows}>
      <VisitHeading kind="lesson" above={`Lesson ${index + 1} of ${LESSONS.length}`} title={lesson.title}>
        <Neighbour label="Previous lesson" icon={ChevronLeft} lesson={LESSONS[index - 1]} />
        <Neighbour label="Next lesson" icon={ChevronRight} lesson={LESSONS[index + 1]} />
      </VisitHeading>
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
          <Button label={tried ? "Put it back" : action} class={tried ? undefined : "primary"} onClick={toggle} />
          {tried && LESSONS[index + 1] && (
            <LinkButton label={`On to lesson ${index + 2}`} primary href={lessonLink(LESSONS[index + 1])} />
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

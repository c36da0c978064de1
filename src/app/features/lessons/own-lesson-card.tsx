import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { VisitHeading } from "../../controls/visit-heading.tsx";
import { type ShownOwnLesson, showOwnLesson } from "./own-lesson.ts";

export function OwnLessonCard({ own }: { readonly own: ShownOwnLesson }): JSX.Element {
  const { sandbox } = usePage();
  const { title, text, question, answer } = own.lesson;
  const answered = useSignal(false);
  return (
    <section class="lesson own-lesson stack" aria-label="Lesson">
      <VisitHeading kind="lesson" above="Shared lesson" title={title.trim() || own.scene.name} />
      {text.trim() && <p dir="auto">{text.trim()}</p>}
      {(question + answer).trim() && (
        <div class="trial callout">
          <p dir="auto">{question.trim()}</p>
          <p class="trial-outcome" dir="auto" aria-live="polite">
            {answered.value && answer.trim()}
          </p>
          {answer.trim() && (
            <div class="row">
              <Button
                label={answered.value ? "Hide the answer" : "Show the answer"}
                class={answered.value ? undefined : "primary"}
                onClick={() => (answered.value = !answered.value)}
              />
            </div>
          )}
        </div>
      )}
      {sandbox.scene !== own.scene && <Button label="Put the map back" onClick={() => showOwnLesson(sandbox, own)} />}
    </section>
  );
}

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { cached } from "../../../core/cached.ts";
import { Button, Fault } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { LessonDraft } from "./lesson-draft.ts";
import { ownLessonLink } from "./own-lesson.ts";
import { LONGEST, type Words } from "./own-words.ts";

const FIELDS: readonly { part: keyof Words; label: string; rows: number }[] = [
  { part: "title", label: "Title", rows: 1 },
  { part: "text", label: "A few sentences", rows: 4 },
  { part: "question", label: "Question", rows: 2 },
  { part: "answer", label: "Answer", rows: 2 },
];

const draftOf = cached((_: Sandbox) => {
  const draft = new LessonDraft(() => localStorage);
  addEventListener("storage", ({ key }) => draft.refresh(key));
  addEventListener("beforeunload", (event) => draft.unsaved.value && event.preventDefault());
  return draft;
});

/** Puts words to the scene on show. */
export function LessonMaker(): JSX.Element {
  const { sandbox } = usePage();
  const draft = draftOf(sandbox);
  const words = draft.words.value;
  const id = useId();
  const isBlank = Object.values(words).every((text) => text.trim() === "");
  const isTooLong = ({ part }: (typeof FIELDS)[number]): boolean => words[part].length > LONGEST[part];
  const [wasBegun] = useState(!isBlank);
  const make = async (): Promise<void> => {
    const link = await ownLessonLink(sandbox, words);
    if (link) location.hash = link;
  };
  return (
    <details class="lesson-maker card" open={wasBegun}>
      <summary>Write your own lesson</summary>
      <div class="stack">
        <p class="quiet">It opens on this map, with the search as it stands now. Its link holds all of it.</p>
        {FIELDS.map((field) => (
          <div key={field.part} class="field">
            <label for={id + field.part}>{field.label}</label>
            <textarea
              id={id + field.part}
              dir="auto"
              rows={field.rows}
              value={words[field.part]}
              aria-invalid={isTooLong(field)}
              onInput={({ currentTarget }) => draft.type(field.part, currentTarget.value)}
            />
            {isTooLong(field) && (
              <Fault>{`This takes up to ${LONGEST[field.part]} characters, and has ${words[field.part].length}.`}</Fault>
            )}
          </div>
        ))}
        {draft.unsaved.value && (
          <Fault>The browser will not store these words. Make the lesson, and keep its link.</Fault>
        )}
        <Button
          label="Make the lesson"
          disabled={isBlank || FIELDS.some(isTooLong)}
          onClick={() => make().catch((error) => sandbox.report(error))}
        />
      </div>
    </details>
  );
}

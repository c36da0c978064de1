import { signal } from "@preact/signals";
import { attempt } from "../../controls/browser.ts";
import { LONGEST, type Words } from "./own-words.ts";

const PREFIX = "pathfront-lesson-";

/** The words being typed for a lesson. Each part is stored by itself, so two tabs share one draft and undo none of it. */
export class LessonDraft {
  readonly words = signal<Words>({ title: "", text: "", question: "", answer: "" });
  /** Whether storage has refused what was last typed. */
  readonly unsaved = signal(false);

  constructor(private readonly storage: () => Pick<Storage, "getItem" | "setItem">) {
    for (const part of Object.keys(LONGEST)) this.refresh(PREFIX + part);
  }

  type(part: keyof Words, text: string): void {
    this.words.value = { ...this.words.value, [part]: text };
    const store = (): true => {
      this.storage().setItem(PREFIX + part, text);
      return true;
    };
    this.unsaved.value = !attempt(store);
  }

  /** Takes in what storage now has under this key, as when another tab has typed. */
  refresh(key: string | null): void {
    const part = Object.keys(LONGEST).find((name) => PREFIX + name === key);
    const text = key && attempt(() => this.storage().getItem(key));
    if (part && typeof text === "string") this.words.value = { ...this.words.value, [part]: text };
  }
}

import { signal } from "@preact/signals";

export interface Notice {
  readonly tone: "info" | "warning" | "error";
  readonly text: string;
  readonly actions?: readonly { readonly label: string; run(): void }[];
  /** A lasting condition that it is about. With none, it is a reply to what was last done. */
  readonly topic?: "saving" | "restoring" | "scores" | "code" | "drawing";
}

/** The messages that lie over the map. A notice takes the place only of one on the same topic. */
export class Notices {
  readonly all = signal<readonly Notice[]>([]);

  get reply(): Notice | null {
    return this.all.value.find(({ topic }) => !topic) ?? null;
  }

  show(notice: Notice): void {
    this.all.value = [...this.all.peek().filter(({ topic }) => topic !== notice.topic), notice];
  }

  dismiss(topic?: Notice["topic"]): void {
    const rest = this.all.peek().filter((notice) => notice.topic !== topic);
    if (rest.length < this.all.peek().length) this.all.value = rest;
  }
}

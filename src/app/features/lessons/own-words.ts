/** What a teacher writes for a lesson, with the most characters that each part may have. */
export const LONGEST = { title: 120, text: 4000, question: 1000, answer: 2000 } as const;

export type Words = Record<keyof typeof LONGEST, string>;

/** A lesson of one's own, but for its scene. */
export interface OwnLesson extends Words {
  /** The step at which the search waits, "end" where it is played through, or null where none is on show. */
  readonly step: number | "end" | null;
}

export const LANGUAGES = ["javascript", "python"] as const;
export type Language = (typeof LANGUAGES)[number];

export const MAX_CODE_LENGTH = 100_000;

/** Someone's own `search`, as text. */
export interface Code {
  readonly language: Language;
  readonly source: string;
}

import { signal } from "@preact/signals";
import * as v from "valibot";
import { attempt } from "../../controls/browser.ts";

const KEY = "pathfront-scores";
const DAMAGED_KEY = "pathfront-scores-damaged";
const VERSION = 1;
export const FULL_SCORE = 100;

const Versioned = v.object({ version: v.number() });
const Saved = v.object({
  version: v.literal(VERSION),
  levels: v.record(
    v.pipe(v.string(), v.digits()),
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(FULL_SCORE)),
  ),
});

/** By level number. */
type BestScores = Readonly<Record<string, number | undefined>>;

/** A function, because where storage is blocked even naming it throws. */
export type OpenStorage = () => Pick<Storage, "getItem" | "setItem">;

const WARNINGS = {
  unavailable: "This browser's storage is blocked or full, so new scores last only until the page is closed.",
  newer: "The saved scores are from a newer Pathfront and are left alone. New ones last until the page is closed.",
  damaged: "The saved scores were damaged. They have been set aside, and the scores start afresh.",
};

/** Rounded down, so that only a cheapest route gets the full score. */
export function scoreOf(cost: number, cheapest: number): number {
  return Math.floor((FULL_SCORE * cheapest) / cost);
}

export function starsOf(score: number): number {
  return [70, 90, FULL_SCORE].filter((needed) => score >= needed).length;
}

/** The best score of each level. Whatever becomes of the storage, they hold for the visit. */
export class Scores {
  readonly best = signal<BestScores>({});
  private readonly warned = new Set<string>();

  constructor(
    private readonly storage: OpenStorage,
    private readonly warn: (text: string) => void,
  ) {
    this.sync({});
  }

  record(level: number, score: number): void {
    this.sync({ [level]: score });
  }

  /** The first level that has not been played. */
  get nextLevel(): number {
    let level = 1;
    while (this.best.value[level] !== undefined) level++;
    return level;
  }

  /** Reads before it writes, since another tab may have scored too. */
  private sync(fresh: BestScores): void {
    this.merge(fresh);
    try {
      const storage = this.storage();
      const text = storage.getItem(KEY);
      const found = text === null ? { version: VERSION, levels: {} } : attempt(() => JSON.parse(text));
      const sound = v.is(Saved, found);
      if (sound) this.merge(found.levels);
      else if (v.is(Versioned, found) && found.version > VERSION) return void this.warnOnce("newer");
      else storage.setItem(DAMAGED_KEY, text ?? "");
      if (sound && Object.keys(fresh).length === 0) return;
      storage.setItem(KEY, JSON.stringify({ version: VERSION, levels: this.best.value }));
      if (!sound) this.warnOnce("damaged");
    } catch {
      this.warnOnce("unavailable");
    }
  }

  private merge(scores: BestScores): void {
    const best = { ...this.best.value };
    for (const [level, score = 0] of Object.entries(scores)) best[level] = Math.max(score, best[level] ?? 0);
    this.best.value = best;
  }

  private warnOnce(trouble: keyof typeof WARNINGS): void {
    if (!this.warned.has(trouble)) this.warn(WARNINGS[trouble]);
    this.warned.add(trouble);
  }
}

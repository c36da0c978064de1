import { createStore, del, entries, get, set } from "idb-keyval";

/** One map and the work on it, as the browser keeps it. */
export interface Saved {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** False for a map that was only opened. */
  readonly worked: boolean;
  readonly notes: readonly string[];
  /** The gzipped scene file. As a blob it is not read until it is wanted. */
  readonly file: Blob;
}

export interface Entry extends Saved {
  readonly key: string;
}

/** Storage that all tabs share. Any call may fail, where it is full or blocked. */
export interface Shelf {
  entries(): Promise<[string, unknown][]>;
  get(key: string): Promise<unknown>;
  set(key: string, saved: Saved): Promise<void>;
  delete(key: string): Promise<void>;
}

/** So that leafing through maps never pushes out work, the two are counted apart. */
const KEPT = { worked: 10, onlyOpened: 3 };

export function browserShelf(): Shelf {
  const store = createStore("pathfront", "scenes");
  // Blocked storage throws at once, and `async` makes that a rejection like any other failure.
  return {
    entries: async () => entries<string>(store),
    get: async (key) => get(key, store),
    set: async (key, saved) => set(key, saved, store),
    delete: async (key) => del(key, store),
  };
}

export function isSaved(value: unknown): value is Saved {
  const { name, savedAt, notes, file } = Object(value);
  return typeof name === "string" && Number.isFinite(savedAt) && Array.isArray(notes) && file instanceof Blob;
}

/** Newest first. A record of another shape, which is damaged or a later release's, is left out and left alone. */
export function entriesAmong(records: readonly [string, unknown][]): Entry[] {
  return records
    .flatMap(([key, value]) => (isSaved(value) ? { ...value, key } : []))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Deletes the oldest entries, and gives the rest. */
export async function tidied(shelf: Shelf): Promise<Entry[]> {
  const all = entriesAmong(await shelf.entries());
  const surplus = [
    ...all.filter(({ worked }) => worked).slice(KEPT.worked),
    ...all.filter(({ worked }) => !worked).slice(KEPT.onlyOpened),
  ];
  await Promise.all(surplus.map(({ key }) => shelf.delete(key)));
  return all.filter((entry) => !surplus.includes(entry));
}

import { createStore, del, entries, get, promisifyRequest, set } from "idb-keyval";
import type { Source } from "../../state/document.ts";

/** One map and the work on it, as the browser keeps it. Version 1.0 wrote none of the optional fields. */
export interface Saved extends Omit<Source, "files"> {
  readonly name: string;
  /** Set where `name` takes the place of the one in `file`, so that renaming rewrites no map. */
  readonly renamed?: boolean;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** When it last came on show with no edit. */
  readonly openedAt?: number;
  /** False for a map that was only opened. */
  readonly worked: boolean;
  /** New with each edit, so that a tab can tell whether another has written since. */
  readonly revision?: string;
  /** The gzipped scene file. As a blob it is not read until it is wanted. */
  readonly file: Blob;
}

export interface Entry extends Saved {
  readonly key: string;
  readonly usedAt: number;
}

/** Storage that all tabs share. Any call may fail, where it is full or blocked. */
export interface AutosaveStore {
  records(): Promise<[string, unknown][]>;
  /** Reads and writes with no other tab in between. Giving undefined deletes the record. */
  update(key: string, change: (stored: Saved | undefined) => Saved | undefined): Promise<void>;
  files(key: string): Promise<Source["files"]>;
  setFiles(key: string, files: Source["files"]): Promise<void>;
  /** For updates made by other tabs. */
  listen(listener: () => void): void;
}

const PATIENCE_MILLISECONDS = 10_000;

export function browserStore(): AutosaveStore {
  const scenes = createStore("pathfront", "scenes");
  // A map's files lie apart from its scene. Every edit would write them again, and fail once they had changed on disk.
  const sources = createStore("pathfront-extracts", "extracts");
  const otherTabs = new BroadcastChannel("pathfront-autosave");
  // Blocked storage throws at once, and `async` makes that a rejection like any other failure.
  return {
    records: async () => Promise.race([entries<string>(scenes), silence()]),
    async update(key, change): Promise<void> {
      await scenes("readwrite", async (store) => {
        const stored = await promisifyRequest(store.get(key));
        const next = change(stored);
        if (!next) store.delete(key);
        else if (next !== stored) store.put(next, key);
        return promisifyRequest(store.transaction);
      });
      otherTabs.postMessage(key);
    },
    files: async (key) => get(key, sources),
    setFiles: async (key, files) => (files ? set(key, files, sources) : del(key, sources)),
    listen: (listener) => otherTabs.addEventListener("message", listener),
  };
}

/** The page waits for its saved work, so a database that never answers counts as blocked. */
function silence(): Promise<never> {
  return new Promise((_, reject) =>
    setTimeout(() => reject(new Error("The database did not answer.")), PATIENCE_MILLISECONDS),
  );
}

function isSaved(value: unknown): value is Saved {
  const { name, savedAt, notes, file } = Object(value);
  return typeof name === "string" && Number.isFinite(savedAt) && Array.isArray(notes) && file instanceof Blob;
}

/** The last used first. A record of another shape, which is damaged or a later release's, is left out and left alone. */
export function entriesAmong(records: readonly [string, unknown][]): Entry[] {
  return records
    .flatMap(([key, value]) => (isSaved(value) ? { ...value, key, usedAt: value.openedAt ?? value.savedAt } : []))
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** What one browser tab remembers through a reload. */
interface Memory {
  /** Begins the key of every entry that this tab writes. It overwrites no other. */
  readonly id: string;
  /** The key of the entry that it shows. */
  readonly showing?: string;
  /** The share link of edits that were not yet saved when the page closed. */
  readonly unsaved?: string;
  /** The digest of the scene file that the command gave it. */
  readonly given?: string;
}

const KEY = "pathfront-tab";

export function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Where storage is blocked or full, a tab forgets and is as a new one. */
export class Tab {
  memory: Memory = { id: uniqueId() };
  private readonly storage: () => Pick<Storage, "getItem" | "setItem">;

  /** A duplicated tab inherits the storage of the first, so only a reload keeps the id. */
  constructor(storage: Tab["storage"], isReload: boolean) {
    this.storage = storage;
    try {
      const stored = JSON.parse(storage().getItem(KEY) ?? "{}");
      this.remember(isReload ? stored : { ...stored, id: this.memory.id, given: undefined });
    } catch {}
  }

  remember(changes: Partial<Memory>): void {
    this.memory = { ...this.memory, ...changes };
    try {
      this.storage().setItem(KEY, JSON.stringify(this.memory));
    } catch {}
  }
}

import type { Scene } from "../../scene/scene.ts";

/** What one browser tab remembers through a reload. */
interface Memory {
  /** Begins the key of every entry that this tab writes. It overwrites no other. */
  readonly id: string;
  /** The key of the entry that it shows. */
  readonly showing?: string;
  /** A scene that was not yet saved when the page closed. It is in no format, so only the same build may take it. */
  readonly unsaved?: { readonly build: string; readonly scene: Scene };
  /** The digest of the scene file that the command gave it. */
  readonly given?: string;
}

const KEY = "pathfront-tab";
const COLUMN_TYPES = { Uint8Array, Int16Array, Int32Array, Float64Array };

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
      const stored = JSON.parse(storage().getItem(KEY) ?? "{}", revived);
      this.remember(isReload ? stored : { ...stored, id: this.memory.id, given: undefined });
    } catch {}
  }

  remember(changes: Partial<Memory>): void {
    this.memory = { ...this.memory, ...changes };
    try {
      this.storage().setItem(KEY, JSON.stringify(this.memory, flattened));
    } catch {}
  }
}

/** JSON has no typed arrays and no NaN, so a column goes as text. */
function flattened(_: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? { columnType: value.constructor.name, text: String(value) } : value;
}

function revived(_: string, value: { columnType?: keyof typeof COLUMN_TYPES; text: string } | null): unknown {
  if (!value?.columnType) return value;
  return new COLUMN_TYPES[value.columnType](value.text ? value.text.split(",").map(Number) : []);
}

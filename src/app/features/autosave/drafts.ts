import type { Scene } from "../../../scene/scene.ts";
import { mapOf } from "../../../scene/scene.ts";
import { attempt } from "../../controls/browser.ts";
import { NO_SOURCE, type Source } from "../../state/document.ts";

/** A map as this tab has it, which may be ahead of its entry in the store. */
export interface Draft {
  key: string;
  scene: Scene;
  source: Source;
  worked: boolean;
  /** When it was last edited or came on show. Saving may come much later. */
  usedAt: number;
  revision: string;
  /** The stored revisions that it follows from, and so may overwrite. */
  bases: readonly string[];
}

/** What one browser tab remembers through a reload. */
interface TabMemory {
  /** The key of the entry that it shows. */
  readonly showing?: string;
  /** The draft on show, if another tab has since changed its entry. */
  readonly overtaken?: string;
  /** The digest of the scene file that the command gave it. */
  readonly given?: string;
  /** Where version 1.0 left an edit made as the page closed. */
  readonly unsaved?: { readonly scene: Scene };
}

type WebStorage = () => Pick<Storage, "getItem" | "setItem" | "removeItem">;

const TAB = "pathfront-tab";
const UNSAVED = "pathfront-unsaved ";
/** A scene of up to this many nodes can be written in the moment before the page closes. */
const MOST_NODES_AT_CLOSING = 300_000;

export function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function newDraft(scene: Scene, source: Source): Draft {
  return { key: uniqueId(), scene, source, worked: false, usedAt: Date.now(), revision: uniqueId(), bases: [] };
}

/** What a closing page leaves for the next. It waits for no worker and no database, so this uses web storage. */
export class Drafts {
  tab: TabMemory;
  /** Fetched ahead, since a closing page can fetch nothing. */
  private readonly loading = import("./jobs.ts");
  private packing: Awaited<Drafts["loading"]> | undefined;
  /** The name under which each draft lies in local storage. */
  private readonly kept = new WeakMap<Draft, string>();

  constructor(
    private readonly session: WebStorage = () => sessionStorage,
    private readonly local: WebStorage = () => localStorage,
  ) {
    this.tab = attempt(() => JSON.parse(session().getItem(TAB) ?? "{}", version1Column)) ?? {};
    this.loading.then((packing) => (this.packing = packing), ignore);
  }

  remember(changes: TabMemory): void {
    this.tab = { ...this.tab, ...changes, unsaved: undefined };
    attempt(() => this.session().setItem(TAB, JSON.stringify(this.tab)));
  }

  /** Leaves a draft for whichever tab opens next to save. Gives whether it could. */
  keep(draft: Draft): boolean {
    const name = UNSAVED + draft.revision;
    if (this.kept.get(draft) === name) return true;
    const text = this.textOf(draft);
    if (!text) return false;
    const write = (): true => {
      this.local().setItem(name, text);
      this.discard(draft);
      this.kept.set(draft, name);
      return true;
    };
    return attempt(write) ?? false;
  }

  discard(draft: Draft): void {
    const name = this.kept.get(draft);
    if (name) attempt(() => this.local().removeItem(name));
    this.kept.delete(draft);
  }

  /** What closed pages left unsaved. */
  async unsaved(): Promise<Draft[]> {
    const { showing: key = uniqueId(), unsaved } = this.tab;
    const drafts: Draft[] = [];
    if (unsaved) {
      drafts.push({ ...newDraft(unsaved.scene, NO_SOURCE), key, worked: true, bases: [""] });
    }
    const names = attempt(() => Object.keys(this.local()).filter((name) => name.startsWith(UNSAVED)));
    for (const name of names ?? []) {
      const draft = await this.read(this.local().getItem(name));
      if (!draft) continue;
      this.kept.set(draft, name);
      drafts.push(draft);
    }
    return drafts;
  }

  textOf({ scene, source, ...rest }: Draft): string | undefined {
    if (!this.packing || mapOf(scene.world).nodeCount > MOST_NODES_AT_CLOSING) return;
    return JSON.stringify({ ...rest, source: { ...source, files: undefined }, scene: this.packing.sceneText(scene) });
  }

  /** Gives undefined for one that is damaged or a later release's. */
  async read(text: string | null | undefined): Promise<Draft | undefined> {
    const draft = text && attempt(() => JSON.parse(text));
    if (!draft) return;
    const scene = await this.loading.then(({ sceneIn }) => sceneIn(new Blob([draft.scene]))).catch(ignore);
    return scene && { ...draft, scene, bases: [...draft.bases, draft.revision] };
  }
}

function ignore(): undefined {}

const COLUMN_TYPES = { Uint8Array, Int16Array, Int32Array, Float64Array };

/** Version 1.0 wrote the typed arrays of its unsaved scene as text. */
function version1Column(_: string, value: { columnType?: keyof typeof COLUMN_TYPES; text: string } | null): unknown {
  if (!value?.columnType) return value;
  return new COLUMN_TYPES[value.columnType](value.text ? value.text.split(",").map(Number) : []);
}

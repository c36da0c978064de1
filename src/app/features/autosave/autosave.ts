import { effect, signal, untracked } from "@preact/signals";
import type { Identity, Snapshot } from "../../state/document.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { type Draft, type Drafts, newDraft, uniqueId } from "./drafts.ts";
import type { SavedMaps } from "./saved-maps.ts";
import type { Entry } from "./store.ts";

/** A save is followed by a rest as long as it took, within these bounds, so that a long drag stays smooth. */
const REST_MILLISECONDS = { least: 100, most: 2000 };

/** Keeps each of one's own maps in one entry, from its arrival through all its edits and over any number of visits. */
export class Autosave {
  /** The key of the entry on show. */
  readonly showing = signal<string | undefined>(undefined);
  /** Whether the visit began on what this tab showed before. */
  resumedOwn = false;
  private readonly draftOf = new WeakMap<Identity, Draft>();
  /** By key, the maps that Undo may still lead to. Opening one goes on with its draft, as two would diverge. */
  private readonly shownBefore = new Map<string, WeakRef<Identity>>();
  private readonly waiting = new Set<Draft>();
  private readonly failed = new Set<Draft>();
  /** The map on show, or the one that a lesson or a game has displaced. */
  private current: Draft;
  private saving = false;

  constructor(
    private readonly sandbox: Sandbox,
    readonly maps: SavedMaps,
    readonly drafts: Drafts,
  ) {
    this.current = newDraft(sandbox.scene, sandbox.document.source.value);
    this.draftOf.set(sandbox.document.identity.value, this.current);
    effect(() => {
      const { position } = sandbox.document;
      untracked(() => this.follow(position));
      if (!position.identity.visit) this.takeName(maps.find(this.current.key));
    });
  }

  /** Whether Undo, after another map arrives, would bring back something that had been worked on. */
  get hasWork(): boolean {
    return this.current.worked;
  }

  /** Brings back what this tab showed, or else the latest map that was edited. */
  async resume(): Promise<void> {
    const { maps, drafts } = this;
    const { showing, overtaken } = drafts.tab;
    const recordCount = await maps.refresh().catch((error) => this.warn(error));
    const unsaved = await drafts.unsaved();
    await Promise.all(unsaved.map((draft) => maps.attachFiles(draft)));
    const own = [...unsaved, await drafts.read(overtaken), ...maps.entries.value].find(
      (map) => map && map.key === showing,
    );
    const all = [...unsaved, ...maps.entries.value].sort((a, b) => b.usedAt - a.usedAt);
    const latest = own ?? all.find(({ worked }) => worked) ?? all[0];
    if (latest) await this.open(latest);
    else if (recordCount) this.tellNotRestored("It is damaged, or a newer Pathfront made it.");
    this.sandbox.document.forgetHistory();
    for (const draft of unsaved) this.save(draft);
    this.resumedOwn = this.current.key === showing;
  }

  /** Opens an entry, as one undo step. */
  async restore({ key }: Entry): Promise<void> {
    const latest = this.unsaved.find((draft) => draft.key === key) ?? this.maps.find(key);
    if (latest && this.showing.value !== key) await this.open(latest);
  }

  /** Makes the map of a lesson or a game one of one's own, as it is now. */
  keepCopy(): void {
    const { scene, source } = this.sandbox.document.position;
    this.save({ ...newDraft({ ...scene, name: `${scene.name} (copy)` }, source), worked: true });
  }

  rename({ key }: Entry, name: string): Promise<void> {
    return this.maps.amend(key, { name, renamed: true, worked: true });
  }

  /** Gives a function that puts the entry back. A map that is open stays so, and its next edit saves it again. */
  async delete(entry: Entry): Promise<() => Promise<void>> {
    for (const draft of this.unsaved) if (draft.key === entry.key) this.settle(draft);
    const putBack = await this.maps.delete(entry);
    this.retry();
    return putBack;
  }

  /** For the moment when the page closes. Gives whether all edits will be there at the next visit. */
  rescue(): boolean {
    const { current, drafts, unsaved } = this;
    const entry = this.maps.find(current.key);
    const isOvertaken = entry && !current.bases.includes(entry.revision ?? "");
    drafts.remember({ overtaken: isOvertaken ? drafts.textOf(current) : undefined });
    const wanted = unsaved.filter((draft) => draft.worked || draft === current);
    return wanted.filter((draft) => !drafts.keep(draft) && draft.worked).length === 0;
  }

  private get unsaved(): Draft[] {
    return [...new Set([...this.waiting, ...this.failed])];
  }

  private async open(saved: Draft | Entry): Promise<void> {
    const before = this.shownBefore.get(saved.key)?.deref();
    const known = before && this.draftOf.get(before);
    if (known?.revision === (saved.revision ?? "")) return this.sandbox.load(known.scene, before, known.source);
    const draft =
      "file" in saved ? await this.maps.read(saved).catch((error) => this.tellNotRestored(error.message)) : saved;
    if (!draft) return;
    if (!draft.source.files) await this.maps.attachFiles(draft);
    if (this.showing.value === draft.key) return;
    const identity = {};
    this.draftOf.set(identity, draft);
    this.sandbox.load(draft.scene, identity, draft.source);
  }

  private follow({ identity, scene, source }: Snapshot): void {
    if (identity.visit) {
      this.showing.value = undefined;
      return;
    }
    const draft = this.draftOf.get(identity) ?? newDraft(scene, source);
    const hasArrived = draft !== this.current;
    this.draftOf.set(identity, draft);
    this.shownBefore.set(draft.key, new WeakRef(identity));
    this.current = draft;
    const isEdited = draft.scene !== scene || draft.source !== source;
    if (isEdited || hasArrived) draft.usedAt = Date.now();
    if (isEdited) {
      this.save(Object.assign(draft, { scene, source, worked: true, revision: uniqueId() }));
    } else if (hasArrived && !draft.worked && !this.maps.find(draft.key)) this.save(draft);
    else if (hasArrived) this.maps.amend(draft.key, { openedAt: draft.usedAt }).catch(() => {});
    this.point();
  }

  /** A new name is no edit, or two tabs that show the map would diverge over it. */
  private takeName(entry: Entry | undefined): void {
    const { current } = this;
    if (!entry?.renamed || entry.name === current.scene.name) return;
    current.scene = { ...current.scene, name: entry.name };
    this.sandbox.document.amend({ scene: current.scene });
  }

  private point(): void {
    const { key, bases } = this.current;
    // The board that a first visit opens on has no entry until it is edited.
    if (bases.length === 0 && !this.unsaved.includes(this.current)) return;
    if (!this.sandbox.document.identity.value.visit) this.showing.value = key;
    if (this.drafts.tab.showing !== key) this.drafts.remember({ showing: key });
  }

  private async save(wanted: Draft): Promise<void> {
    this.waiting.add(wanted);
    if (this.saving) return;
    this.saving = true;
    for (const draft of this.waiting) {
      const began = performance.now();
      await this.write(draft);
      const { least, most } = REST_MILLISECONDS;
      await new Promise((done) => setTimeout(done, Math.min(most, Math.max(least, performance.now() - began))));
    }
    this.saving = false;
  }

  private async write(draft: Draft): Promise<void> {
    const { key, revision } = draft;
    try {
      await this.maps.write(draft);
      if (draft.revision === revision) this.settle(draft);
    } catch (error) {
      if (!this.failed.has(draft)) this.warn(error as Error);
      this.failed.add(draft);
    }
    this.waiting.delete(draft);
    // An edit made meanwhile goes to the back of the queue.
    if (draft.revision !== revision) this.waiting.add(draft);
    if (draft.key === key) return;
    this.point();
    this.sandbox.notices.show({
      tone: "info",
      text: `${draft.scene.name} was changed in another tab too. Earlier work keeps both.`,
    });
  }

  /** The draft needs no more saving. */
  private settle(draft: Draft): void {
    this.waiting.delete(draft);
    this.failed.delete(draft);
    this.drafts.discard(draft);
    if (this.failed.size === 0) this.sandbox.notices.dismiss("saving");
  }

  private retry(): void {
    for (const draft of this.failed) this.save(draft);
  }

  private warn(error: Error | null): undefined {
    const isFull = error?.name === "QuotaExceededError" || error?.name === "InputError";
    const remedy = isFull
      ? "Delete some earlier work in Settings, or export a scene file."
      : "Export a scene file to keep it.";
    const text = `This browser's storage is ${isFull ? "full" : "blocked"}, so your work is not being saved. ${remedy}`;
    const actions = isFull ? [{ label: "Try again", run: () => this.retry() }] : [];
    this.sandbox.notices.show({ tone: "warning", text, actions, topic: "saving" });
  }

  private tellNotRestored(cause: string): undefined {
    const text = `Your saved work was not restored, and has been kept. ${cause}`;
    this.sandbox.notices.show({ tone: "error", text, topic: "restoring" });
  }
}

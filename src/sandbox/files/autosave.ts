import { batch, effect, signal, untracked } from "@preact/signals";
import type { Scene } from "../../scene/scene.ts";
import { Lane } from "../../worker/lane.ts";
import type { Identity } from "../document.ts";
import { nodeCountOf } from "../geometry.ts";
import type { Notice } from "../notices.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Opener } from "./opener.ts";
import { type Entry, entriesAmong, isSaved, type Shelf, tidied } from "./shelf.ts";
import { type Tab, uniqueId } from "./tab.ts";

/** One map, from its arrival through all its edits. It has one entry on the shelf. */
interface Work {
  key: string;
  worked: boolean;
  /** As it was last seen. */
  scene: Scene;
  readonly notes: readonly string[];
}

/** The name of a built script holds the hash of its content. */
const BUILD = import.meta.url;
const NOT_RESTORED = "Your saved work was not restored, and has been kept.";
/** A scene of up to this many nodes can be written in the moment before the page closes. */
const MOST_NODES_AT_CLOSING = 300_000;
/** A save is followed by a rest as long as it took, within these bounds, so that a long drag stays smooth. */
const REST_MILLISECONDS = { least: 100, most: 2000 };

/** Keeps every map that has been on show, and the work on it, in the browser. */
export class Autosave {
  /** Newest first. */
  readonly entries = signal<readonly Entry[]>([]);
  /** The key of the entry on show. */
  readonly showing = signal<string | undefined>(undefined);
  private readonly sandbox: Sandbox;
  private readonly opener: Opener;
  private readonly shelf: Shelf;
  private readonly tab: Tab;
  private readonly lane: Lane;
  /** By the frame that the map arrived with. */
  private readonly works = new WeakMap<Identity, Work>();
  private readonly unsaved = new Set<Work>();
  private current: Work;
  private saving = false;
  private warned = false;

  constructor(sandbox: Sandbox, opener: Opener, shelf: Shelf, tab: Tab) {
    this.sandbox = sandbox;
    this.opener = opener;
    this.shelf = shelf;
    this.tab = tab;
    this.lane = new Lane(sandbox.spawnWorker);
    this.current = this.adopt(this.newKey(), false);
    effect(() => {
      const [scene, frame] = [sandbox.scene, sandbox.document.identity.value];
      if (!frame.borrowed) untracked(() => this.follow(scene, frame));
    });
  }

  /** Whether Undo, after another map arrives, would bring back something that had been worked on. */
  get hasWork(): boolean {
    return this.current.worked;
  }

  /** Brings back what this tab showed, or else the latest of any tab. Gives whether it did. */
  async resume(): Promise<boolean> {
    const { sandbox } = this;
    const before = sandbox.scene;
    const { showing, unsaved } = this.tab.memory;
    const records = await this.shelf.entries().catch((error) => void this.warn(error));
    this.entries.value = entriesAmong(records ?? []);
    const own = this.entries.value.find(({ key }) => key === showing);
    const rescued = unsaved?.build === BUILD && showing && { key: showing, worked: true, notes: own?.notes ?? [] };
    const entry = rescued || (own ?? this.entries.value[0]);
    if (!entry && records?.length) this.tell("error", `${NOT_RESTORED} It is damaged, or a newer Pathfront made it.`);
    const scene = rescued ? unsaved.scene : entry && (await this.read(entry.key));
    if (!scene) return false;

    const show = (): void => {
      this.show({ ...entry, scene });
      if (rescued) this.save(this.current);
    };
    const isFree = sandbox.scene === before && !sandbox.lanes.maps.busy.value && !this.opener.question.value;
    if (isFree) show();
    else if (entry.worked) {
      const text = `Your earlier work on ${scene.name} is still there.`;
      sandbox.notices.show({ tone: "info", text, actions: [{ label: "Restore", run: show }] });
    }
    return isFree;
  }

  /** Opens an entry, as one undo step. */
  async restore(entry: Entry): Promise<void> {
    const scene = await this.read(entry.key);
    if (scene) this.show({ ...entry, scene });
  }

  /** For the moment when the page closes, which waits for no worker. */
  rescue(): void {
    const { scene } = this.current;
    if (!this.unsaved.has(this.current) || nodeCountOf(scene.world) > MOST_NODES_AT_CLOSING) return;
    this.tab.remember({ unsaved: { build: BUILD, scene } });
  }

  private async read(key: string): Promise<Scene | undefined> {
    // A worker of its own, as a lane drops a job that is kept waiting.
    const lane = new Lane(this.sandbox.spawnWorker);
    try {
      const saved = await this.shelf.get(key);
      if (isSaved(saved)) return await lane.run("Restoring", (jobs) => jobs.files.restore(saved.file));
      this.tell("error", "That work is no longer in this browser's storage.");
    } catch (error) {
      this.tell("error", `${NOT_RESTORED} ${(error as Error).message}`);
    } finally {
      lane.warmUp().stop();
    }
  }

  private show({ key, worked, scene, notes }: Work): void {
    batch(() => {
      this.sandbox.load(scene, {}, { notes });
      this.adopt(key, worked);
    });
  }

  /** Takes the scene on show for one that is saved already, or needs no saving. */
  private adopt(key: string, worked: boolean): Work {
    const work = { key, worked, scene: this.sandbox.scene, notes: this.sandbox.document.source.value.notes };
    this.works.set(this.sandbox.document.identity.value, work);
    return work;
  }

  private follow(scene: Scene, frame: Identity): void {
    const last = this.current;
    const known = this.works.get(frame);
    const work = known ?? this.adopt(this.newKey(), false);
    const isEdited = work.scene !== scene;
    if (known === last && !isEdited) return;
    const place = this.entries.value.findIndex(({ key }) => key === work.key);
    this.current = Object.assign(work, { scene, worked: work.worked || isEdited });
    // A map that comes back is saved again, since a new tab opens the latest.
    if (isEdited || place < 0 || (place > 0 && this.owns(work))) this.save(work);
    else this.point();
  }

  private save(work: Work): void {
    if (!this.owns(work)) work.key = this.newKey();
    this.unsaved.add(work);
    this.point();
    if (!this.saving) this.saveAll();
  }

  private point(): void {
    this.showing.value = this.current.key;
    if (this.tab.memory.showing !== this.current.key) this.tab.remember({ showing: this.current.key });
  }

  private async saveAll(): Promise<void> {
    this.saving = true;
    while (this.unsaved.size > 0) {
      const [work] = this.unsaved;
      const { scene } = work;
      const began = performance.now();
      await this.write(work).catch((error) => this.warn(error));
      if (work.scene === scene) this.unsaved.delete(work);
      const { least, most } = REST_MILLISECONDS;
      await new Promise((done) => setTimeout(done, Math.min(most, Math.max(least, performance.now() - began))));
    }
    this.saving = false;
  }

  private async write({ key, scene, worked, notes }: Work): Promise<void> {
    const file = await this.lane.run("Saving", (jobs) => jobs.files.autosave(scene));
    if (!file) return;
    await this.shelf.set(key, { name: scene.name, savedAt: Date.now(), worked, notes, file });
    if (scene === this.current.scene) this.tab.remember({ unsaved: undefined });
    this.entries.value = await tidied(this.shelf);
  }

  private owns({ key }: Work): boolean {
    return key.startsWith(`${this.tab.memory.id} `);
  }

  private newKey(): string {
    return `${this.tab.memory.id} ${uniqueId()}`;
  }

  private warn(error: Error | null): void {
    if (this.warned) return;
    this.warned = true;
    const full = error?.name === "QuotaExceededError" || error?.name === "InputError";
    const cause = `This browser's storage is ${full ? "full" : "blocked"}`;
    const text = `${cause}, so your work is not being saved. Export a scene file to keep it.`;
    this.tell("warning", text);
  }

  private tell(tone: Notice["tone"], text: string): void {
    this.sandbox.notices.show({ tone, text, topic: "saving" });
  }
}

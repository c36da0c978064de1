import { batch, effect, signal, untracked } from "@preact/signals";
import type { Scene } from "../../scene/scene.ts";
import { Lane } from "../../worker/lane.ts";
import { nodeCountOf } from "../geometry.ts";
import type { Rect } from "../plane.ts";
import type { Notice, Sandbox } from "../sandbox.ts";
import { type Opener, textFile } from "./opener.ts";
import type { NamedBlob } from "./reading.ts";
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
  /** The last notice of trouble with storage, which a link that opens next must not hide. */
  fault: Notice | undefined;
  private readonly sandbox: Sandbox;
  private readonly opener: Opener;
  private readonly shelf: Shelf;
  private readonly tab: Tab;
  private readonly lane: Lane;
  /** By the frame that the map arrived with. */
  private readonly works = new WeakMap<Rect, Work>();
  private readonly unsaved = new Set<Work>();
  private current: Work;
  private saving = false;
  private warned = false;
  private linkFragmentOf: ((scene: Scene) => string) | undefined;

  constructor(sandbox: Sandbox, opener: Opener, shelf: Shelf, tab: Tab) {
    this.sandbox = sandbox;
    this.opener = opener;
    this.shelf = shelf;
    this.tab = tab;
    this.lane = new Lane(sandbox.spawnWorker);
    this.current = this.adopt(this.newKey(), false);
    effect(() => {
      const [scene, frame] = [sandbox.scene, sandbox.document.frame.value];
      if (!sandbox.activity.value.ownsScene) untracked(() => this.follow(scene, frame));
    });
  }

  /** Whether Undo, after another map arrives, would bring back something that had been worked on. */
  get hasWork(): boolean {
    return this.current.worked;
  }

  /** Brings back what this tab showed, or else the latest of any tab. Gives whether it did. */
  async resume(): Promise<boolean> {
    const { sandbox, tab } = this;
    const before = sandbox.scene;
    const { showing, unsaved } = tab.memory;
    const records = await this.shelf.entries().catch((error) => void this.warn(error));
    this.entries.value = entriesAmong(records ?? []);
    const own = this.entries.value.find(({ key }) => key === showing);
    const entry = own ?? this.entries.value[0];
    const isFree = (): boolean => sandbox.scene === before && !sandbox.lanes.maps.busy.value;
    if (unsaved) {
      const last = { key: this.newKey(), worked: true, notes: own?.notes ?? [] };
      return this.bringBack(textFile("autosave.json", unsaved), last, isFree);
    }
    if (entry) return this.restore(entry.key, isFree);
    if (records?.length) this.tell("error", "The autosave is damaged, or a newer Pathfront made it. It has been kept.");
    return false;
  }

  /** Opens an entry as one undo step, unless `isFree` says by then that the person has begun something else. */
  async restore(key: string, isFree = (): boolean => true): Promise<boolean> {
    const saved = await this.shelf.get(key).catch(() => undefined);
    if (isSaved(saved)) return this.bringBack({ name: "autosave.json", blob: saved.file }, { ...saved, key }, isFree);
    this.sandbox.report("That work is no longer in this browser's storage.");
    return false;
  }

  /** Starts the worker and fetches the writer, ahead of the first edit. */
  async prepare(): Promise<void> {
    this.lane.warmUp();
    this.linkFragmentOf = (await import("../../formats/saved/link.ts")).linkFragmentOf;
  }

  /** For the moment when the page closes, which waits for no worker. */
  rescue(): void {
    const { scene } = this.current;
    if (!this.unsaved.has(this.current) || nodeCountOf(scene.world) > MOST_NODES_AT_CLOSING) return;
    this.tab.remember({ unsaved: this.linkFragmentOf?.(scene) });
  }

  private async bringBack(file: NamedBlob, entry: Omit<Work, "scene">, isFree: () => boolean): Promise<boolean> {
    const { sandbox } = this;
    // A lane of its own, as a job that is kept waiting may be dropped.
    const lane = new Lane(sandbox.spawnWorker);
    const request = { files: [file], earlier: [], board: null, options: {} };
    const verdict = await lane
      .run("Restoring", async (jobs, onProgress) => (await jobs.files.read(request, onProgress)).verdict)
      .catch(({ message }: Error) => ({ kind: "fault", message }) as const);
    lane.warmUp().stop();
    if (verdict?.kind === "fault")
      this.tell("error", `Your saved work was not restored, and has been kept. ${verdict.message}`);
    if (verdict?.kind !== "scene") return false;
    const show = (): void =>
      batch(() => {
        this.opener.show({ scene: verdict.scene, notes: [...entry.notes] });
        this.adopt(entry.key, entry.worked);
      });
    const free = isFree();
    if (free) show();
    else if (entry.worked) {
      const text = `Your earlier work on ${verdict.scene.name} is still there.`;
      sandbox.notice.value = { tone: "info", text, actions: [{ label: "Restore", run: show }] };
    }
    return free;
  }

  /** Takes the scene on show for one that is saved already, or needs no saving. */
  private adopt(key: string, worked: boolean): Work {
    const work = { key, worked, scene: this.sandbox.scene, notes: this.opener.source?.notes ?? [] };
    this.works.set(this.sandbox.document.frame.value, work);
    return work;
  }

  private follow(scene: Scene, frame: Rect): void {
    const last = this.current;
    if (!this.works.has(frame) && isRetyped(last.scene, scene)) this.works.set(frame, last);
    const known = this.works.get(frame);
    const work = known ?? this.adopt(this.newKey(), false);
    const isEdited = work.scene !== scene;
    if (known === last && !isEdited) return;
    const isShelved = this.entries.value.some(({ key }) => key === work.key);
    this.current = Object.assign(work, { scene, worked: work.worked || isEdited });
    if (isEdited || !isShelved) this.save(work);
    else this.point();
  }

  private save(work: Work): void {
    if (!work.key.startsWith(`${this.tab.memory.id} `)) work.key = this.newKey();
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
    this.fault = { tone, text };
    this.sandbox.notice.value = this.fault;
  }
}

/** A graph that was typed over is loaded as a new map, but is a copy of the last scene, down to its list of queries. */
function isRetyped(last: Scene, next: Scene): boolean {
  return next.world.kind === "graph" && next.queries === last.queries && next.world !== last.world;
}

import { signal } from "@preact/signals";
import type { Scene } from "../../../scene/scene.ts";
import type { Source } from "../../state/document.ts";
import { jobsOf, type SpawnWorker, WorkerQueue } from "../../state/worker-queue.ts";
import { type Draft, uniqueId } from "./drafts.ts";
import type * as Jobs from "./jobs.ts";
import { type AutosaveStore, type Entry, entriesAmong, type Saved } from "./store.ts";

/** How many maps that were only looked at are kept. Those that were edited have no limit. */
const MOST_VIEWED = 3;

/** The maps in the browser's storage, as all tabs have left them. */
export class SavedMaps {
  /** The last used first. */
  readonly entries = signal<readonly Entry[]>([]);
  private readonly queue: WorkerQueue;
  /** By key, the files that are known to be stored. */
  private readonly storedFiles = new Map<string, Source["files"]>();

  constructor(
    readonly store: AutosaveStore,
    private readonly spawnWorker: SpawnWorker,
  ) {
    this.queue = new WorkerQueue(spawnWorker);
    store.listen(() => this.refresh().catch(() => {}));
  }

  /** Gives how many records there are, readable or not. */
  async refresh(): Promise<number> {
    const records = await this.store.records();
    this.entries.value = entriesAmong(records);
    return records.length;
  }

  find(key: string | undefined): Entry | undefined {
    return this.entries.value.find((entry) => entry.key === key);
  }

  async read(entry: Entry): Promise<Draft> {
    const { key, name, renamed, file, worked, usedAt, notes, closedElsewhere, picked, revision = "" } = entry;
    // A worker of its own, as a queue drops a job that is kept waiting.
    const queue = new WorkerQueue(this.spawnWorker);
    const scene = await queue
      .run("Restoring", (jobs) => jobsOf<typeof Jobs>(jobs, "autosave").sceneIn(file))
      .finally(() => queue.close());
    const named = { ...(scene as Scene), ...(renamed && { name }) };
    const source = { notes, closedElsewhere, picked };
    return { key, scene: named, source, worked, usedAt, revision, bases: [revision] };
  }

  /** Gives a draft that was read back the files that are stored for it. */
  async attachFiles(draft: Draft): Promise<void> {
    const files = await this.store.files(draft.key).catch(() => undefined);
    this.storedFiles.set(draft.key, files);
    if (files) draft.source = { ...draft.source, files };
  }

  /** Writes a draft to its entry, one at a time. If another tab has changed that, the draft moves to a new key. */
  async write(draft: Draft): Promise<void> {
    const { scene, worked, revision } = draft;
    const { files, ...source } = draft.source;
    // The page may close before it hears that the write is done.
    draft.bases = [...draft.bases, revision];
    const file = (await this.queue.run("Saving", (jobs) =>
      jobsOf<typeof Jobs>(jobs, "autosave").packed(scene),
    )) as Blob;
    const saved = { ...source, name: scene.name, savedAt: draft.usedAt, worked, revision, file };
    let diverged = false;
    await this.store.update(draft.key, (stored) => {
      diverged = !!stored && !draft.bases.includes(stored.revision ?? "");
      if (diverged) return stored;
      return stored?.renamed ? { ...saved, name: stored.name, renamed: true, worked: true } : saved;
    });
    if (diverged) {
      draft.key = uniqueId();
      await this.store.update(draft.key, () => saved);
    }
    draft.bases = [revision];
    if (!this.find(draft.key)) this.storedFiles.delete(draft.key);
    if (files && this.storedFiles.get(draft.key) !== files) {
      await this.store.setFiles(draft.key, files);
      this.storedFiles.set(draft.key, files);
    }
    await this.refresh();
    await this.forgetViewed();
  }

  async amend(key: string, changes: Partial<Saved>): Promise<void> {
    await this.store.update(key, (stored) => stored && { ...stored, ...changes });
    await this.refresh();
  }

  /** Gives a function that puts the entry back. */
  async delete({ key, usedAt, ...saved }: Entry): Promise<() => Promise<void>> {
    const files = await this.store.files(key);
    await this.store.update(key, () => undefined);
    await this.store.setFiles(key, undefined);
    await this.refresh();
    return async () => {
      await this.store.update(key, (stored) => stored ?? saved);
      await this.store.setFiles(key, files);
      await this.refresh();
    };
  }

  /** Spares what version 1.0 wrote, which took some edited maps for viewed ones. */
  private async forgetViewed(): Promise<void> {
    const viewed = this.entries.value.filter(({ worked, revision }) => !worked && revision);
    for (const { key } of viewed.slice(MOST_VIEWED)) {
      await this.store.update(key, (stored) => (stored?.worked ? stored : undefined));
      await this.refresh();
      if (!this.find(key)) await this.store.setFiles(key, undefined);
    }
  }
}

import { signal } from "@preact/signals";
import { type Page, usePage } from "../../controls/page.ts";
import { kindOf } from "../../kinds/geometry.ts";
import { WorkerQueue } from "../../state/worker-queue.ts";
import type { NamedBlob } from "../../worker/serve.ts";
import { Autosave } from "../autosave/autosave.ts";
import { Drafts } from "../autosave/drafts.ts";
import { SavedMaps } from "../autosave/saved-maps.ts";
import { browserStore } from "../autosave/store.ts";
import { rereadStreets } from "./adjust.ts";
import { Opener } from "./opener.ts";

/** The page's state that has to do with files. */
export class Files {
  readonly opener: Opener;
  readonly autosave: Autosave;
  readonly savedMaps: SavedMaps;
  readonly drafts = new Drafts(
    () => sessionStorage,
    () => localStorage,
  );
  /** For links and exports. */
  readonly writing: WorkerQueue;
  /** Whether something is being dragged over the page. */
  readonly dropping = signal(false);
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    this.opener = new Opener(page.sandbox);
    this.savedMaps = new SavedMaps(browserStore(), page.sandbox.spawnWorker);
    this.autosave = new Autosave(page.sandbox, this.savedMaps, this.drafts);
    this.writing = new WorkerQueue(page.sandbox.spawnWorker);
  }

  /** Opens what the person gave, and brings up Settings if there are queries to pick from. */
  async open(files: readonly NamedBlob[]): Promise<void> {
    const { sandbox, tab } = this.page;
    if (files.length === 0) return;
    // A street map from a link or a scene file has no extract, and takes the one that it was named after.
    const { scene, source } = sandbox.document.position;
    const isItsExtract =
      kindOf(scene.world) === "streets" && !source.extract && files[0].name.startsWith(`${scene.name}.osm`);
    if (isItsExtract) await rereadStreets(sandbox, this.opener, {}, files);
    else if ((await this.opener.open(files)) && sandbox.scene.queries.length > 0) tab.value = "map";
  }

  /** For a scene that the address brings, which may come as a surprise: says where the work that it replaces went. */
  async openOverWork(file: NamedBlob): Promise<boolean> {
    const { sandbox } = this.page;
    const { hasWork } = this.autosave;
    if (!(await this.opener.open([file]))) return false;
    const text = `Opened ${sandbox.scene.name}. Undo brings back what was here, and Settings lists your earlier work.`;
    if (hasWork) sandbox.notices.show({ tone: "info", text });
    return true;
  }
}

const FILES = new WeakMap<Page, Files>();

export function filesOf(page: Page): Files {
  const files = FILES.get(page) ?? new Files(page);
  FILES.set(page, files);
  return files;
}

export function useFiles(): Files {
  return filesOf(usePage());
}

export function namedBlobs(list: FileList | null): NamedBlob[] {
  return Array.from(list ?? [], (blob) => ({ name: blob.name, blob }));
}

import { signal } from "@preact/signals";
import { Autosave } from "../../sandbox/files/autosave.ts";
import { Opener } from "../../sandbox/files/opener.ts";
import type { NamedBlob } from "../../sandbox/files/reading.ts";
import { browserShelf } from "../../sandbox/files/shelf.ts";
import { Tab } from "../../sandbox/files/tab.ts";
import { Lane } from "../../worker/lane.ts";
import { type Page, usePage } from "../page.ts";

/** The page's state that has to do with files. */
export class Files {
  readonly opener: Opener;
  readonly autosave: Autosave;
  readonly tab: Tab;
  /** For links and exports. */
  readonly writing: Lane;
  /** Whether something is being dragged over the page. */
  readonly dropping = signal(false);
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    this.tab = new Tab(() => sessionStorage, arrival?.type === "reload");
    this.opener = new Opener(page.sandbox);
    this.autosave = new Autosave(page.sandbox, this.opener, browserShelf(), this.tab);
    this.writing = new Lane(page.sandbox.spawnWorker);
  }

  /** Opens what the person gave, and brings up Settings if there are queries to pick from. */
  async open(files: readonly NamedBlob[]): Promise<void> {
    const { sandbox, tab } = this.page;
    if (files.length > 0 && (await this.opener.open(files)) && sandbox.scene.queries.length > 0) tab.value = "map";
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

import { signal } from "@preact/signals";
import { Opener } from "../../sandbox/files/opener.ts";
import type { NamedBlob } from "../../sandbox/files/reading.ts";
import { type Page, usePage } from "../page.ts";

/** The page's state that has to do with files. */
export class Files {
  readonly opener: Opener;
  /** Whether something is being dragged over the page. */
  readonly dropping = signal(false);
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    this.opener = new Opener(page.sandbox);
  }

  /** Opens what the person gave, and brings up Settings if there are queries to pick from. */
  async open(files: readonly NamedBlob[]): Promise<void> {
    const { sandbox, tab } = this.page;
    if (files.length > 0 && (await this.opener.open(files)) && sandbox.scene.queries.length > 0) tab.value = "map";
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

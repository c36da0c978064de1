import type { Page } from "../../controls/page.ts";
import { followSceneLink } from "../share/share.ts";
import { type Files, filesOf } from "./files.ts";
import { listenToTransfers } from "./transfers.ts";

/** Resolves when the saved work is in place, and over it any link or given file. */
export async function startFiles(page: Page): Promise<void> {
  const { sandbox } = page;
  const files = filesOf(page);
  addEventListener("beforeunload", (event) => files.autosave.rescue() || event.preventDefault());
  addEventListener("pagehide", () => files.autosave.rescue());

  const started = files.autosave
    .resume()
    .then(async (resumed) => {
      addEventListener("hashchange", () => followSceneLink(sandbox, files));
      if (!(await followSceneLink(sandbox, files))) await openGiven(files, resumed);
    })
    .catch((error) => sandbox.report(error));
  listenToTransfers(files, started);
  await started;
}

/** The scene that the command serves. A reload opens it again only if it has changed. */
async function openGiven(files: Files, resumed: boolean): Promise<void> {
  const name = document.querySelector<HTMLMetaElement>('meta[name="pathfront-scene"]')?.content;
  if (!name) return;
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new Error("The file given to the command could not be fetched. Run the command again.");
  const blob = await response.blob();
  const given = new Uint32Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer())).join();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (resumed && arrival?.type === "reload" && files.drafts.tab.given === given) return;
  if (await files.openOverWork({ name, blob })) files.drafts.remember({ given });
}

import { traitsOf } from "../../../scene/scene.ts";
import { fetched } from "../../controls/features.tsx";
import type { Page } from "../../controls/page.ts";
import type { Snapshot } from "../../state/document.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import type { NamedBlob } from "../../worker/messages.ts";
import { autosaveOf } from "../autosave/start.ts";
import { openerOf } from "./opener.ts";

/** Opens what the person gave, and brings up Settings if there are queries to pick from. */
export async function openFiles({ sandbox, tab }: Page, files: readonly NamedBlob[]): Promise<void> {
  if (files.length === 0) return;
  if (mayBeItsExtract(sandbox.document.position, files[0])) {
    const edits = await fetched(sandbox, () => import("./street-edits.ts"));
    await edits?.reopenStreets(sandbox, openerOf(sandbox), files);
  } else if ((await openerOf(sandbox).open(files)) && sandbox.scene.queries.length > 0) tab.value = "map";
}

/** A street map from a link or a scene file has no extract, so any may be its own. Reading it will tell. */
function mayBeItsExtract({ scene, source }: Snapshot, { name }: NamedBlob): boolean {
  if (traitsOf(scene.world).travel?.source !== "openstreetmap") return false;
  return source.files ? name === source.files[0].name : /\.(osm|pbf)\b/i.test(name);
}

/** For a scene that the address brings, which may come as a surprise: says where the work that it replaces went. */
export async function openOverWork(sandbox: Sandbox, file: NamedBlob): Promise<boolean> {
  const { hasWork } = autosaveOf(sandbox);
  if (!(await openerOf(sandbox).open([file]))) return false;
  const text = `Opened ${sandbox.scene.name}. Undo brings back what was here, and Settings lists your earlier work.`;
  if (hasWork) sandbox.notices.show({ tone: "info", text });
  return true;
}

/** The scene that the command serves, unless the address holds one. A reload opens it again only if it has changed. */
export async function openServedFile({ sandbox }: Page): Promise<void> {
  const name = document.querySelector<HTMLMetaElement>('meta[name="pathfront-scene"]')?.content;
  if (!name || /^#scene=/i.test(location.hash)) return;
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new Error("The file given to the command could not be fetched. Run the command again.");
  const blob = await response.blob();
  const given = new Uint32Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer())).join();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const { resumedOwn, drafts } = autosaveOf(sandbox);
  if (resumedOwn && arrival?.type === "reload" && drafts.tab.given === given) return;
  if (await openOverWork(sandbox, { name, blob })) drafts.remember({ given });
}

export function namedBlobs(list: FileList | null): NamedBlob[] {
  return Array.from(list ?? [], (blob) => ({ name: blob.name, blob }));
}

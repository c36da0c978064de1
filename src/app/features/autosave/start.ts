import { cached } from "../../../core/cached.ts";
import type { Page } from "../../controls/page.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { Autosave } from "./autosave.ts";
import { Drafts } from "./drafts.ts";
import { SavedMaps } from "./saved-maps.ts";
import { browserStore } from "./store.ts";

export const autosaveOf = cached(
  (sandbox: Sandbox) => new Autosave(sandbox, new SavedMaps(browserStore(), sandbox.spawnWorker), new Drafts()),
);

export function startAutosave({ sandbox }: Page): Promise<void> {
  const autosave = autosaveOf(sandbox);
  addEventListener("beforeunload", (event) => autosave.rescue() || event.preventDefault());
  addEventListener("pagehide", () => autosave.rescue());
  return autosave.resume();
}

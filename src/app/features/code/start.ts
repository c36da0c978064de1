import { attempt } from "../../controls/browser.ts";
import { fetched } from "../../controls/features.tsx";
import type { Page } from "../../controls/page.ts";
import { EDITOR_MEMORY } from "./memory.ts";

export async function openEditor(page: Page): Promise<void> {
  (await fetched(page.sandbox, () => import("./workbench.ts")))?.workbenchOf(page).open();
}

/** The editor comes back after a reload, and comes up for the first scene that brings code. */
export async function startCode(page: Page): Promise<void> {
  const { code } = page.sandbox;
  if (attempt(() => JSON.parse(sessionStorage.getItem(EDITOR_MEMORY) ?? "").isOpen)) return openEditor(page);
  const stop = code.subscribe((given) => {
    if (!given) return;
    queueMicrotask(() => stop());
    openEditor(page);
  });
}

import { batch, computed, effect } from "@preact/signals";
import type { Sandbox } from "../state/sandbox.ts";
import { endVisit, visitOf } from "../state/visit.ts";
import { fetched } from "./features.tsx";
import type { FollowLink, Page } from "./page.ts";

/** Gives the address to the feature that it names. With no name there, as after Back, ends any visit. */
export async function followAddress(page: Page): Promise<void> {
  if (location.hash === "") endVisit(page.sandbox);
  const [, name = "", value] = /^#(\w+)=(.*)/.exec(location.hash) ?? [];
  const links = new Map(page.features.flatMap(({ links = {} }) => Object.entries(links)));
  await links.get(name.toLowerCase())?.(page, value);
}

/** Keeps the address on the visit's link, as Undo and Redo come and go, unless it has been put to another use. */
export function showVisitsInAddress(sandbox: Sandbox): void {
  const link = computed(() => visitOf(sandbox)?.link ?? "");
  let last = "";
  effect(() => {
    if (location.hash === last) showInAddress(link.value);
    last = link.value;
  });
}

/** A link that begins a visit, by code that is fetched on demand. A bad one changes nothing, and is reported. */
export function visitLink(load: () => Promise<(sandbox: Sandbox, value: string) => Promise<void>>): FollowLink {
  return async ({ sandbox, tab, panelOpen }, value) => {
    const { hash } = location;
    const begin = await fetched(sandbox, load);
    if (!begin || location.hash !== hash) return;
    const before = visitOf(sandbox);
    await begin(sandbox, value).catch((error) => sandbox.report(error));
    if (location.hash === hash) showInAddress(visitOf(sandbox)?.link ?? "");
    if (visitOf(sandbox) === before) return;
    batch(() => {
      tab.value = "why";
      panelOpen.value = true;
    });
    scrollTo(0, 0);
  };
}

export function showInAddress(fragment: string): void {
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

import { onTestFinished, vi } from "vitest";
import { followAddress } from "../../../src/app/controls/links.ts";
import { pageOf } from "../../../src/app/controls/page.ts";
import { FEATURES } from "../../../src/app/features/catalogue.ts";
import { play } from "../harness.ts";

export function memoryStorage(items = {}) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      items[key] = value;
    },
  };
}

/** As if the link were put in the address bar. */
export function follow(sandbox, link) {
  vi.stubGlobal("location", new URL(link, "https://example.org/"));
  vi.stubGlobal("history", { replaceState: () => {} });
  vi.stubGlobal("scrollTo", () => {});
  if (!globalThis.localStorage) vi.stubGlobal("localStorage", memoryStorage());
  onTestFinished(() => vi.unstubAllGlobals());
  return followAddress(pageOf(sandbox, Object.values(FEATURES)));
}

/** A sandbox with made-up pointers, in which a link has been followed. */
export async function visit(link, scene = undefined) {
  const app = play(scene);
  await follow(app.sandbox, link ?? "");
  return { ...app, game: app.sandbox.activity.value };
}

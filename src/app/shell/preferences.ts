import { effect } from "@preact/signals";
import { touchScreen } from "../state/device.ts";
import type { Sandbox } from "../state/sandbox.ts";

const THEME_KEY = "pathfront-theme";

/** Theme, motion and the kind of pointer follow the system, until a theme is chosen in the page. */
export function followPreferences(sandbox: Sandbox): void {
  follow("(prefers-color-scheme: dark)", (dark) => {
    const chosen = withStorage((storage) => storage.getItem(THEME_KEY));
    sandbox.theme.value = (chosen ? chosen === "dark" : dark) ? "dark" : "light";
  });
  follow("(prefers-reduced-motion: reduce)", (reduced) => {
    sandbox.reducedMotion.value = reduced;
  });
  follow("(pointer: coarse)", (coarse) => {
    touchScreen.value = coarse;
  });
  effect(() => {
    document.documentElement.dataset.theme = sandbox.theme.value;
  });
}

export function switchTheme({ theme }: Sandbox): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  withStorage((storage) => storage.setItem(THEME_KEY, theme.value));
}

function follow(query: string, listener: (matches: boolean) => void): void {
  const media = matchMedia(query);
  media.addEventListener("change", () => listener(media.matches));
  listener(media.matches);
}

/** Where storage is blocked the choice lasts for this visit only. Autosave is what warns of that. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

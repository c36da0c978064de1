import { effect } from "@preact/signals";
import { attempt } from "../controls/browser.ts";
import { touchScreen } from "../state/device.ts";
import type { Sandbox } from "../state/sandbox.ts";

const THEME_KEY = "pathfront-theme";

/** Theme, motion and the kind of pointer follow the system, until a theme is chosen in the page. */
export function followPreferences(sandbox: Sandbox): void {
  follow("(prefers-color-scheme: dark)", (dark) => {
    const chosen = attempt(() => localStorage.getItem(THEME_KEY));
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

/** Where storage is blocked the choice lasts for this visit only. Autosave is what warns of that. */
export function switchTheme({ theme }: Sandbox): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  attempt(() => localStorage.setItem(THEME_KEY, theme.value));
}

function follow(query: string, listener: (matches: boolean) => void): void {
  const media = matchMedia(query);
  media.addEventListener("change", () => listener(media.matches));
  listener(media.matches);
}

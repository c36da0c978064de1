import type { Page } from "../page.ts";

export function followLearnLinks(_page: Page): void {}

import type { Page } from "../page.ts";

export async function startFiles(_page: Page): Promise<void> {}

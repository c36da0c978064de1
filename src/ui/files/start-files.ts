import type { Page } from "../page.ts";
import { filesOf } from "./files.ts";
import { listenToTransfers } from "./transfers.ts";

export async function startFiles(page: Page): Promise<void> {
  listenToTransfers(filesOf(page));
}

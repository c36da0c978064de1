import { signal } from "@preact/signals";
import { linkIn } from "../../../formats/io/links.ts";
import type { Page } from "../../controls/page.ts";
import type { NamedBlob } from "../../worker/messages.ts";
import { namedBlobs, openFiles } from "./open-files.ts";
import { textFile } from "./opener.ts";

const FIELD = "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=file])";

/** Whether something is being dragged over the page. */
export const dropping = signal(false);

/** Opens what is dropped or pasted anywhere on the page. Text that is meant for a field goes to the field. */
export function listenToTransfers(page: Page, started: Promise<void>): void {
  const open = (given: NamedBlob[]): unknown => started.then(() => openFiles(page, given));
  let draggedFromPage = false;
  const isOurs = (event: DragEvent): boolean => {
    const types = event.dataTransfer?.types ?? [];
    return !draggedFromPage && (types.includes("Files") || (types.includes("text/plain") && !isInField(event)));
  };
  document.addEventListener("dragstart", () => (draggedFromPage = true));
  document.addEventListener("dragend", () => (draggedFromPage = false));
  document.addEventListener("dragover", (event) => {
    dropping.value = isOurs(event);
    if (dropping.value) event.preventDefault();
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) dropping.value = false;
  });
  document.addEventListener("drop", (event) => {
    dropping.value = false;
    if (!event.dataTransfer || !isOurs(event)) return;
    event.preventDefault();
    const entry = event.dataTransfer.items[0]?.webkitGetAsEntry();
    if (!entry?.isDirectory) return take(event.dataTransfer, "Dropped text", open);
    import("./folders.ts")
      .then(({ filesIn }) => filesIn(entry as FileSystemDirectoryEntry))
      .then(open, (error) => page.sandbox.report(error));
  });
  document.addEventListener("paste", (event) => {
    if (!event.clipboardData || isInField(event)) return;
    event.preventDefault();
    take(event.clipboardData, "Pasted text", open);
  });
}

/** By the event's path, as an editor may have replaced its target by now. */
function isInField(event: Event): boolean {
  return event.composedPath().some((target) => target instanceof Element && target.matches(FIELD));
}

function take(transfer: DataTransfer, textName: string, open: (files: NamedBlob[]) => unknown): void {
  const text = transfer.getData("text/plain");
  // A spreadsheet puts a picture of the copied cells beside their text.
  const isTable = transfer.types.includes("text/html") && /[\t\n]/.test(text.trim());
  const link = linkIn(text);
  if (transfer.files.length > 0 && !isTable) open(namedBlobs(transfer.files));
  else if (link && !link.isScene) location.hash = link.fragment;
  else if (text.trim()) open([textFile(textName, text)]);
}

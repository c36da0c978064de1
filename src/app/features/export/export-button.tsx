import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { onDemand } from "../../controls/features.tsx";

const ExportMenu = onDemand(async () => (await import("./export-menu.tsx")).ExportMenu);

export function ExportButton(): JSX.Element {
  const isOpen = useSignal(false);
  const show = (): unknown => (isOpen.value = true);
  return (
    <>
      <button type="button" class="worded" title="Save a file or a picture" aria-haspopup="dialog" onClick={show}>
        <Download size={18} />
        <span>Export</span>
      </button>
      {isOpen.value && <ExportMenu onClose={() => (isOpen.value = false)} />}
    </>
  );
}

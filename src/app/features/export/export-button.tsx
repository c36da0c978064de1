import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../controls/controls.tsx";
import { onDemand } from "../../controls/features.tsx";

const ExportMenu = onDemand(async () => (await import("./export-menu.tsx")).ExportMenu);

export function ExportButton(): JSX.Element {
  const isOpen = useSignal(false);
  const show = (): unknown => (isOpen.value = true);
  return (
    <>
      <Button label="Export" icon={Download} title="Save a file or a picture" aria-haspopup="dialog" onClick={show} />
      {isOpen.value && <ExportMenu onClose={() => (isOpen.value = false)} />}
    </>
  );
}

import type { JSX } from "preact";
import { SHORTCUTS } from "../../input/keys.ts";
import { Dialog } from "../controls/controls.tsx";
import { usePage } from "../controls/page.ts";
import { Terms } from "../controls/tables.tsx";

const KEYS = [
  { shown: "Arrows", does: "Move the cursor on the map, ten at a time with Ctrl" },
  { shown: "Enter", does: "Click at the cursor" },
  { shown: "Shift+arrows", does: "Drag: draw, erase or move a marker" },
  ...SHORTCUTS,
  { shown: "?", does: "This list" },
];

export function Help(): JSX.Element | null {
  const { helpOpen } = usePage();
  if (!helpOpen.value) return null;
  return (
    <Dialog title="Keys" onClose={() => (helpOpen.value = false)}>
      <Terms class="keys" pairs={KEYS.map(({ shown, does }) => [<kbd key={shown}>{shown}</kbd>, does])} />
      <p class="quiet">The wheel or a pinch zooms. The middle button or two fingers pan.</p>
    </Dialog>
  );
}

import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button, Dialog, IconButton } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { counted } from "../../state/wording.ts";
import { STARTERS } from "./starters.ts";
import { workbenchOf } from "./workbench.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** What was typed in this language on each visit and in each tab. */
export function Versions({ onClose }: { onClose(): void }): JSX.Element {
  const { programs } = workbenchOf(usePage());
  const { language } = programs.code;
  const putBack = useSignal<(() => void) | null>(null);
  useEffect(() => programs.refresh(), [programs]);
  const versions = programs.versions.value
    .filter((version) => version.language === language)
    .filter(({ source }, place, all) => all.findIndex((other) => other.source === source) === place);
  const restore = (source: string): void => {
    programs.restore(source);
    onClose();
  };
  const undo = (): void => {
    putBack.value?.();
    putBack.value = null;
  };
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p class="quiet">What you type is kept for each visit and each tab.</p>
      <ul class="code-versions stack">
        {versions.map((version) => (
          <li key={version.key} class="row">
            <details>
              <summary>
                {WHEN.format(version.savedAt)} · {counted(version.source.trimEnd().split("\n").length, "line")}
              </summary>
              <pre class="code-output">{version.source}</pre>
            </details>
            <Button label="Restore" onClick={() => restore(version.source)} />
            <IconButton label="Delete" icon={Trash2} onClick={() => (putBack.value = programs.delete(version))} />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button label="Start again from the example" onClick={() => restore(STARTERS[language])} />
        {putBack.value && <Button label="Undo the deletion" onClick={undo} />}
      </div>
    </Dialog>
  );
}

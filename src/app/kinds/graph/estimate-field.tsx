import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { numberIn } from "../../../formats/io/numbers.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { withEstimate } from "../../../scene/graph/edits.ts";
import { Fault } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";

interface EstimateProps {
  readonly lists: GraphLists;
  readonly node: number;
  readonly label: string;
}

/** Takes effect on Enter or on leaving. A blank takes the estimate away. */
export function EstimateField({ lists, node, label }: EstimateProps): JSX.Element {
  const { sandbox } = usePage();
  const given = lists.estimates?.[node] ?? Number.NaN;
  // What was typed and refused is forgotten once the graph changes, as by an Undo.
  const typed = useSignal<{ lists: GraphLists; text: string; refused?: boolean } | null>(null);
  const draft = typed.value?.lists === lists ? typed.value : null;
  const commit = (text: string): void => {
    const estimate = numberIn(text.trim());
    const refused = text.trim() !== "" && !(estimate >= 0);
    typed.value = refused ? { lists, text, refused } : null;
    if (!refused && sandbox.scene.world === lists) sandbox.editWorld(withEstimate(lists, node, estimate));
  };
  return (
    <>
      <label>
        {label}
        <input
          type="text"
          inputMode="decimal"
          placeholder="none"
          aria-label={`Estimate of ${lists.names[node]}`}
          aria-invalid={!!draft?.refused}
          value={draft?.text ?? (Number.isNaN(given) ? "" : String(given))}
          onInput={({ currentTarget }) => (typed.value = { lists, text: currentTarget.value })}
          onChange={({ currentTarget }) => commit(currentTarget.value)}
        />
      </label>
      {draft?.refused && <Fault>An estimate is a number, 0 or more. Leave it blank for none.</Fault>}
    </>
  );
}

import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { FileError } from "../../formats/format.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { Fault } from "../controls.tsx";
import { usePage } from "../page.ts";

const MOST_EDGES_SHOWN = 5000;

/** Outside the component, so that text not yet applied survives a visit to another tab. */
const draft = signal<string | null>(null);

/** The graph as lines of `A B 4`, to read, type or paste. */
export function GraphText({ lists }: { readonly lists: GraphLists }): JSX.Element {
  const { maker } = usePage();
  const box = useRef<HTMLTextAreaElement>(null);
  const written = useSignal("");
  const fault = useSignal("");
  useEffect(() => {
    import("../../formats/tables/edge-list/edge-list.ts").then(({ edgeTextOf }) => {
      written.value = lists.from.length <= MOST_EDGES_SHOWN ? edgeTextOf(lists) : "";
    });
  }, [lists, written]);

  const apply = async (text: string): Promise<void> => {
    const { parseEdgeText } = await import("../../formats/tables/edge-list/edge-list.ts");
    try {
      await maker.retype(parseEdgeText(text, lists));
      draft.value = null;
      fault.value = "";
    } catch (error) {
      const line = error instanceof FileError ? error.line : null;
      fault.value =
        error instanceof FileError ? `${line ? `Line ${line}: ` : ""}${error.reason}` : (error as Error).message;
      if (line && box.current) selectLine(box.current, line);
    }
  };
  return (
    <div class="field">
      <label for="edges">Edges, one a line</label>
      <textarea
        id="edges"
        ref={box}
        rows={7}
        spellcheck={false}
        placeholder={
          lists.from.length > MOST_EDGES_SHOWN ? "Too many edges to list. Type here to replace them." : "A B 4\nB C 1"
        }
        value={draft.value ?? written.value}
        aria-invalid={!!fault.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
      />
      {fault.value && <Fault>{fault.value}</Fault>}
      <button type="button" disabled={draft.value === null} onClick={() => apply(draft.value ?? "")}>
        Apply edges
      </button>
    </div>
  );
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.focus();
}

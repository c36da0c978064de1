import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { FileError } from "../../../formats/format.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { Fault } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import type { Identity } from "../../state/document.ts";
import { retype } from "./maps.ts";
import { mergedLines } from "./merge-lines.ts";

const MOST_EDGES_SHOWN = 5000;

/** Text not yet applied, and the graph's own when it was typed. It waits with its map through a visit elsewhere. */
const drafts = new WeakMap<Identity, { readonly base: string; readonly typed: string }>();

/** The graph as lines of `A B 4`, to read, type or paste. What is drawn meanwhile joins what was typed. */
export function EdgesBox({ lists }: { readonly lists: GraphLists }): JSX.Element | null {
  const { sandbox } = usePage();
  const identity = sandbox.document.identity.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const format = useSignal<typeof import("../../../formats/tables/edge-list/edge-list.ts") | null>(null);
  const fault = useSignal("");
  const [, redraw] = useState({});
  useEffect(
    () => void import("../../../formats/tables/edge-list/edge-list.ts").then((loaded) => (format.value = loaded)),
    [format],
  );
  useEffect(() => {
    fault.value = "";
  }, [identity, fault]);
  const edgeList = format.value;
  const written = useMemo(
    () => (edgeList && lists.from.length <= MOST_EDGES_SHOWN ? edgeList.edgeTextOf(lists) : ""),
    [edgeList, lists],
  );
  if (!edgeList) return null;
  const draft = drafts.get(identity);
  const text = draft ? mergedLines(draft.base, draft.typed, written) : written;
  const type = (typed: string): void => {
    drafts.set(identity, { base: written, typed });
    redraw({});
  };

  const apply = async (): Promise<void> => {
    try {
      if (await retype(sandbox, edgeList.parseEdgeText(text, lists))) drafts.delete(identity);
      fault.value = "";
      redraw({});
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
        value={text}
        aria-invalid={!!fault.value}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {fault.value && <Fault>{fault.value}</Fault>}
      <button type="button" disabled={!draft} onClick={apply}>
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

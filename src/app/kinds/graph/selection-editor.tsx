import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { withNodeNamed, withWeight } from "../../../scene/graph/edits.ts";
import { Fault, IconButton } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import type { Selection } from "../../state/sandbox.ts";
import { EstimateField } from "./estimate-field.tsx";
import { deleteSelection } from "./tools.ts";

interface Part {
  label(lists: GraphLists, index: number): string;
  text(lists: GraphLists, index: number): string;
  /** Throws an `InputError` for text that will not do. */
  retyped(lists: GraphLists, index: number, text: string): GraphLists;
}

const PARTS: Record<Selection["part"], Part> = {
  node: {
    label: () => "Name",
    text: ({ names }, node) => names[node],
    retyped: withNodeNamed,
  },
  edge: {
    label: ({ names, from, to, directed }, edge) =>
      `Weight of ${names[from[edge]]} ${directed ? "→" : "–"} ${names[to[edge]]}`,
    text: ({ weight }, edge) => String(weight[edge]),
    retyped(lists, edge, text): GraphLists {
      const weight = text === "" ? Number.NaN : Number(text.replace("−", "-"));
      if (!Number.isFinite(weight)) throw new InputError(`"${text}" is not a number. Type one such as 4, 2.5 or -1.`);
      return withWeight(lists, edge, weight);
    },
  },
};

/** Changes or deletes what the Edit tool selected. */
export function SelectionEditor({ lists }: { readonly lists: GraphLists }): JSX.Element | null {
  const { selection, tool } = usePage().sandbox;
  const selected = selection.value;
  if (!selected || tool.value.id !== "edit") return null;
  return <Editor key={`${selected.part} ${selected.index}`} lists={lists} {...selected} />;
}

function Editor({ lists, part, index }: Selection & { readonly lists: GraphLists }): JSX.Element {
  const { sandbox } = usePage();
  const { label, text, retyped } = PARTS[part];
  const fault = useSignal("");
  const input = useRef<HTMLInputElement>(null);
  // A selected node leaves the focus on the map, where the next click may join it to another.
  useLayoutEffect(() => {
    if (part !== "edge") return;
    input.current?.focus();
    input.current?.select();
  }, [part]);

  const apply = (): boolean => {
    if (!input.current || sandbox.scene.world !== lists) return true;
    try {
      sandbox.editWorld(retyped(lists, index, input.current.value.trim()));
      fault.value = "";
    } catch (error) {
      fault.value = (error as Error).message;
    }
    return fault.value === "";
  };
  const close = (): void => {
    sandbox.selection.value = null;
    document.querySelector<HTMLElement>("[role=application]")?.focus();
  };
  const onDelete = (): void => {
    deleteSelection(sandbox);
    close();
  };
  const onKeyDown = ({ key, currentTarget: field }: TargetedKeyboardEvent<HTMLInputElement>): void => {
    // An edge's weight takes the focus unasked, so until it is touched, Delete means the edge.
    const untouched =
      field.value === text(lists, index) && field.selectionStart === 0 && field.selectionEnd === field.value.length;
    if (key === "Delete" && part === "edge" && untouched) onDelete();
    if (key === "Escape") field.value = text(lists, index);
    if (key === "Escape" || (key === "Enter" && apply())) close();
  };
  return (
    <div class="selection card row">
      <label>
        {label(lists, index)}
        <input
          ref={input}
          type="text"
          defaultValue={text(lists, index)}
          aria-invalid={!!fault.value}
          onChange={apply}
          onKeyDown={onKeyDown}
        />
      </label>
      {part === "node" && <EstimateField lists={lists} node={index} label="Estimate" />}
      <IconButton label={`Delete ${part}`} icon={Trash2} onClick={onDelete} />
      {fault.value && <Fault>{fault.value}</Fault>}
    </div>
  );
}

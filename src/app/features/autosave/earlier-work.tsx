import { useSignal } from "@preact/signals";
import { Pencil, Save, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Scene } from "../../../scene/scene.ts";
import { Button, IconButton } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { autosaveOf } from "./start.ts";
import type { Entry } from "./store.ts";
import "./earlier-work.css";

const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

/** One's own maps, as the browser keeps them. */
export function EarlierWork(): JSX.Element | null {
  const { sandbox } = usePage();
  const autosave = autosaveOf(sandbox);
  const entries = autosave.maps.entries.value;
  const isOpen = useSignal(false);
  const putBack = useSignal<(() => Promise<void>) | null>(null);
  const report = (error: unknown): void => sandbox.report(error);
  const summary = useRef<HTMLElement>(null);
  const remove = (entry: Entry): void => {
    // The focus would be lost with the row.
    summary.current?.focus({ preventScroll: true });
    autosave.delete(entry).then((undo) => (putBack.value = undo), report);
  };
  const bringBack = (): unknown => putBack.value?.().then(() => (putBack.value = null), report);
  if (entries.length === 0 && !putBack.value) return null;
  return (
    <details class="earlier" onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary ref={summary}>Earlier work ({entries.length})</summary>
      {/* The second click of a double click would fall on whichever map has moved into the place of the first. */}
      <ul
        aria-label="Earlier work"
        onClickCapture={(event) =>
          event.detail > 1 &&
          event.target instanceof Element &&
          event.target.closest("button") &&
          event.stopPropagation()
        }
      >
        {entries.map((entry) => (
          <SavedMap key={entry.key} entry={entry} isSeen={isOpen.value} onDelete={() => remove(entry)} />
        ))}
      </ul>
      {putBack.value && <Button label="Bring the last one back" onClick={bringBack} />}
    </details>
  );
}

interface SavedMapProps {
  readonly entry: Entry;
  readonly isSeen: boolean;
  onDelete(): void;
}

function SavedMap({ entry, isSeen, onDelete }: SavedMapProps): JSX.Element {
  const { sandbox } = usePage();
  const autosave = autosaveOf(sandbox);
  const id = useId();
  const canvas = useRef<HTMLCanvasElement>(null);
  const thumbnail = useRef<HTMLButtonElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const renaming = useSignal(false);
  const isShown = autosave.showing.value === entry.key;
  useEffect(() => field.current?.select(), [renaming.value]);
  useEffect(() => {
    const unwanted = new AbortController();
    const target = canvas.current as HTMLCanvasElement;
    if (isSeen)
      import("./thumbnails.ts").then(
        ({ drawThumbnail }) => drawThumbnail(target, entry.file, sandbox.spawnWorker, unwanted.signal),
        () => {},
      );
    return () => unwanted.abort();
  }, [isSeen, entry.savedAt]);
  const rename = (typed: string): void => {
    const name = typed.trim();
    if (renaming.value && name && name !== entry.name)
      autosave.rename(entry, name).catch((error) => sandbox.report(error));
    renaming.value = false;
  };
  return (
    <li aria-current={isShown}>
      <button
        ref={thumbnail}
        type="button"
        id={`${id}-restore`}
        class="thumbnail"
        aria-label="Restore"
        title="Open this map"
        aria-describedby={id}
        onClick={() => autosave.restore(entry)}
      >
        <canvas ref={canvas} width={112} height={112} />
      </button>
      {renaming.value ? (
        <input
          ref={field}
          type="text"
          aria-label="Name"
          defaultValue={entry.name}
          onBlur={({ currentTarget }) => rename(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" && event.key !== "Escape") return;
            event.preventDefault();
            rename(event.key === "Enter" ? event.currentTarget.value : "");
            thumbnail.current?.focus();
          }}
        />
      ) : (
        <label id={id} for={`${id}-restore`}>
          <span>{entry.name}</span>
          <small>{`${entry.worked ? "Edited" : "Viewed"} ${WHEN.format(entry.savedAt)}${isShown ? " · on show" : ""}`}</small>
        </label>
      )}
      <IconButton label="Rename" icon={Pencil} onClick={() => (renaming.value = true)} />
      <IconButton label="Delete" icon={Trash2} onClick={onDelete} />
    </li>
  );
}

export function KeepCopyButton(): JSX.Element {
  const { sandbox } = usePage();
  const copied = useRef<Scene | null>(null);
  const keepCopy = (): void => {
    if (copied.current !== sandbox.scene) autosaveOf(sandbox).keepCopy();
    copied.current = sandbox.scene;
    sandbox.notices.show({ tone: "info", text: "A copy of this map goes to Earlier work, in Settings." });
  };
  return <IconButton label="Keep a copy" icon={Save} onClick={keepCopy} />;
}

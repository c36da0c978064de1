import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { Dialog } from "../controls.tsx";
import "./files.css";
import { namedBlobs, useFiles } from "./files.ts";

export function FileControls(): JSX.Element {
  return (
    <>
      <OpenButton />
      <Question />
      <DropHint />
    </>
  );
}

function OpenButton(): JSX.Element {
  const files = useFiles();
  const open = (input: HTMLInputElement): void => {
    files.open(namedBlobs(input.files));
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  return (
    <label class="button worded open">
      <FolderOpen size={18} />
      <span>Open</span>
      <input
        type="file"
        multiple
        title="A map, a graph, a picture or streets. Dropping and pasting work too."
        onChange={({ currentTarget }) => open(currentTarget)}
      />
    </label>
  );
}

function Question(): JSX.Element | null {
  const { question } = useFiles().opener;
  const asked = question.value;
  if (!asked) return null;
  return (
    <Dialog title="How should this be read?" onClose={() => (question.value = null)}>
      <p class="question">{asked.text}</p>
      <div class="answers">
        {asked.choices.map((choice) => (
          <button key={choice.label} type="button" onClick={() => asked.choose(choice)}>
            {choice.label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function DropHint(): JSX.Element | null {
  if (!useFiles().dropping.value) return null;
  return (
    <div class="drop-hint">
      <FolderOpen size={44} strokeWidth={1.5} />
      <strong>Drop to open</strong>
      <p>Game and robot maps, mazes, pictures, tables, graphs, OpenStreetMap extracts and scenes</p>
    </div>
  );
}

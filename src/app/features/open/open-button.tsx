import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { Button, Dialog } from "../../controls/controls.tsx";
import { onDemand } from "../../controls/features.tsx";
import { usePage } from "../../controls/page.ts";
import "./open.css";
import { dropping } from "./drop-and-paste.ts";
import { namedBlobs, openFiles } from "./open-files.ts";
import { openerOf, type Picking } from "./opener.ts";

const TilePicker = onDemand<{ picking: Picking }>(async () => (await import("./tile-picker.tsx")).TilePicker);

export function OpenButton(): JSX.Element {
  const page = usePage();
  const open = (input: HTMLInputElement): void => {
    openFiles(page, namedBlobs(input.files));
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  return (
    <>
      <label class="button worded open">
        <FolderOpen size={18} />
        <span>Open</span>
        <input
          type="file"
          multiple
          title="A map, a graph, a picture, streets or a timetable. Dropping and pasting work too."
          onChange={({ currentTarget }) => open(currentTarget)}
        />
      </label>
      <Question />
      <DropHint />
    </>
  );
}

function Question(): JSX.Element | null {
  const { question, picking } = openerOf(usePage().sandbox);
  if (picking.value) return <TilePicker picking={picking.value} />;
  const asked = question.value;
  if (!asked) return null;
  return (
    <Dialog title="How should this be read?" onClose={() => (question.value = null)}>
      <p>{asked.text}</p>
      <div class="answers stack">
        {asked.choices.map((choice) => (
          <Button label={choice.label} key={choice.label} onClick={() => asked.choose(choice)} />
        ))}
      </div>
    </Dialog>
  );
}

function DropHint(): JSX.Element | null {
  if (!dropping.value) return null;
  return (
    <div class="drop-hint stack">
      <FolderOpen size={44} strokeWidth={1.5} />
      <strong>Drop to open</strong>
      <p>Game and robot maps, mazes, pictures, tables, graphs, OpenStreetMap extracts, GTFS timetables and scenes</p>
    </div>
  );
}

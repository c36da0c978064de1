import { useSignal } from "@preact/signals";
import { Download, FolderOpen, Link } from "lucide-preact";
import type { FunctionComponent, JSX } from "preact";
import { Dialog } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { share } from "../share/share.ts";
import "./open.css";
import { namedBlobs, useFiles } from "./files.ts";

export function FileControls(): JSX.Element {
  return (
    <>
      <OpenButton />
      <ShareButton />
      <ExportButton />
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

function ShareButton(): JSX.Element {
  const { sandbox } = usePage();
  const files = useFiles();
  const { ownsScene, link } = sandbox.activity.value;
  const disabled = ownsScene && !link;
  return (
    <button
      type="button"
      class="worded"
      title={disabled ? "This game has no link" : "Copy a link that holds the whole scene"}
      disabled={disabled}
      onClick={() => share(sandbox, files).catch((error) => sandbox.report(error))}
    >
      <Link size={18} />
      <span>Share</span>
    </button>
  );
}

function ExportButton(): JSX.Element {
  const { sandbox } = usePage();
  const menu = useSignal<FunctionComponent<{ onClose(): void }> | null>(null);
  const show = (): Promise<unknown> =>
    import("../export/export-menu.tsx").then(
      ({ ExportMenu }) => (menu.value = ExportMenu),
      (error) => sandbox.report(error),
    );
  const Menu = menu.value;
  return (
    <>
      <button type="button" class="worded" title="Save a file or a picture" aria-haspopup="dialog" onClick={show}>
        <Download size={18} />
        <span>Export</span>
      </button>
      {Menu && <Menu onClose={() => (menu.value = null)} />}
    </>
  );
}

function Question(): JSX.Element | null {
  const { question } = useFiles().opener;
  const asked = question.value;
  if (!asked) return null;
  return (
    <Dialog title="How should this be read?" onClose={() => (question.value = null)}>
      <p>{asked.text}</p>
      <div class="answers stack">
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
    <div class="drop-hint stack">
      <FolderOpen size={44} strokeWidth={1.5} />
      <strong>Drop to open</strong>
      <p>Game and robot maps, mazes, pictures, tables, graphs, OpenStreetMap extracts and scenes</p>
    </div>
  );
}

import type { JSX } from "preact";
import { traitsOf } from "../../../scene/scene.ts";
import { Button, Section, Select } from "../../controls/controls.tsx";
import { onDemand, Slot } from "../../controls/features.tsx";
import { usePage } from "../../controls/page.ts";
import { openFiles } from "./open-files.ts";
import { openerOf } from "./opener.ts";
import { QueryPicker } from "./query-picker.tsx";
import { fetchSample, SAMPLES } from "./samples.ts";
import { pickTilesAgain } from "./scene-edits.ts";

const StreetSettings = onDemand(
  async () => (await import("./street-settings.tsx")).StreetSettings,
  ({ scene }) => traitsOf(scene.world).travel,
);

export function FileSettings(): JSX.Element {
  const page = usePage();
  const { sandbox } = page;
  const { notes, files, picked } = sandbox.document.source.value;
  const openSample = (label: string): Promise<void> =>
    fetchSample(label).then(
      (sample) => openFiles(page, sample),
      (error) => sandbox.report(error),
    );
  return (
    <>
      {sandbox.scene.queries.length > 0 && <QueryPicker />}
      <StreetSettings />
      {files && picked && (
        <Section title="Tiles">
          <Button
            label={picked.level === undefined ? "Pick the walls" : "Pick the level and its walls"}
            onClick={() => pickTilesAgain(sandbox, openerOf(sandbox))}
          />
        </Section>
      )}
      <Section title="Files">
        {notes.length > 0 && (
          <ul class="notes callout" data-tone="plain" aria-label="How the file was read">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
        <Select
          label="Drop or paste a file of your own, or try a sample"
          value=""
          options={["", ...Object.keys(SAMPLES)].map((value) => ({ value, label: value || "Sample files…" }))}
          onChange={(label) => label && openSample(label)}
        />
        <Slot name="fileSettings" />
      </Section>
    </>
  );
}

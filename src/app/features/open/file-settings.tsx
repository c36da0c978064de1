import type { JSX } from "preact";
import { traitsOf } from "../../../scene/scene.ts";
import { ignoringRestrictions } from "../../../streets/turns/rules.ts";
import { Button, Section, Select, Switch } from "../../controls/controls.tsx";
import { Slot } from "../../controls/features.tsx";
import { usePage } from "../../controls/page.ts";
import { openFiles } from "./open-files.ts";
import { openerOf } from "./opener.ts";
import { QueryPicker } from "./query-picker.tsx";
import { fetchSample, SAMPLES } from "./samples.ts";
import { pickTilesAgain, rereadStreets } from "./scene-edits.ts";

export function FileSettings(): JSX.Element {
  const page = usePage();
  const { sandbox } = page;
  const { notes, tiles } = sandbox.document.source.value;
  const openSample = (label: string): Promise<void> =>
    fetchSample(label).then(
      (sample) => openFiles(page, sample),
      (error) => sandbox.report(error),
    );
  return (
    <>
      {sandbox.scene.queries.length > 0 && <QueryPicker />}
      <StreetSettings />
      {tiles && (
        <Section title="Tiles">
          <Button
            label={tiles.options.level === undefined ? "Pick the walls" : "Pick the level and its walls"}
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

export function StreetSettings(): JSX.Element | null {
  const { sandbox } = usePage();
  const opener = openerOf(sandbox);
  const { travel, lists } = traitsOf(sandbox.scene.world);
  if (travel?.source !== "openstreetmap") return null;
  // While a file is read, this also puts a choice back that came to nothing.
  const busy = sandbox.workers.maps.busy.value;
  const { extract } = sandbox.document.source.value;
  const disabled = busy || !extract;
  return (
    <Section title="Streets">
      <div class="row">
        <Select
          label="Profile"
          value={travel.profile}
          options={[
            { value: "car", label: "By car" },
            { value: "bike", label: "By bike" },
            { value: "foot", label: "On foot" },
          ]}
          disabled={disabled}
          onChange={(profile) => rereadStreets(sandbox, opener, { profile })}
        />
        <Select
          label="Cost"
          value={travel.cost}
          options={[
            { value: "distance", label: "Distance" },
            { value: "time", label: "Time" },
          ]}
          disabled={disabled}
          onChange={(cost) => rereadStreets(sandbox, opener, { cost })}
        />
      </div>
      {lists && travel.rules && (
        <Switch
          label="Ignore barriers and turn restrictions"
          checked={!!travel.ignoreRestrictions}
          disabled={busy}
          onChange={(ignore) => sandbox.editWorld(ignoringRestrictions(lists, ignore))}
        />
      )}
      {!extract && <p class="quiet">This scene came with one profile. Open its extract to have the others.</p>}
    </Section>
  );
}

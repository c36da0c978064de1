import type { JSX } from "preact";
import { traitsOf } from "../../../scene/scene.ts";
import { ignoringRestrictions } from "../../../streets/turns/rules.ts";
import { Section, Select, Switch } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { openerOf } from "./opener.ts";
import { rereadStreets } from "./street-edits.ts";

export function StreetSettings(): JSX.Element | null {
  const { sandbox } = usePage();
  const opener = openerOf(sandbox);
  const { travel, lists } = traitsOf(sandbox.scene.world);
  if (travel?.source !== "openstreetmap") return null;
  // While a file is read, this also puts a choice back that came to nothing.
  const busy = sandbox.workers.maps.busy.value;
  const { files } = sandbox.document.source.value;
  const disabled = busy || !files;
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
      {!files && <p class="quiet">This scene came with one profile. Open its extract to have the others.</p>}
    </Section>
  );
}

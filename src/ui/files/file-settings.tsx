import { History } from "lucide-preact";
import type { JSX } from "preact";
import { rereadStreets, setRadius } from "../../sandbox/files/adjust.ts";
import { NumberField, Section, Select } from "../controls.tsx";
import { usePage } from "../page.ts";
import { useFiles } from "./files.ts";
import { QueryPicker } from "./query-picker.tsx";
import { fetchSample, SAMPLES } from "./samples.ts";

const LARGEST_RADIUS_METRES = 1000;
const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

export function FileSettings(): JSX.Element {
  const { sandbox } = usePage();
  const files = useFiles();
  const { notes } = sandbox.document.source.value;
  const openSample = (label: string): Promise<void> =>
    fetchSample(label).then(
      (sample) => files.open(sample),
      (error) => sandbox.report(error),
    );
  return (
    <>
      {sandbox.scene.queries.length > 0 && <QueryPicker />}
      <RobotSettings />
      <StreetSettings />
      <Section title="Files">
        {notes.length > 0 && (
          <ul class="notes" aria-label="How the file was read">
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
        <EarlierWork />
      </Section>
    </>
  );
}

function RobotSettings(): JSX.Element | null {
  const { sandbox } = usePage();
  const { world } = sandbox.scene;
  if (world.kind !== "board" || !world.robot) return null;
  return (
    <Section title="Robot">
      <NumberField
        label="Radius in metres"
        min={0}
        max={LARGEST_RADIUS_METRES}
        step="any"
        value={world.robot.radius}
        onChange={(metres) => setRadius(sandbox, metres)}
      />
    </Section>
  );
}

function StreetSettings(): JSX.Element | null {
  const { sandbox } = usePage();
  const { opener } = useFiles();
  const { world } = sandbox.scene;
  if (world.kind !== "graph" || world.streets?.source !== "openstreetmap") return null;
  // While a file is read, this also puts a choice back that came to nothing.
  const busy = sandbox.lanes.maps.busy.value;
  const hasExtract = !!sandbox.document.source.value.extract;
  const disabled = busy || !hasExtract;
  return (
    <Section title="Streets">
      <div class="row">
        <Select
          label="Profile"
          value={world.streets.profile}
          options={[
            { value: "car", label: "By car" },
            { value: "foot", label: "On foot" },
          ]}
          disabled={disabled}
          onChange={(profile) => rereadStreets(sandbox, opener, { profile })}
        />
        <Select
          label="Cost"
          value={world.streets.cost}
          options={[
            { value: "distance", label: "Distance" },
            { value: "time", label: "Time" },
          ]}
          disabled={disabled}
          onChange={(cost) => rereadStreets(sandbox, opener, { cost })}
        />
      </div>
      {!hasExtract && <p class="quiet">A saved scene holds one profile. Open the extract again to change it.</p>}
    </Section>
  );
}

function EarlierWork(): JSX.Element | null {
  const { autosave } = useFiles();
  const earlier = autosave.entries.value.filter(({ key }) => key !== autosave.showing.value);
  if (earlier.length === 0) return null;
  return (
    <details class="earlier">
      <summary>Earlier work ({earlier.length})</summary>
      <ul>
        {earlier.map(({ key, name, savedAt, worked }, index) => (
          <li key={key}>
            <p id={`earlier-${index}`}>
              <span>{name}</span>
              <small>{`${worked ? "Edited" : "Viewed"} ${WHEN.format(savedAt)}`}</small>
            </p>
            <button
              type="button"
              aria-describedby={`earlier-${index}`}
              onClick={() => autosave.restore(earlier[index])}
            >
              <History size={16} />
              Restore
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

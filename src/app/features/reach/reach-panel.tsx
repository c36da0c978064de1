import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { traitsOf } from "../../../scene/scene.ts";
import { roundCostFrom } from "../../../streets/reach/bands.ts";
import { Button, IconButton, Slider } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { formatCost } from "../../state/wording.ts";
import { jobsOf } from "../../state/worker-queue.ts";
import { runExport } from "../export/exports.ts";
import { StreetSettings } from "../open/street-settings.tsx";
import type * as Jobs from "./jobs.ts";
import { Reach, type Surveyed } from "./reach.ts";
import "./reach.css";

const TITLE = "How far can I get?";
const MOST_STOPS = 200;

export function ReachButton(): JSX.Element {
  const { sandbox } = usePage();
  return <Button label={TITLE} onClick={() => new Reach(sandbox).begin()} />;
}

/** Under the map in place of the playback controls, so that on a phone the bands stay in view during a drag. */
export function BudgetBar(): JSX.Element | null {
  const { sandbox } = usePage();
  const reach = sandbox.activity.value;
  if (!(reach instanceof Reach)) return null;
  const surveyed = reach.surveyed.value;
  const budget = reach.budget.value ?? 0;
  const { world } = sandbox.scene;
  const farthest = Math.max(surveyed?.farthest ?? 0, budget) || 1;
  const step = roundCostFrom(farthest / MOST_STOPS, traitsOf(world).unit?.symbol);
  return (
    <div class="budget card">
      <Slider
        label="Budget"
        value={budget}
        shown={formatCost(world, budget)}
        min={0}
        max={step * Math.ceil(farthest / step)}
        step={step}
        disabled={!surveyed}
        onInput={(value) => reach.setBudget(value)}
      />
    </div>
  );
}

export function ReachPanel(): JSX.Element | null {
  const { sandbox } = usePage();
  const reach = sandbox.activity.value;
  const title = useRef<HTMLHeadingElement>(null);
  // The button that led here has gone, and would take the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, []);
  if (!(reach instanceof Reach)) return null;
  const surveyed = reach.surveyed.value;
  return (
    <div class="panel-body reach stack">
      <header class="row">
        <IconButton label="Back to exploring" shortcut="Esc" icon={ArrowLeft} onClick={() => sandbox.begin()} />
        <h2 ref={title} tabIndex={-1}>
          {TITLE}
        </h2>
      </header>
      <p class="quiet">
        Dijkstra settles the nearest nodes first, so stopping it at a budget leaves all that is in reach. Land takes the
        band of its nearest street.
      </p>
      <StreetSettings />
      <Button
        label="Export as GeoJSON"
        disabled={!surveyed}
        onClick={() => surveyed && exportBands(sandbox, surveyed).catch((error) => sandbox.report(error))}
      />
    </div>
  );
}

function exportBands(sandbox: Sandbox, { world, start, budget }: Surveyed): Promise<void> {
  return runExport(sandbox, {
    suffix: "-reach.geojson",
    make: (name) =>
      sandbox.workers.writing.run(`Writing ${name}`, (jobs) =>
        jobsOf<typeof Jobs>(jobs, "reach").writeBands({ ...sandbox.scene, world }, start, budget),
      ),
  });
}

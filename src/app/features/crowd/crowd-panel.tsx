import { Waves } from "lucide-preact";
import type { JSX } from "preact";
import { MOST_UNITS } from "../../../scene/simulations.ts";
import { Button, LinkButton, Section, Select, Switch } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { UnitSize } from "../../kinds/board/unit-settings.tsx";
import { panelsOf } from "../../kinds/panels.tsx";
import { Figures, Frame, Offer, RepairMeter, useProgress } from "../../simulation/parts.tsx";
import { formatCount } from "../../state/wording.ts";
import type { Crowd } from "./crowd.ts";
import { openCrowd } from "./open.ts";
import { crowdHere, editCrowd, settingsOf } from "./settings.ts";

const COUNTS = [100, 500, 2000, 5000, 10_000, MOST_UNITS];

export function CrowdOffer(): JSX.Element {
  const { sandbox } = usePage();
  return (
    <Offer
      heading="For game makers"
      icon={Waves}
      title="One search, thousands of units"
      text="They all follow one field. Draw a wall, and they turn."
      labels={["Crowd", "Stream on this board"]}
      open={() => openCrowd(sandbox, "streams")}
      openHere={() => crowdHere(sandbox)}
    />
  );
}

export function CrowdPanel(): JSX.Element {
  const { sandbox } = usePage();
  const crowd = sandbox.activity.value as Crowd;
  const { units, arrows } = settingsOf(sandbox.scene);
  const { cells } = sandbox.kind;
  const counts = [...new Set([...COUNTS, units])].sort((a, b) => a - b);
  return (
    <Frame title="Crowd">
      <p>
        One search from the goals gives every cell its next step, and each unit only reads the cell that it is in. A new
        wall changes just the cells whose routes ran through it. Those flash.
      </p>
      <RepairMeter count={crowd.repair.value?.count} cells={crowd.census.value.cells} />
      <Tally crowd={crowd} />
      <div class="row">
        <Select
          label="Units"
          value={String(units)}
          options={counts.map((count) => ({ value: String(count), label: formatCount(count) }))}
          onChange={(count) => editCrowd(sandbox, { units: Number(count) })}
        />
        {cells && <UnitSize layers={cells} />}
      </div>
      <Switch label="Show the field as arrows" checked={arrows} onChange={(arrows) => editCrowd(sandbox, { arrows })} />
      <Button label="Add a portal" onClick={() => sandbox.chooseTool("portal")} />
      {cells?.noise && panelsOf(sandbox.scene.world).pinned}
      <p class="quiet">
        Units that are walled in turn red, and wait. One that a wall lands on starts again. A goal under a wall is
        closed until you erase it.
      </p>
      <Section title="Ready-made">
        <div class="row">
          <LinkButton label="Streams" href="#crowd=streams" />
          <LinkButton label="Hexagons" href="#crowd=hexagons" />
        </div>
      </Section>
    </Frame>
  );
}

function Tally({ crowd }: { readonly crowd: Crowd }): JSX.Element {
  useProgress(crowd);
  const { arrived, buried } = crowd.units;
  return <Figures figures={{ Arrived: arrived, "Walled in": crowd.census.value.stranded, "Hit by a wall": buried }} />;
}

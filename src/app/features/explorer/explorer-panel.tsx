import { Bot } from "lucide-preact";
import type { JSX } from "preact";
import { LONGEST_SIGHT } from "../../../scene/simulations.ts";
import { Slider } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { UnitSize } from "../../kinds/board/unit-settings.tsx";
import { panelsOf } from "../../kinds/panels.tsx";
import { Figures, Frame, Offer, RepairMeter, useProgress } from "../../simulation/parts.tsx";
import { type Explorer, sensorRangeOf } from "./explorer.ts";
import { openExplorer } from "./open.ts";

export function ExplorerOffer(): JSX.Element {
  const { sandbox } = usePage();
  return (
    <Offer
      heading="For robots"
      icon={Bot}
      title="A robot with no map"
      text="It finds the walls on the way, and repairs its plan."
      labels={["Explorer", "Drive on this board"]}
      open={() => openExplorer(sandbox, "caves")}
      openHere={() => sandbox.edit({ simulation: "explorer", compareWith: null, toEveryNode: false })}
    />
  );
}

export function ExplorerPanel(): JSX.Element | null {
  const { sandbox } = usePage();
  const { scene, kind } = sandbox;
  if (!kind.cells) return null;
  return (
    <Frame title="Explorer">
      <p>
        The robot knows where the goal is and what the ground costs, but sees walls only when they are near. It plans as
        if the rest were open. A wall in its way is met by repairing the plan.
      </p>
      <Counts explorer={sandbox.activity.value as Explorer} cells={kind.cells.walls.length} />
      <Slider
        label="Sensor range in cells"
        min={1}
        max={LONGEST_SIGHT}
        value={sensorRangeOf(scene, kind.cells)}
        onInput={(sensorRange, gesture) => sandbox.edit({ sensorRange }, gesture)}
      />
      <UnitSize layers={kind.cells} />
      {panelsOf(scene.world).firstSettings}
      <p class="quiet">Drag the start or the end to send it somewhere else.</p>
    </Frame>
  );
}

function Counts({ explorer, cells }: { readonly explorer: Explorer; readonly cells: number }): JSX.Element {
  useProgress(explorer);
  const { trail = [0], repairs = 0, repairedCells = 0 } = explorer.robot ?? {};
  const mean = Math.round(repairedCells / (repairs || 1));
  return (
    <>
      <RepairMeter count={explorer.repair.peek()?.count} cells={cells} />
      <Figures figures={{ Steps: trail.length - 1, Repairs: repairs, "Cells a repair": mean }} />
    </>
  );
}

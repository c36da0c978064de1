import type { ComponentChildren, JSX } from "preact";
import type { BoardLayers } from "../../scene/board/layers.ts";
import { byKind, deferred } from "../../scene/kinds.ts";
import { onDemand, Slot } from "../controls/features.tsx";
import { BoardSettings, Roughness } from "./board/settings.tsx";
import { STREET_MAPS } from "./streets/maps.ts";

const RobotSettings = onDemand(async () => (await import("./board/robot-settings.tsx")).RobotSettings);
const HeightSettings = onDemand(async () => (await import("./board/height-settings.tsx")).HeightSettings);
const UnitSettings = onDemand(async () => (await import("./board/unit-settings.tsx")).UnitSettings);
const SelectionEditor = onDemand(async () => (await import("./graph/selection-editor.tsx")).SelectionEditor);
const GraphSettings = onDemand(async () => (await import("./graph/settings.tsx")).GraphSettings);
const SeededGraphSettings = onDemand(async () => (await import("./graph/settings.tsx")).SeededGraphSettings);
const RouteList = onDemand(async () => (await import("./streets/route-list.tsx")).RouteList);

/** A map's own controls. They have a catalogue of their own, so that the state of the page loads without Preact. */
export interface Panels {
  /** Before the features' settings, and after them. */
  readonly firstSettings?: ComponentChildren;
  readonly settings?: JSX.Element;
  /** After those of the search. */
  readonly lastSettings?: JSX.Element;
  /** Above the side panel's tabs. */
  readonly pinned?: JSX.Element;
  readonly overMap?: JSX.Element;
  readonly belowMap?: JSX.Element;
  /** Under the sentence that explains a step, in place of the queue and the table. */
  readonly explanation?: JSX.Element;
}

function walking(layers: BoardLayers): ComponentChildren {
  return layers.land && <HeightSettings layers={layers} land={layers.land} />;
}

export const panelsOf = byKind<Panels>({
  board: (layers) => ({
    firstSettings: layers.robot ? <RobotSettings layers={layers} /> : !layers.noise && walking(layers),
    settings: (
      <>
        <BoardSettings />
        {layers.noise && walking(layers)}
      </>
    ),
    lastSettings: <UnitSettings layers={layers} />,
    pinned: <Roughness />,
  }),
  timetable: deferred("timetable", async () => (await import("./timetable/panels.tsx")).timetablePanels),
  graph: (lists) => ({ settings: <GraphSettings lists={lists} />, overMap: <SelectionEditor lists={lists} /> }),
  streets: (lists) => ({
    firstSettings: <Slot name="streetSettings" />,
    settings: <SeededGraphSettings lists={lists} maps={STREET_MAPS} />,
    pinned: <RouteList />,
  }),
});

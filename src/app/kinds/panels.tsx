import type { JSX } from "preact";
import { byKind } from "../../scene/kinds.ts";
import { onDemand, Slot } from "../controls/features.tsx";
import { BoardSettings, Roughness } from "./board/settings.tsx";
import { STREET_MAPS } from "./streets/maps.ts";

const RobotSettings = onDemand(async () => (await import("./board/robot-settings.tsx")).RobotSettings);
const UnitSettings = onDemand(async () => (await import("./board/unit-settings.tsx")).UnitSettings);
const SelectionEditor = onDemand(async () => (await import("./graph/selection-editor.tsx")).SelectionEditor);
const GraphSettings = onDemand(async () => (await import("./graph/settings.tsx")).GraphSettings);
const SeededGraphSettings = onDemand(async () => (await import("./graph/settings.tsx")).SeededGraphSettings);
const RouteList = onDemand(async () => (await import("./streets/route-list.tsx")).RouteList);

/** A map's own controls. They have a catalogue of their own, so that the state of the page loads without Preact. */
interface Panels {
  /** Before the features' settings, and after them. */
  readonly firstSettings?: JSX.Element | null;
  readonly settings: JSX.Element;
  /** After those of the search. */
  readonly lastSettings?: JSX.Element;
  /** Above the side panel's tabs. */
  readonly pinned?: JSX.Element;
  readonly overMap?: JSX.Element;
}

export const panelsOf = byKind<Panels>({
  board: (layers) => ({
    firstSettings: layers.robot && <RobotSettings layers={layers} />,
    settings: <BoardSettings />,
    lastSettings: <UnitSettings layers={layers} />,
    pinned: <Roughness />,
  }),
  graph: (lists) => ({ settings: <GraphSettings lists={lists} />, overMap: <SelectionEditor lists={lists} /> }),
  streets: (lists) => ({
    firstSettings: <Slot name="streetSettings" />,
    settings: <SeededGraphSettings lists={lists} maps={STREET_MAPS} />,
    pinned: <RouteList />,
  }),
});

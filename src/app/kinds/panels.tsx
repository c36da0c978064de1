import type { JSX } from "preact";
import { byKind } from "../../scene/kinds.ts";
import { RobotSettings } from "./board/robot-settings.tsx";
import { BoardSettings, Roughness } from "./board/settings.tsx";
import { SelectionEditor } from "./graph/selection-editor.tsx";
import { GraphSettings, SeededGraphSettings } from "./graph/settings.tsx";
import { STREET_MAPS } from "./streets/maps.ts";

/** A map's own controls. They have a catalogue of their own, so that the state of the page loads without Preact. */
interface Panels {
  /** Before the features' settings, and after them. */
  readonly firstSettings?: JSX.Element;
  readonly settings: JSX.Element;
  /** Above the side panel's tabs. */
  readonly pinned?: JSX.Element;
  readonly overMap?: JSX.Element;
}

export const panelsOf = byKind<Panels>({
  board: (layers) => ({
    firstSettings: <RobotSettings layers={layers} />,
    settings: <BoardSettings />,
    pinned: <Roughness />,
  }),
  graph: (lists) => ({ settings: <GraphSettings lists={lists} />, overMap: <SelectionEditor lists={lists} /> }),
  streets: (lists) => ({ settings: <SeededGraphSettings lists={lists} maps={STREET_MAPS} /> }),
});

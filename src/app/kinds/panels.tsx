import type { JSX } from "preact";
import { byKind } from "../../scene/kinds.ts";
import { BoardSettings, Roughness } from "./board/settings.tsx";
import { SelectionEditor } from "./graph/selection-editor.tsx";
import { GraphSettings, SeededGraphSettings } from "./graph/settings.tsx";
import { STREET_MAPS } from "./streets/maps.ts";

/** A map's own controls. They have a catalogue of their own because they use features, which use the kinds. */
interface Panels {
  readonly settings: JSX.Element;
  /** Above the side panel's tabs. */
  readonly pinned?: JSX.Element;
  readonly overMap?: JSX.Element;
}

export const panelsOf = byKind<Panels>({
  board: () => ({ settings: <BoardSettings />, pinned: <Roughness /> }),
  graph: (lists) => ({ settings: <GraphSettings lists={lists} />, overMap: <SelectionEditor lists={lists} /> }),
  streets: (lists) => ({ settings: <SeededGraphSettings lists={lists} maps={STREET_MAPS} /> }),
});

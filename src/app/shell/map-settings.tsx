import type { FunctionComponent, JSX } from "preact";
import { Slot } from "../controls/features.tsx";
import { usePage } from "../controls/page.ts";
import { BoardSettings } from "../kinds/board/settings.tsx";
import { kindOf, type MapKind } from "../kinds/geometry.ts";
import { GraphSettings, SeededGraphSettings } from "../kinds/graph/settings.tsx";
import { SearchSettings } from "./search-settings.tsx";

const SETTINGS: Record<MapKind, FunctionComponent> = {
  board: BoardSettings,
  graph: GraphSettings,
  streets: SeededGraphSettings,
};

export function MapSettings(): JSX.Element {
  const Settings = SETTINGS[kindOf(usePage().sandbox.scene.world)];
  return (
    <>
      <Slot name="settings" />
      <Settings />
      <SearchSettings />
    </>
  );
}

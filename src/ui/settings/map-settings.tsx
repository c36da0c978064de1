import type { FunctionComponent, JSX } from "preact";
import { kindOf, type MapKind } from "../../sandbox/geometry.ts";
import { FileSettings } from "../files/file-settings.tsx";
import { usePage } from "../page.ts";
import { BoardSettings } from "./board-settings.tsx";
import { GraphSettings, SeededGraphSettings } from "./graph-settings.tsx";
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
      <FileSettings />
      <Settings />
      <SearchSettings />
    </>
  );
}

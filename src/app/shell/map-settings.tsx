import type { JSX } from "preact";
import { Slot } from "../controls/features.tsx";
import { usePage } from "../controls/page.ts";
import { panelsOf } from "../kinds/panels.tsx";
import { SearchSettings } from "./search-settings.tsx";

export function MapSettings(): JSX.Element {
  const { firstSettings, settings, lastSettings } = panelsOf(usePage().sandbox.scene.world);
  return (
    <>
      {firstSettings}
      <Slot name="settings" />
      {settings}
      <SearchSettings />
      {lastSettings}
    </>
  );
}

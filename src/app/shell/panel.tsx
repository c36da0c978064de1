import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/controls.tsx";
import { Slot } from "../controls/features.tsx";
import { type Page, usePage } from "../controls/page.ts";
import { panelsOf } from "../kinds/panels.tsx";
import { endVisit, visitOf } from "../state/visit.ts";
import { MapSettings } from "./map-settings.tsx";

const SETTINGS = { id: "map", name: "Settings", content: MapSettings };
const LEARN = { id: "learn", name: "Learn", content: () => <Slot name="lessons" /> };

export function Panel(): JSX.Element {
  const { sandbox, features, panelOpen } = usePage();
  const Own = features.map(({ panels }) => panels?.[sandbox.activity.value.id]).find(Boolean);
  return (
    <aside class="panel" aria-label="Side panel" hidden={!panelOpen.value}>
      <Slot name="panelTop" />
      {panelOpen.value && (Own ? <Own key={visitOf(sandbox)?.link} /> : <Tabs />)}
    </aside>
  );
}

/** Brings up the list of lessons, leaving any activity whose panel has taken the place of the tabs. */
export function showLessons({ sandbox, tab, panelOpen }: Page): void {
  if (sandbox.activity.value.id !== "explore") {
    endVisit(sandbox);
    sandbox.begin();
  }
  tab.value = LEARN.id;
  panelOpen.value = true;
  document.querySelector("aside")?.scrollIntoView({ block: "nearest" });
}

function Tabs(): JSX.Element {
  const { sandbox, features, tab } = usePage();
  // The first search brings up its explanation, unless a tab has been chosen.
  const chosen = useRef(false);
  useSignalEffect(() => {
    if (chosen.current || !sandbox.document.searching.value) return;
    chosen.current = true;
    if (tab.peek() === "map") tab.value = "why";
  });
  const choose = (id: string): void => {
    chosen.current = true;
    tab.value = id;
  };
  const added = features.flatMap((feature) => feature.tab ?? []);
  const tabs = [SETTINGS, ...added.filter(({ isWanted }) => !isWanted || isWanted(sandbox)), LEARN];
  const shown = tabs.find(({ id }) => id === tab.value) ?? SETTINGS;
  return (
    <>
      {panelsOf(sandbox.scene.world).pinned}
      <Slot name="aboveTabs" />
      <nav class="tabs" aria-label="Side panel pages">
        {tabs.map(({ id, name }) => (
          <Button label={name} key={id} aria-current={id === shown.id} onClick={() => choose(id)} />
        ))}
      </nav>
      <div class="panel-body stack" key={shown.id}>
        <shown.content />
      </div>
    </>
  );
}

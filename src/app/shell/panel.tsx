import { useSignalEffect } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type TabId, usePage } from "../controls/page.ts";
import { ExplainPanel } from "../features/explain/explain-panel.tsx";
import { GAME_PANELS } from "../features/games/game-panels.ts";
import { LearnPanel } from "../features/lessons/learn-panel.tsx";
import { LessonCard } from "../features/lessons/lesson-card.tsx";
import { PublishedLength } from "../features/open/query-picker.tsx";
import { RoutingPanel } from "../features/routing/routing-panel.tsx";
import { Roughness } from "../kinds/board/settings.tsx";
import { MapSettings } from "./map-settings.tsx";

const TABS: Record<TabId, { readonly name: string; readonly content: FunctionComponent }> = {
  map: { name: "Settings", content: MapSettings },
  why: { name: "Why it works", content: ExplainPanel },
  learn: { name: "Learn", content: LearnPanel },
};

/** By the activity's id. */
const ACTIVITY_PANELS: Record<string, FunctionComponent> = { explore: Tabs, routing: RoutingPanel, ...GAME_PANELS };

export function Panel(): JSX.Element {
  const { sandbox, panelOpen } = usePage();
  const Content = ACTIVITY_PANELS[sandbox.activity.value.id];
  return (
    <aside class="panel" aria-label="Side panel" hidden={!panelOpen.value}>
      <LessonCard />
      {panelOpen.value && <Content />}
    </aside>
  );
}

function Tabs(): JSX.Element {
  const { sandbox, tab } = usePage();
  // The first search brings up its explanation, unless a tab has been chosen.
  const chosen = useRef(false);
  useSignalEffect(() => {
    if (chosen.current || !sandbox.document.searching.value) return;
    chosen.current = true;
    if (tab.peek() === "map") tab.value = "why";
  });
  const choose = (id: TabId): void => {
    chosen.current = true;
    tab.value = id;
  };
  const Content = TABS[tab.value].content;
  return (
    <>
      <Roughness />
      <PublishedLength />
      <nav class="tabs" aria-label="Side panel pages">
        {(Object.keys(TABS) as TabId[]).map((id) => (
          <button key={id} type="button" aria-current={id === tab.value} onClick={() => choose(id)}>
            {TABS[id].name}
          </button>
        ))}
      </nav>
      <div class="panel-body stack" key={tab.value}>
        <Content />
      </div>
    </>
  );
}

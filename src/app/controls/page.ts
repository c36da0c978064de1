import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { MapMaker } from "../state/map-maker.ts";
import type { Sandbox } from "../state/sandbox.ts";
import type { Stage } from "../view/stage.ts";

export type TabId = "map" | "why" | "learn";

/** What every control can reach. */
export interface Page {
  readonly sandbox: Sandbox;
  readonly maker: MapMaker;
  /** Null until the renderer has started. */
  readonly stage: Signal<Stage | null>;
  readonly tab: Signal<TabId>;
  readonly panelOpen: Signal<boolean>;
  readonly helpOpen: Signal<boolean>;
}

export function pageOf(sandbox: Sandbox): Page {
  return {
    sandbox,
    maker: new MapMaker(sandbox),
    stage: signal(null),
    tab: signal("map"),
    panelOpen: signal(true),
    helpOpen: signal(false),
  };
}

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  return useContext(PageContext) as Page;
}

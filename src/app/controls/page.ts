import { type Signal, signal } from "@preact/signals";
import { createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import type { Sandbox } from "../state/sandbox.ts";
import type { Stage } from "../view/stage.ts";

/** The places where a feature may put a control. `lessons` is the list under Lessons. */
export type SlotName =
  | "bar"
  | "belowMap"
  | "overPage"
  | "panelTop"
  | "aboveTabs"
  | "settings"
  | "fileSettings"
  | "graphSettings"
  | "streetSettings"
  | "lessons"
  | "visitHeading";

/** Takes what follows the "=" of a fragment such as "#level=3". */
export type FollowLink = (page: Page, value: string) => Promise<void>;

/** What a feature adds to the page. Its jobs for a worker are the exports of the `jobs.ts` in its folder. */
export interface Feature {
  /** The folders of the other features that it imports. */
  readonly needs?: readonly string[];
  readonly slots?: Partial<Record<SlotName, FunctionComponent>>;
  readonly tab?: {
    readonly id: string;
    readonly name: string;
    readonly content: FunctionComponent;
    /** Unless set, it is always there. */
    isWanted?(sandbox: Sandbox): unknown;
  };
  /** By an activity's id, what takes the place of the tabs. */
  readonly panels?: Readonly<Record<string, FunctionComponent>>;
  /** By the name before the "=". */
  readonly links?: Readonly<Record<string, FollowLink>>;
  /** The page waits for each in turn, and then follows its address. */
  start?(page: Page): Promise<void>;
  /** For events that must not be missed meanwhile. */
  listen?(page: Page, started: Promise<void>): void;
}

/** What every control can reach. */
export interface Page {
  readonly sandbox: Sandbox;
  readonly features: readonly Feature[];
  /** Null until the renderer has started. */
  readonly stage: Signal<Stage | null>;
  readonly tab: Signal<string>;
  readonly panelOpen: Signal<boolean>;
  readonly helpOpen: Signal<boolean>;
}

export function pageOf(sandbox: Sandbox, features: readonly Feature[] = []): Page {
  return {
    sandbox,
    features,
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

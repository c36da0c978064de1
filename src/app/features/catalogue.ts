import { onDemand } from "../controls/features.tsx";
import { visitLink } from "../controls/links.ts";
import type { Feature } from "../controls/page.ts";
import { whileInScene } from "../controls/simulations.ts";
import { EarlierWork, KeepCopyButton } from "./autosave/earlier-work.tsx";
import { startAutosave } from "./autosave/start.ts";
import { startCode } from "./code/start.ts";
import { ExportButton } from "./export/export-button.tsx";
import { listenToTransfers } from "./open/drop-and-paste.ts";
import { FileSettings } from "./open/file-settings.tsx";
import { OpenButton } from "./open/open-button.tsx";
import { openServedFile } from "./open/open-files.ts";
import { PublishedLength } from "./open/query-picker.tsx";
import { followSceneLink, ShareButton } from "./share/share.tsx";

/** One row for each folder here. A feature imports only those that it `needs`, which come before it. */
export const FEATURES: Readonly<Record<string, Feature>> = {
  explain: {
    tab: {
      id: "why",
      name: "Why it works",
      content: onDemand(async () => (await import("./explain/explain-panel.tsx")).ExplainPanel),
    },
  },
  compare: {
    slots: {
      belowMap: onDemand(
        async () => (await import("./compare/comparison.tsx")).Comparison,
        ({ scene }) => scene.compareWith,
      ),
    },
  },
  profile: {
    slots: {
      belowMap: onDemand(
        async () => (await import("./profile/profile.tsx")).Profile,
        ({ kind, activity }) => kind.cells?.land && activity.value.id === "explore",
      ),
    },
  },
  routing: {
    slots: { graphSettings: onDemand(async () => (await import("./routing/routing-panel.tsx")).RoutingButton) },
    panels: { routing: onDemand(async () => (await import("./routing/routing-panel.tsx")).RoutingPanel) },
  },
  code: {
    slots: { lessons: onDemand(async () => (await import("./code/offer.tsx")).CodeOffer) },
    tab: {
      id: "code",
      name: "Code",
      content: onDemand(async () => (await import("./code/code-panel.tsx")).CodePanel),
      isWanted: ({ code }) => code.value,
    },
    start: startCode,
  },
  crowd: {
    slots: { lessons: onDemand(async () => (await import("./crowd/index.ts")).CrowdOffer) },
    panels: { crowd: onDemand(async () => (await import("./crowd/index.ts")).CrowdPanel) },
    links: { crowd: visitLink(async () => (await import("./crowd/index.ts")).openCrowd) },
    start: whileInScene("crowd", async () => (await import("./crowd/index.ts")).runCrowd),
  },
  explorer: {
    slots: { lessons: onDemand(async () => (await import("./explorer/index.ts")).ExplorerOffer) },
    panels: { explorer: onDemand(async () => (await import("./explorer/index.ts")).ExplorerPanel) },
    links: { explorer: visitLink(async () => (await import("./explorer/index.ts")).openExplorer) },
    start: whileInScene("explorer", async () => (await import("./explorer/index.ts")).runExplorer),
  },
  games: {
    slots: {
      lessons: onDemand(async () => (await import("./games/index.ts")).GameList),
      overPage: onDemand(
        async () => (await import("./games/index.ts")).Worksheets,
        ({ activity }) => activity.value.id === "be-the-algorithm",
      ),
    },
    panels: {
      "beat-dijkstra": onDemand(async () => (await import("./games/index.ts")).LevelPanel),
      "be-the-algorithm": onDemand(async () => (await import("./games/index.ts")).ExercisePanel),
    },
    links: {
      level: visitLink(async () => (await import("./games/index.ts")).openLevel),
      exercise: visitLink(async () => (await import("./games/index.ts")).openExercise),
    },
  },
  lessons: {
    needs: ["routing"],
    slots: {
      lessons: onDemand(async () => (await import("./lessons/index.ts")).LessonList),
      panelTop: onDemand(
        async () => (await import("./lessons/index.ts")).LessonCard,
        ({ document }) => document.identity.value.visit?.link.startsWith("#lesson="),
      ),
    },
    links: { lesson: visitLink(async () => (await import("./lessons/index.ts")).openLesson) },
  },
  autosave: { slots: { fileSettings: EarlierWork, visitHeading: KeepCopyButton }, start: startAutosave },
  open: {
    needs: ["autosave"],
    slots: { bar: OpenButton, aboveTabs: PublishedLength, settings: FileSettings },
    start: openServedFile,
    listen: listenToTransfers,
  },
  share: { needs: ["autosave", "open"], slots: { bar: ShareButton }, links: { scene: followSceneLink } },
  export: { slots: { bar: ExportButton } },
  reach: {
    needs: ["open", "export"],
    slots: {
      belowMap: onDemand(
        async () => (await import("./reach/reach-panel.tsx")).BudgetBar,
        ({ activity }) => activity.value.id === "reach",
      ),
      streetSettings: onDemand(async () => (await import("./reach/reach-panel.tsx")).ReachButton),
    },
    panels: { reach: onDemand(async () => (await import("./reach/reach-panel.tsx")).ReachPanel) },
  },
};

import { FORMATS, type Format, isMadeFor } from "../../../formats/catalogue.ts";
import type { World } from "../../../scene/scene.ts";
import { mapOf, traitsOf } from "../../../scene/scene.ts";
import type { Page } from "../../controls/page.ts";
import { lineOf, searchNameOf } from "../../search/recording.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { jobsOf } from "../../state/worker-queue.ts";
import { type FigureFormat, figureRefusal, SVG, TIKZ, writeFigure } from "./figures.ts";
import type * as Jobs from "./jobs.ts";
import type { Export, ResultId, TextFile } from "./jobs.ts";
import { gifOf, pngOf } from "./pictures.ts";
import { stepTable } from "./step-table.ts";

export interface Exporter {
  readonly label: string;
  /** What follows the scene's name in the file's. */
  readonly suffix: string;
  /** Why it cannot be made now. */
  readonly refusal: string | null;
  /** Gives nothing if it is cancelled. */
  make(fileName: string): Promise<Export | Blob | null | undefined>;
}

export interface ExportGroup {
  readonly title: string;
  /** Set where a comparison leaves a choice of whose result is exported. */
  readonly isOfOneSide?: boolean;
  readonly exporters: readonly Exporter[];
}

const NO_SEARCH = "Needs a search on show.";
const IN_A_GAME = "Not during a game.";
const LONGEST_STEM = 80;

/** The formats of boards that hold only whole costs, and the highest that each holds. */
const HIGHEST_COSTS: Record<string, number | undefined> = { movingai: 1, ros: 1, maze: 9, png: 65_535, pgm: 65_535 };

/** All that the page can export. It reads signals. */
export function exportGroups(page: Page): ExportGroup[] {
  const { sandbox } = page;
  const { scene } = sandbox;
  const { writing } = sandbox.workers;
  const stage = page.stage.value;
  const recording = sandbox.search.current.value && sandbox.search.chosen.value;
  const whose = scene.compareWith && recording ? `-${recording.own ? "your-code" : recording.algorithm}` : "";
  const game = sandbox.activity.value.ownsScene ? IN_A_GAME : null;
  const search = game ?? (recording ? null : NO_SEARCH);
  const route = search ?? (recording?.outcome.status === "found" ? null : "Needs a route from a start to an end.");
  const start = game ?? (scene.start === null ? "Needs a start." : null);
  const drawn = stage && stage.drawing.value !== "lost" ? null : "The map is not being drawn.";

  const result = (label: string, id: ResultId, refusal: string | null, prefix = ""): Exporter => ({
    label,
    suffix: `${prefix}-${id}`,
    refusal,
    make: (name) =>
      writing.run(`Writing ${name}`, (jobs) =>
        jobsOf<typeof Jobs>(jobs, "export").writeResult(
          id,
          scene,
          recording ? lineOf(recording) : new Int32Array(),
          recording?.legs,
        ),
      ),
  });
  const map = (format: Format): Exporter => ({
    label: format.name[0].toUpperCase() + format.name.slice(1),
    suffix: format.extensions[0],
    refusal: game ?? (format.kind ? costRefusal(scene.world, HIGHEST_COSTS[format.id]) : null),
    make: (name) =>
      writing.run(`Writing ${name}`, (jobs) =>
        jobsOf<typeof Jobs>(jobs, "export").writeMap(sandbox.wholeScene.value, format.id, name),
      ),
  });
  const figure = (label: string, extension: string, format: FigureFormat): Exporter => ({
    label,
    suffix: `${whose}-figure${extension}`,
    refusal: game ?? figureRefusal(sandbox, format),
    // The step is read only now, as the search may be playing behind the menu.
    async make(name) {
      const ending = `-step-${sandbox.search.playback.step.value}${extension}`;
      return textExport(recording ? name.replace(/-figure\.\w+$/, ending) : name, writeFigure(sandbox, format));
    },
  });
  const writable = FORMATS.filter(({ writer }) => writer);
  const groups: ExportGroup[] = [
    {
      title: "Scene and pictures",
      exporters: [
        ...writable.filter(({ kind }) => !kind).map(map),
        { label: "The view", suffix: "-view.png", refusal: drawn, make: async () => stage && pngOf(sandbox, stage) },
        {
          label: "The search, animated",
          suffix: "-search.gif",
          refusal: drawn ?? search,
          make: async () => stage && gifOf(sandbox, stage, writing),
        },
        figure("This step, for print", ".svg", SVG),
        figure("This step, in TikZ", ".tex", TIKZ),
      ],
    },
    {
      title: recording ? `Results of ${searchNameOf(recording)}` : "Results",
      isOfOneSide: true,
      exporters: [
        result("Route", "route.csv", route, whose),
        result("Route", "route.json", route, whose),
        ...(traitsOf(scene.world).coordinatesOf
          ? [result("Route", "route.geojson", route, whose), result("Route", "route.gpx", route, whose)]
          : []),
        {
          label: "Step by step",
          suffix: `${whose}-steps.md`,
          refusal: search,
          make: async (name) => recording && textExport(name, stepTable(scene.world, recording)),
        },
      ],
    },
    {
      title: "Exact distances, whichever the algorithm",
      exporters: [result("Distance table", "distances.csv", start), result("Distance table", "distances.json", start)],
    },
    { title: "The map alone", exporters: writable.filter((format) => isMadeFor(format, scene.world)).map(map) },
  ];
  return groups.filter(({ exporters }) => exporters.length > 0);
}

function textExport(name: string, { text, warnings }: TextFile): Export {
  return { files: [{ name, blob: new Blob([text]) }], warnings };
}

function costRefusal(world: World, highest: number | undefined): string | null {
  if (traitsOf(world).heightOf) return "Holds no heights. A scene file does.";
  if (highest === undefined) return null;
  const { whole, dearest } = mapOf(world).costRange();
  if (whole && dearest <= highest) return null;
  return highest === 1 ? "Holds only flat ground." : `Holds only whole costs up to ${highest}.`;
}

/** Makes the files, hands them to the browser, and says what they could not hold. */
export async function runExport(sandbox: Sandbox, { suffix, make }: Pick<Exporter, "suffix" | "make">): Promise<void> {
  const name = stemFor(sandbox.scene.name) + suffix;
  const made = await make(name);
  if (!made) return;
  const { files, warnings } = made instanceof Blob ? { files: [{ name, blob: made }], warnings: [] } : made;
  for (const file of files) {
    const href = URL.createObjectURL(file.blob);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  const text = [`Exported ${files.map((file) => file.name).join(" and ")}.`, ...warnings].join(" ");
  sandbox.notices.show({ tone: warnings.length > 0 ? "warning" : "info", text });
}

/** A name that every system takes as it is, since a ROS map names its picture and the browser must not rename that. */
function stemFor(sceneName: string): string {
  return (
    sceneName
      .slice(0, LONGEST_STEM)
      .match(/[\p{L}\p{M}\p{N}_]+/gu)
      ?.join("-") ?? "scene"
  );
}

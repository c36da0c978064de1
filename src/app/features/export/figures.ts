import { traitsOf } from "../../../scene/scene.ts";
import { illustratorOf } from "../../kinds/illustrators.ts";
import { lineOf, reachedAt, searchNameOf, stateOf, tracedTo } from "../../search/recording.ts";
import { visibleRect } from "../../state/camera.ts";
import { Formatter } from "../../state/formatter.ts";
import type { Rect } from "../../state/plane.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { type Figure, type Known, PAPER, type Subject } from "../../view/figure/figure.ts";
import { widthOf } from "../../view/figure/sheet.ts";
import { svgOf } from "../../view/figure/svg.ts";
import type { TextFile } from "./jobs.ts";
import { tikzOf } from "./tikz.ts";

export interface FigureFormat {
  /** Of the map's parts in view. */
  readonly most: number;
  write(figure: Figure, title: string): TextFile;
}

export const SVG: FigureFormat = {
  most: 100_000,
  write: (figure, title) => ({ text: svgOf(figure, title), warnings: [] }),
};

export const TIKZ: FigureFormat = {
  most: 10_000,
  write(figure, title) {
    const { source, foreign } = tikzOf(figure, title);
    const warning = `pdfLaTeX lacks ${foreign.slice(0, 5).join(" ")}, and prints code points instead. Use LuaLaTeX with a font that has them.`;
    return { text: source, warnings: foreign.length > 0 ? [warning] : [] };
  },
};

export function figureRefusal(sandbox: Sandbox, { most }: FigureFormat): string | null {
  const { parts, count } = illustratorOf(sandbox.scene.world);
  const area = areaInView(sandbox) ?? sandbox.kind.bounds;
  const inView = area.left < area.right && area.top < area.bottom ? count(area) : 0;
  if (inView === 0) return "Nothing is in view.";
  return inView <= most ? null : `Takes up to ${most.toLocaleString("en-GB")} ${parts}. Zoom in to fewer.`;
}

/** What is in view, at the playhead, drawn for paper. With no search on show it is the bare map. */
export function writeFigure(sandbox: Sandbox, format: FigureFormat): TextFile {
  const { scene, search } = sandbox;
  const recording = search.current.value && search.chosen.value;
  const subject = subjectOf(sandbox);
  const figure = illustratorOf(scene.world).draw(subject);
  const step = recording && `${searchNameOf(recording)}, step ${search.playback.step.value}`;
  const credit = traitsOf(scene.world).credit?.text;
  const title = [scene.name, step, credit].filter(Boolean).join(". ");
  const { text, warnings } = format.write(credit ? credited(figure, credit) : figure, title);
  const remarks = [
    subject.area && "It shows only the part of the map that is in view.",
    !figure.labelled && "So much is in view that names and numbers are left out.",
  ];
  return { text, warnings: [...remarks.filter((remark) => typeof remark === "string"), ...warnings] };
}

/** Undefined if that is the whole map. */
function areaInView({ camera, kind: { bounds } }: Sandbox): Rect | undefined {
  const view = visibleRect(camera.projection.value);
  const [left, top] = [Math.max(view.left, bounds.left), Math.max(view.top, bounds.top)];
  const [right, bottom] = [Math.min(view.right, bounds.right), Math.min(view.bottom, bounds.bottom)];
  const isWhole = left === bounds.left && top === bounds.top && right === bounds.right && bottom === bounds.bottom;
  return isWhole ? undefined : { left, top, right, bottom };
}

function subjectOf(sandbox: Sandbox): Subject {
  const { scene, search } = sandbox;
  const format = new Formatter(scene.world);
  const estimates = traitsOf(scene.world).lists?.estimates;
  const given = (node: number): string | undefined =>
    estimates && estimates[node] >= 0 ? format.number(estimates[node]) : undefined;
  const bare = { area: areaInView(sandbox), start: scene.start, end: scene.end, route: [], knownOf: () => null };
  const recording = search.current.value && search.chosen.value;
  if (!recording) return { ...bare, estimateOf: given };
  const { events, traced } = search.playback.momentOf(recording);
  return {
    ...bare,
    route: traced > 0 ? [...lineOf(recording).subarray(tracedTo(recording, traced))] : [],
    waypoints: traced === 1 && recording.waypoints ? [...recording.waypoints] : undefined,
    knownOf(node): Known | null {
      const reached = reachedAt(recording, node, events);
      if (!reached) return null;
      // Only given estimates reopen a node. Bellman–Ford settles none, and the page colours each at its last change.
      const isSettled = recording.givenEstimates
        ? reached.settled
        : stateOf({ recording, moment: events }, node) === "settled";
      return {
        state: isSettled ? "settled" : "frontier",
        parent: reached.parent,
        caption: format.number(reached.distance),
      };
    },
    estimateOf(node): string | undefined {
      const estimate = reachedAt(recording, node, events)?.estimate ?? null;
      if (estimate !== null) return format.number(estimate);
      return recording.givenEstimates && given(node);
    },
  };
}

function credited(figure: Figure, text: string): Figure {
  const { right, bottom } = figure.box;
  const at = { x: right - widthOf(text, 7) / 2 - 3, y: bottom - 6 };
  return { ...figure, shapes: [...figure.shapes, { is: "text", text, at, size: 7, colour: PAPER.ink, plated: true }] };
}

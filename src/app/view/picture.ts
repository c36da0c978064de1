import type { Scene } from "../../scene/scene.ts";
import type { MapKind } from "../kinds/kind.ts";
import type { Projection } from "../state/camera.ts";
import type { Rect } from "../state/plane.ts";
import type { Sandbox } from "../state/sandbox.ts";
import { type Answer, recordingOn } from "../state/search.ts";
import type { Side } from "../state/sides.ts";
import type { Showing } from "./layers.ts";
import { type Rgb, SURFACES, type Surface } from "./palette.ts";
import { sceneryOf } from "./scenery.ts";

export interface PaneSearch extends Showing {
  readonly answer: Answer;
  readonly traced: number;
  /** Set where the playhead is a clock. */
  readonly time: number | null;
}

/** All that one pane shows of the map and its search. */
export interface Picture {
  readonly scene: Scene;
  readonly kind: MapKind;
  readonly rect: Rect;
  /** The name of its algorithm, where there are two panes. */
  readonly title: string | null;
  readonly projection: Projection;
  readonly surface: Surface;
  /** What a board's colours are multiplied by. */
  readonly light: Rgb;
  readonly search: PaneSearch | null;
}

const DAYLIGHT: Rgb = [1, 1, 1];
const AFTERGLOW = 0.07;
const OUTDATED_STRENGTH = 0.35;
const CONTOURS = 12;

/** `dimmed` is whether the answer has been outdated for long enough to show it. */
export function picturesOf(sandbox: Sandbox, dimmed: boolean): Picture[] {
  const { scene, kind, camera, search, theme, contours } = sandbox;
  const answer = search.answer.value;
  // Reading it has the pictures made again when it changes.
  void kind.lateCode?.value;
  const light = sceneryOf(sandbox.activity.value)?.light ?? DAYLIGHT;
  const common = { scene, kind, light, projection: camera.projection.value, surface: SURFACES[theme.value] };
  return camera.panes.value.map((rect, pane) => {
    const title = scene.compareWith && titleOf(sandbox.sides.value[pane]);
    const recording = answer && recordingOn(answer, pane);
    if (!answer || !recording) return { ...common, rect, title, search: null };
    const { events, traced } = search.playback.momentOf(recording);
    const shown: PaneSearch = {
      answer,
      recording,
      traced,
      time: search.playback.time.value,
      moment: events,
      afterglow: AFTERGLOW * recording.searchEvents * (1 - traced),
      contour: contours.value ? roundInterval((recording.farthest - recording.nearest) / CONTOURS) : 0,
      strength: dimmed ? OUTDATED_STRENGTH : 1,
    };
    return { ...common, rect, title, search: shown };
  });
}

function titleOf({ name, refusal }: Side): string {
  return name + (refusal ? " cannot run here" : "");
}

/** The next of 1, 2, 5, 10, 20 and so on. */
export function roundInterval(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

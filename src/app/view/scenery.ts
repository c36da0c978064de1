import type { ReadonlySignal } from "@preact/signals";
import type { Activity } from "../state/activity.ts";
import type { OverlayCanvas } from "./overlay/canvas.ts";
import type { Rgb } from "./palette.ts";
import type { Pane } from "./pane.ts";
import type { Picture } from "./picture.ts";

/** What a simulation draws over the map. Each part is drawn with the map, and again whenever its signal changes. */
export interface Scenery {
  readonly layersChanged: ReadonlySignal<unknown>;
  readonly labelsChanged: ReadonlySignal<unknown>;
  /** Dims the board. */
  readonly light?: Rgb;
  /** Lists layers, which lie above the map's own. */
  draw(pane: Pane, picture: Picture): void;
  /** It lies under the markers. */
  label(canvas: OverlayCanvas, picture: Picture): void;
}

export function sceneryOf(activity: Activity & { readonly scenery?: Scenery }): Scenery | undefined {
  return activity.scenery;
}

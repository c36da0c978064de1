import type { BoardLayers } from "../../scene/board/layers.ts";
import type { Projection } from "../state/camera.ts";
import { COLOURS } from "../view/palette.ts";
import type { Simulation } from "./simulation.ts";
import { Wash } from "./wash.ts";

const FADE_SECONDS = 0.9;
/** Even while paused an earlier repair dims, so that the latest stands out. */
const LEAST_DIMMING = 0.85;

/** Lights the cells of each repair. They fade on the simulation's clock, so a pause holds them to be looked at. */
export class Flash extends Wash {
  private shown: Simulation["repair"]["value"] = null;

  constructor(layers: BoardLayers) {
    super(layers, COLOURS.repaired, 0);
  }

  show({ repair, seconds }: Simulation, { walls }: BoardLayers, projection: Projection, brightness: number): void {
    const latest = repair.peek();
    const glowOf = (shown: typeof latest): number =>
      shown ? Math.max(0, 1 - (seconds - shown.at) / FADE_SECONDS) ** 2 : 0;
    if (latest && latest !== this.shown) {
      this.fade(Math.min(LEAST_DIMMING, glowOf(this.shown)), latest.cells ? 0 : 1);
      for (const cell of latest.cells ?? []) this.set(cell, walls[cell] ? 0 : 1);
    }
    this.shown = latest;
    this.draw(projection, brightness * glowOf(latest));
  }
}

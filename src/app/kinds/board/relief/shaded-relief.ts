import { BufferImageSource } from "pixi.js";
import type { BoardLayers } from "../../../../scene/board/layers.ts";
import type { Projection } from "../../../state/camera.ts";
import type { Showing } from "../../../view/layers.ts";
import type { Rgb } from "../../../view/palette.ts";
import { ShadedCells } from "../shaded-cells.ts";
import { RELIEF_FRAGMENT } from "./relief-shader.ts";
import { contourIntervalOf, topographyOf } from "./topography.ts";

const NO_LIMIT = 1e9;

/** A board of heights as one quad. Each pixel works out its own tint, light and contours, so they are sharp at any zoom. */
export class ShadedRelief extends ShadedCells {
  private readonly metres: BufferImageSource;

  constructor(layers: BoardLayers) {
    const { width, height, metres: resource } = topographyOf(layers);
    const data = { format: "r32float", scaleMode: "nearest", alphaMode: "no-premultiply-alpha" } as const;
    const uMetres = new BufferImageSource({ ...data, resource, width, height });
    super({ width, height, moves: 8 }, RELIEF_FRAGMENT, { uMetres });
    this.metres = uMetres;
  }

  override draw(layers: BoardLayers, projection: Projection, showing: Showing | null, light: Rgb): void {
    super.draw(layers, projection, showing, light);
    const topography = topographyOf(layers);
    const { metres, cellWidth, cellHeight, low, high, exaggeration, hasSea } = topography;
    if (this.metres.resource !== metres) {
      this.metres.resource = metres;
      this.metres.update();
    }
    this.view.scale.y *= cellHeight / cellWidth;
    Object.assign(this.shader.resources.frame.uniforms, {
      uCell: [cellWidth, cellHeight],
      uLow: low,
      uHigh: high,
      uInterval: contourIntervalOf(topography, projection.scale),
      uExaggeration: exaggeration,
      uSea: Number(hasSea),
      uSteepest: (layers.land?.maxSlope ?? NO_LIMIT) / 100,
    });
  }

  override destroy(): void {
    super.destroy();
    this.metres.destroy();
  }
}

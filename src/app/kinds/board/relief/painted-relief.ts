import { CanvasSource, Sprite, Texture } from "pixi.js";
import type { BoardLayers } from "../../../../scene/board/layers.ts";
import { Mark } from "../../../search/recording.ts";
import type { Projection } from "../../../state/camera.ts";
import type { CellLayer, Showing } from "../../../view/layers.ts";
import { COLOURS, type Rgb, rgbOf } from "../../../view/palette.ts";
import { paintRelief, type Sheet } from "./paint-relief.ts";

const BLUES = [COLOURS.settled.map(rgbOf), COLOURS.backward.map(rgbOf)];
const FRONTIER = rgbOf(COLOURS.frontier);

/** For browsers without WebGL. The ground is painted when it or the view changes, and a frame only colours it. */
export class PaintedRelief implements CellLayer {
  readonly view: Sprite;
  private readonly context: CanvasRenderingContext2D;
  private shown: (Sheet & { readonly layers: BoardLayers; readonly projection: Projection }) | undefined;

  /** It serves a pane of this one size. */
  constructor({ width, height }: Projection) {
    const resource = Object.assign(document.createElement("canvas"), {
      width: Math.ceil(width),
      height: Math.ceil(height),
    });
    this.context = resource.getContext("2d") as CanvasRenderingContext2D;
    this.view = new Sprite(new Texture({ source: new CanvasSource({ resource }) }));
  }

  draw(layers: BoardLayers, projection: Projection, showing: Showing | null, light: Rgb): void {
    if (this.shown?.layers !== layers || this.shown.projection !== projection) {
      this.shown = { ...paintRelief(layers, projection), layers, projection };
    }
    const { image, cells } = this.shown;
    const pixels = image.data.slice();
    if (showing) colourSearch(pixels, cells, showing);
    if (light.some((part) => part !== 1)) {
      for (let at = 0; at < pixels.length; at++) if ((at & 3) < 3) pixels[at] *= light[at & 3];
    }
    this.context.putImageData(new ImageData(pixels, image.width), 0, 0);
    this.view.texture.source.update();
  }

  destroy(): void {
    this.view.destroy({ texture: true, textureSource: true });
  }
}

/** Settled ground is blue, as light or dark as it was, so that its shape still shows. */
function colourSearch(
  pixels: Uint8ClampedArray,
  cells: Int32Array,
  { recording, moment, contour, strength }: Showing,
): void {
  const { marks, nearest, farthest } = recording;
  for (let pixel = 0; pixel < cells.length; pixel++) {
    const at = 4 * cells[pixel];
    if (at < 0 || marks[at + Mark.reachedAt] > moment) continue;
    const isSettled = marks[at + Mark.settledAt] <= moment;
    const distance = marks[at + Mark.distance];
    const blues = BLUES[marks[at + Mark.backward]];
    const far = (distance - nearest) / (farthest - nearest || 1);
    const light = 1.4 * pixels[4 * pixel + 1];
    const band = contour > 0 && (distance / contour) % 2 >= 1 ? 50 : 0;
    for (let part = 0; part < 3; part++) {
      const colour = isSettled
        ? light * (blues[0][part] + (blues[1][part] - blues[0][part]) * far) + band
        : 255 * FRONTIER[part];
      pixels[4 * pixel + part] += (colour - pixels[4 * pixel + part]) * strength * (isSettled ? 0.72 : 1);
    }
  }
}

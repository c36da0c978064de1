import { WebGLRenderer } from "pixi.js";
import type { BoardLayers } from "../../../../scene/board/layers.ts";
import type { CellLayer } from "../../../view/layers.ts";
import type { Pane } from "../../../view/pane.ts";
import type { Picture } from "../../../view/picture.ts";
import { boundsOfCells } from "../cells.ts";
import { paintRelief } from "./paint-relief.ts";
import { PaintedRelief } from "./painted-relief.ts";
import { ShadedRelief } from "./shaded-relief.ts";

export { letterRelief } from "./lettering.ts";

export function drawRelief(pane: Pane, layers: BoardLayers, { projection, search, light }: Picture): void {
  const isShaded = pane.backend.renderer instanceof WebGLRenderer;
  const { width, height } = isShaded ? layers : projection;
  pane
    .layer(
      "relief",
      [width, height],
      (): CellLayer => (isShaded ? new ShadedRelief(layers) : new PaintedRelief(projection)),
    )
    .draw(layers, projection, search, light);
}

/** A thumbnail, on a context that is set to map units. */
export function sketchRelief(context: CanvasRenderingContext2D, layers: BoardLayers, scale: number): void {
  const { right, bottom } = boundsOfCells(layers);
  const { image } = paintRelief(layers, { x: 0, y: 0, scale, width: right * scale, height: bottom * scale });
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  context.drawImage(canvas, 0, 0, right, bottom);
}

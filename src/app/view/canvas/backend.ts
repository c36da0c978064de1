import { CanvasRenderer, Graphics } from "pixi.js";
import { PaintedCells } from "../../kinds/board/painted-cells.ts";
import type { Backend } from "../layers.ts";
import { PaintedStrokes } from "./strokes.ts";

/** For browsers without WebGL, where shaders draw nothing: the same picture, worked out on the CPU. */
export async function canvasBackend(): Promise<Backend> {
  const renderer = new CanvasRenderer();
  await renderer.init({ skipExtensionImports: true, gcActive: false });
  return {
    renderer,
    cells: (layers) => new PaintedCells(layers),
    strokes: (list) => new PaintedStrokes(list),
    rectangle: (width, height) => new Graphics().rect(0, 0, width, height).fill("white"),
  };
}

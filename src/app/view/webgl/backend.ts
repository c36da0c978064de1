import { WebGLRenderer } from "pixi.js";
import { ShadedCells } from "../../kinds/board/shaded-cells.ts";
import type { Backend } from "../layers.ts";
import { shadedRectangle } from "./rectangle.ts";
import { ShadedStrokes } from "./strokes.ts";

/** Null where the browser has no WebGL 2. */
export async function webglBackend(): Promise<Backend | null> {
  const canvas = document.createElement("canvas");
  // The shaders smooth their own edges. The stencil clips each pane.
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, stencil: true });
  if (!context) return null;
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false });
  return {
    renderer,
    cells: (layers) => new ShadedCells(layers),
    strokes: (list) => new ShadedStrokes(list, renderer),
    rectangle: shadedRectangle,
  };
}

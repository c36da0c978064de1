import { type Container, Geometry, Mesh } from "pixi.js";
import { HEADER, PLACE, shaderOf } from "./glsl.ts";

const VERTEX = `${HEADER}${PLACE}
in vec2 aPosition;
void main() {
  gl_Position = place(aPosition);
}`;

const FRAGMENT = `${HEADER}
out vec4 colour;
void main() {
  colour = vec4(1.0);
}`;

/** A mesh, because PixiJS's `Graphics` would add a tenth to the script of a first visit. */
export function shadedRectangle(width: number, height: number): Container {
  const shader = shaderOf(VERTEX, FRAGMENT);
  const corners = [0, 0, width, 0, width, height, 0, height];
  const geometry = new Geometry({ attributes: { aPosition: corners }, indexBuffer: [0, 1, 2, 0, 2, 3] });
  const mesh = new Mesh({ geometry, shader });
  return mesh.once("destroyed", () => geometry.destroy(true));
}

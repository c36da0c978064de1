import { Shader } from "pixi.js";
import { rgbOf } from "../palette.ts";

export const HEADER = "#version 300 es\nprecision highp float;\n";

/** Declares `place`, which takes a position in the mesh to the screen by the matrices that PixiJS supplies. */
export const PLACE = `
uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
vec4 place(vec2 position) {
  return vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(position, 1.0)).xy, 0.0, 1.0);
}`;

export function vec3(colour: string): string {
  return `vec3(${rgbOf(colour).map((part) => part.toFixed(4))})`;
}

const UNIFORM = /^uniform (float|vec[23]) (.*);$/gm;

/** Its numbers are in `resources.frame.uniforms`, under the names that the two programs declare. */
export function shaderOf(vertex: string, fragment: string, textures: object = {}): Shader {
  const frame = [...`${vertex}\n${fragment}`.matchAll(UNIFORM)].flatMap(([, type, names]) =>
    names.split(", ").map((name) => [name, { type: type === "float" ? "f32" : `${type}<f32>` }]),
  );
  return Shader.from({ gl: { vertex, fragment }, resources: { ...textures, frame: Object.fromEntries(frame) } });
}

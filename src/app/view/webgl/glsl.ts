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

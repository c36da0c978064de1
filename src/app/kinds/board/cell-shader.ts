import { COLOURS } from "../../view/palette.ts";
import { HEADER, PLACE, vec3 } from "../../view/webgl/glsl.ts";

export const CELL_VERTEX = `${HEADER}${PLACE}
in vec2 aPosition;
out vec2 vCell;
void main() {
  vCell = aPosition;
  gl_Position = place(aPosition);
}`;

// What cells of every shape share. uGround is what fillGround makes, and uMarks is Recording.marks.
export const CELL_COLOURS = `${HEADER}
in vec2 vCell;
out vec4 colour;
uniform sampler2D uGround;
uniform highp sampler2D uMarks;
uniform vec2 uSize;
uniform vec3 uLight;
uniform float uScale, uPixelRatio, uMoment, uAfterglow, uNearest, uRange, uContour, uStrength;

ivec2 onBoard(vec2 cell) { return ivec2(clamp(cell, vec2(0.0), uSize - 0.5)); }
vec4 groundAt(vec2 cell) { return texelFetch(uGround, onBoard(cell), 0); }
vec4 marksAt(vec2 cell) { return texelFetch(uMarks, onBoard(cell), 0); }

vec3 terrain(float shade) {
  vec3 low = mix(${vec3(COLOURS.terrain[0])}, ${vec3(COLOURS.terrain[1])}, min(1.0, 2.0 * shade));
  return mix(low, ${vec3(COLOURS.terrain[2])}, max(0.0, 2.0 * shade - 1.0));
}

vec3 settled(vec4 marks, float shade) {
  float far = (marks.z - uNearest) / uRange;
  vec3 blue = marks.w > 0.5
    ? mix(${vec3(COLOURS.backward[0])}, ${vec3(COLOURS.backward[1])}, far)
    : mix(${vec3(COLOURS.settled[0])}, ${vec3(COLOURS.settled[1])}, far);
  blue = mix(blue * (0.68 + 0.42 * shade), vec3(0.72, 0.84, 1.0), 0.5 * shade * shade);
  float glow = max(0.0, 1.0 - (uMoment - marks.y + 0.5) / uAfterglow);
  return mix(blue, vec3(0.62, 0.93, 1.0), 0.8 * glow * glow);
}

// How much of this pixel a ripple covers. Ripples keep a size that can be seen, at any zoom.
float ripple() {
  float cells = exp2(max(0.0, ceil(log2(12.0 / uScale))));
  vec2 at = vCell / cells;
  float pixels = abs(fract(at.y + 0.09 * sin(6.2832 * at.x) + 0.2) - 0.5) * cells * uScale * uPixelRatio;
  return clamp(0.6 * uPixelRatio + 0.5 - pixels, 0.0, 1.0);
}

// The ground under what the search has made of it. "line" is how much of this pixel a contour covers.
vec3 searched(vec4 ground, vec2 cell, float line) {
  vec3 rgb = mix(terrain(ground.r), ${vec3(COLOURS.water)}, ground.a);
  if (uStrength > 0.0) {
    vec4 marks = marksAt(cell);
    if (marks.y <= uMoment) rgb = mix(rgb, mix(settled(marks, ground.r), vec3(0.93, 0.97, 1.0), 0.85 * line), uStrength);
    else if (marks.x <= uMoment) rgb = mix(rgb, ${vec3(COLOURS.frontier)}, uStrength);
  }
  // Ripples show through the search, so that water is still known under it.
  return ground.a > 0.0 ? mix(rgb, vec3(0.7, 0.95, 0.92), 0.3 * ripple()) : rgb;
}

vec3 covered(vec3 rgb, vec4 ground, float wall) {
  return uLight * mix(mix(rgb, ${vec3(COLOURS.margin)}, ground.b), ${vec3(COLOURS.wall)}, wall);
}

// How much of this pixel a contour covers, given the distance here.
float contourAt(float travelled) {
  float level = travelled / uContour;
  float slope = max(length(vec2(dFdx(level), dFdy(level))), 1e-6);
  float pixels = abs(fract(level + 0.5) - 0.5) / slope;
  return level < 0.5 || slope > 0.3 ? 0.0 : clamp(0.7 * uPixelRatio + 0.5 - pixels, 0.0, 1.0);
}

// Where a pixel spans several cells, a wall in any of them must still show.
float wallsUnderPixel(vec2 cell) {
  float reach = 0.25 / (uScale * uPixelRatio), walls = 0.0;
  for (int i = 0; i < 4; i++) walls += texture(uGround, (cell + reach * (2.0 * vec2(i & 1, i >> 1) - 1.0)) / uSize).g;
  return min(1.0, 0.4 * walls);
}`;

export const SQUARE_CELLS = `${CELL_COLOURS}
// Distance is blended between the four nearest settled cells.
float contour() {
  vec2 corner = floor(vCell - 0.5);
  vec2 part = vCell - 0.5 - corner;
  float sum = 0.0, weight = 0.0;
  for (int i = 0; i < 4; i++) {
    vec2 side = vec2(i & 1, i >> 1);
    vec4 marks = marksAt(corner + side + 0.5);
    vec2 nearness = mix(1.0 - part, part, side);
    if (marks.y > uMoment) continue;
    sum += nearness.x * nearness.y * marks.z;
    weight += nearness.x * nearness.y;
  }
  return contourAt(sum / max(weight, 1e-6));
}

// Where a cell is only a few pixels wide, a pixel that straddles two takes some of each, or a maze would shimmer.
float wallsAcrossPixel() {
  vec2 seam = floor(vCell + 0.5);
  return texture(uGround, (seam + clamp((vCell - seam) * uScale * uPixelRatio, -0.5, 0.5)) / uSize).g;
}

float wallAt(vec4 ground) {
  if (uScale * uPixelRatio < 1.0) return wallsUnderPixel(vCell);
  return uScale * uPixelRatio < 6.0 ? wallsAcrossPixel() : ground.g;
}`;

export const SQUARE_FRAGMENT = `${SQUARE_CELLS}
// Higher neighbours above and to the left cast a short shadow, and a hairline parts the cells.
float relief(vec4 ground) {
  vec2 inside = fract(vCell);
  vec4 left = groundAt(vCell - vec2(1.0, 0.0)), above = groundAt(vCell - vec2(0.0, 1.0));
  vec2 rise = clamp(2.0 * (vec2(left.r, above.r) - ground.r) + vec2(left.g, above.g), -0.4, 1.0);
  vec2 shadow = rise * (1.0 - smoothstep(0.0, 0.3, inside));
  float line = step(min(inside.x, inside.y) * uScale * uPixelRatio, max(1.0, floor(uPixelRatio)));
  return 1.0 - smoothstep(4.0, 12.0, uScale) * (0.26 * (shadow.x + shadow.y) + 0.1 * line);
}

void main() {
  vec4 ground = groundAt(vCell);
  vec3 rgb = searched(ground, vCell, uStrength > 0.0 && uContour > 0.0 ? contour() : 0.0);
  if (uScale > 4.0) rgb *= relief(ground);
  colour = vec4(covered(rgb, ground, wallAt(ground)), 1.0);
}`;

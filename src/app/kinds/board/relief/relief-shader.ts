import { COLOURS } from "../../../view/palette.ts";
import { vec3 } from "../../../view/webgl/glsl.ts";
import { SQUARE_CELLS } from "../cell-shader.ts";
import { INDEX_CONTOUR, INK, SUN } from "./topography.ts";

export const RELIEF_FRAGMENT = `${SQUARE_CELLS}
uniform highp sampler2D uMetres;
uniform vec2 uCell;
uniform float uLow, uHigh, uInterval, uExaggeration, uSea, uSteepest;

const vec3 TINTS[${COLOURS.heights.length}] = vec3[](${COLOURS.heights.map(vec3)});

vec4 weightsAt(float t) {
  float u = 1.0 - t;
  return vec4(u * u * u / 6.0, 2.0 / 3.0 - t * t * (1.0 - 0.5 * t), 2.0 / 3.0 - u * u * (1.0 - 0.5 * u), t * t * t / 6.0);
}

vec4 slopesAt(float t) {
  float u = 1.0 - t;
  return vec4(-0.5 * u * u, t * (1.5 * t - 2.0), u * (2.0 - 1.5 * u), 0.5 * t * t);
}

// A cubic B-spline through the cells: the height, its rise over a cell to the east and to the south, and the share of
// sea. Where a pixel spans several cells, it takes every second or third.
vec4 smoothGround() {
  float stride = max(1.0, floor(1.0 / (uScale * uPixelRatio)));
  vec2 at = (vCell - 0.5) / stride, corner = floor(at), part = at - corner;
  vec4 across = weightsAt(part.x), down = weightsAt(part.y), east = slopesAt(part.x), south = slopesAt(part.y);
  // Sums are taken from a height near by, or high ground would lose its last digits.
  float base = texelFetch(uMetres, onBoard(vCell), 0).r;
  vec4 sum = vec4(0.0);
  for (int y = 0; y < 4; y++) {
    vec4 row;
    for (int x = 0; x < 4; x++) row[x] = texelFetch(uMetres, onBoard((corner + vec2(x - 1, y - 1)) * stride), 0).r;
    float level = dot(across, row - base), sea = dot(across, vec4(equal(row, vec4(0.0))));
    sum += vec4(down[y] * level, down[y] * dot(east, row - base) / stride, south[y] * level / stride, down[y] * sea);
  }
  return vec4(sum.x + base, sum.yzw);
}

vec3 tint(float metres) {
  float at = clamp((metres - uLow) / (uHigh - uLow), 0.0, 0.9999) * ${COLOURS.heights.length - 1}.0;
  return mix(TINTS[int(at)], TINTS[int(at) + 1], fract(at));
}

// How much of this pixel a contour covers. They fade where they would crowd together.
float contourEvery(float interval, float metres, float risePerPixel, float width) {
  float apart = interval / max(risePerPixel, 1e-9);
  float pixels = abs(fract(metres / interval + 0.5) - 0.5) * apart;
  float cover = clamp((0.5 * width - pixels) * uPixelRatio + 0.5, 0.0, 1.0);
  return cover * smoothstep(1.5, 4.5, apart) * step(apart, 4000.0);
}

void main() {
  vec4 ground = groundAt(vCell), land = smoothGround();
  vec2 slope = land.yz / uCell;
  float risePerPixel = length(slope) * uCell.x / uScale;
  float light = dot(normalize(vec3(-slope * uExaggeration, 1.0)), vec3(${SUN})) / ${SUN[2]};
  float shadow = clamp(1.0 - light, 0.0, 1.0), sun = clamp(light - 1.0, 0.0, 1.0);
  vec3 rgb = mix(mix(tint(land.x), ${vec3(INK.shadow)}, 0.58 * shadow), ${vec3(INK.sun)}, 0.75 * sun);

  float shore = (land.w - 0.5) / max(fwidth(land.w), 1e-6), sea = uSea * clamp(shore + 0.5, 0.0, 1.0);
  float coast = uSea * clamp(0.6 * uPixelRatio + 0.5 - abs(shore), 0.0, 1.0);
  float line = max(
    0.5 * contourEvery(uInterval, land.x, risePerPixel, 0.8),
    0.72 * contourEvery(${INDEX_CONTOUR}.0 * uInterval, land.x, risePerPixel, 1.3)
  ) * (1.0 - uSea * step(0.02, land.w) * step(land.x, 0.5 * uInterval));
  rgb = mix(mix(rgb, ${vec3(INK.contour)}, line), ${vec3(INK.sea)}, sea);
  rgb = mix(rgb, ${vec3(INK.coast)}, coast);

  float wave = uStrength > 0.0 && uContour > 0.0 ? contour() : 0.0;
  vec4 marks = marksAt(vCell);
  if (uStrength > 0.0 && marks.y <= uMoment) {
    vec3 blue = settled(marks, 0.6) * (1.0 - 0.42 * shadow);
    blue = mix(blue, vec3(0.8, 0.92, 1.0), min(1.0, 0.6 * sun + 0.85 * line * (1.0 - sea) + 0.7 * coast));
    rgb = mix(rgb, mix(blue, vec3(1.0), 0.85 * wave), 0.8 * uStrength);
  } else if (uStrength > 0.0 && marks.x <= uMoment) rgb = mix(rgb, ${vec3(COLOURS.frontier)}, uStrength);

  float hatch = clamp(1.4 - abs(mod((gl_FragCoord.x + gl_FragCoord.y) / uPixelRatio, 6.0) - 3.0), 0.0, 1.0);
  float steep = smoothstep(uSteepest, 1.03 * uSteepest + 1e-4, length(slope));
  rgb = mix(rgb, ${vec3(COLOURS.tooSteep)}, steep * (0.08 + 0.5 * hatch));
  rgb *= 1.0 - 0.14 * smoothstep(22.0, 32.0, uScale) * step(min(fract(vCell.x), fract(vCell.y)) * uScale, 1.0);
  rgb = mix(rgb, ${vec3(COLOURS.noData)}, ground.b);
  colour = vec4(uLight * mix(rgb, ${vec3(COLOURS.wall)}, wallAt(ground)), 1.0);
}`;

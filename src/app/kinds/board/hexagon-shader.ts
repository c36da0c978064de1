import { CELL_COLOURS } from "./cell-shader.ts";
import { indentOf, type Shape } from "./cells.ts";

// A cell is named by its place, a column and a row, and a point is in map units. Where columns are shifted and not rows,
// x and y are swapped throughout, and `turned` swaps them back.
export const hexagonFragment = ({ rowShift, columnShift, rowHeight, columnWidth }: Shape): string => `${CELL_COLOURS}
const float ROW = ${rowHeight * columnWidth}, TALL = 1.0 / ROW;
const vec2 INDENTS = vec2(${[0, 1].map((row) => indentOf(rowShift + columnShift, row))});

vec2 turned(vec2 point) { return point.${rowShift ? "xy" : "yx"}; }
float staggerOf(float row) { return mix(INDENTS.x, INDENTS.y, mod(row, 2.0)); }
vec2 centreOf(vec2 cell) { return vec2(cell.x + 0.5 + staggerOf(cell.y), cell.y * ROW + 0.5 * TALL); }
vec2 inRow(float x, float row) { return vec2(floor(x - staggerOf(row)), row); }
bool isOnBoard(vec2 cell) { return all(greaterThanEqual(cell, vec2(0.0))) && all(lessThan(turned(cell), uSize)); }

vec2 cellAt(vec2 point) {
  float row = floor((point.y - 0.5 * TALL) / ROW);
  vec2 above = inRow(point.x, row), below = inRow(point.x, row + 1.0);
  return distance(point, centreOf(above)) <= distance(point, centreOf(below)) ? above : below;
}

// The neighbour whose centre is one step that way.
vec2 beside(vec2 cell, vec2 way) { return inRow(centreOf(cell).x + way.x, cell.y + sign(way.y)); }

// Distance is blended between the settled ones of the three cells whose centres surround this pixel.
float contour(vec2 cells[3], vec3 nearness) {
  float sum = 0.0, weight = 0.0;
  for (int i = 0; i < 3; i++) {
    vec4 marks = marksAt(turned(cells[i]));
    if (marks.y > uMoment || !isOnBoard(cells[i])) continue;
    sum += nearness[i] * marks.z;
    weight += nearness[i];
  }
  // Just off the whole numbers, or a patch that lies level with a contour would all be line.
  return contourAt(sum / max(weight, 1e-6) + 0.002 * uContour);
}

float shadowFrom(vec2 cell, vec2 inside, vec2 way) {
  vec2 other = beside(cell, way);
  if (!isOnBoard(other)) return 0.0;
  vec4 ground = groundAt(turned(other));
  float rise = clamp(2.0 * (ground.r - groundAt(turned(cell)).r) + ground.g, -0.4, 1.0);
  return rise * (1.0 - smoothstep(0.0, 0.26, 0.5 - dot(inside, way)));
}

// Higher neighbours above and to the left cast a short shadow, and a hairline parts the cells.
float relief(vec2 cell, vec2 inside, float pixelsToSide) {
  float shadow = 0.7 * shadowFrom(cell, inside, vec2(-1.0, 0.0)) + shadowFrom(cell, inside, vec2(-0.5, -ROW))
    + 0.4 * shadowFrom(cell, inside, vec2(0.5, -ROW));
  float line = clamp(0.5 * max(1.0, floor(uPixelRatio)) + 0.5 - pixelsToSide, 0.0, 1.0);
  return 1.0 - smoothstep(4.0, 12.0, uScale) * (0.24 * shadow + 0.17 * line);
}

// Clear off the board, so that its rim shows the cells' corners.
vec4 faceOf(vec2 cell, float line, float light) {
  if (!isOnBoard(cell)) return vec4(0.0);
  vec4 ground = groundAt(turned(cell));
  float wall = uScale * uPixelRatio < 1.0 ? wallsUnderPixel(turned(cell + 0.5 - centreOf(cell)) + vCell) : ground.g;
  return vec4(covered(light * searched(ground, turned(cell), line), ground, wall), 1.0);
}

void main() {
  float pixels = uScale * uPixelRatio;
  vec2 cell = cellAt(turned(vCell));
  vec2 inside = turned(vCell) - centreOf(cell);
  // The ways to the two neighbours that this pixel lies between, and how far along each it lies.
  vec2 signs = 2.0 * step(0.0, inside) - 1.0;
  vec2 slant = signs * vec2(0.5, ROW);
  vec2 other = abs(inside.y) > 2.0 * ROW * abs(inside.x) ? vec2(-slant.x, slant.y) : vec2(signs.x, 0.0);
  vec2 along = vec2(dot(inside, slant), dot(inside, other));
  vec2 cells[3] = vec2[3](cell, beside(cell, slant), beside(cell, other));

  vec2 nearness = (4.0 * along - 2.0 * along.yx) / 3.0;
  float line = 0.0;
  if (uStrength > 0.0 && uContour > 0.0) line = contour(cells, vec3(1.0 - nearness.x - nearness.y, nearness));
  vec2 pixelsToSides = (0.5 - along) * pixels;
  float light = uScale > 4.0 ? relief(cell, inside, min(pixelsToSides.x, pixelsToSides.y)) : 1.0;

  // A pixel on a side takes some of the cell beyond it, as slanting sides would otherwise be jagged.
  vec2 beyond = clamp(0.5 - pixelsToSides, 0.0, 0.5) * step(1.0, pixels);
  colour = (1.0 - beyond.x - beyond.y) * faceOf(cell, line, light);
  if (beyond.x > 0.0) colour += beyond.x * faceOf(cells[1], line, light);
  if (beyond.y > 0.0) colour += beyond.y * faceOf(cells[2], line, light);
}`;

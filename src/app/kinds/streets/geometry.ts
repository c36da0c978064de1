import type { GraphLists } from "../../../graph/lists.ts";
import { EARTH_RADIUS, RADIANS_PER_DEGREE } from "../../../streets/globe.ts";
import { extentOf, type GraphGeometry, graphGeometryOf } from "../graph/geometry.ts";

export function streetGeometryOf(lists: GraphLists): GraphGeometry {
  return graphGeometryOf(lists, inMetres);
}

/** East and south of the first node: true enough across a town or a small country. */
function inMetres(degrees: Float64Array): Float64Array {
  const { top, bottom } = extentOf(degrees);
  const metres = EARTH_RADIUS * RADIANS_PER_DEGREE;
  const narrowing = Math.cos(((top + bottom) / 2) * RADIANS_PER_DEGREE);
  return degrees.map((value, index) =>
    index % 2 ? (degrees[1] - value) * metres : (((value - degrees[0] + 540) % 360) - 180) * metres * narrowing,
  );
}

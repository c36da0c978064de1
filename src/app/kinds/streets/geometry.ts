import type { Point } from "../../../board/board.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { EARTH_RADIUS, RADIANS_PER_DEGREE, shortWayRound } from "../../../streets/globe.ts";
import { SegmentIndex } from "../../../streets/segment-index.ts";
import type { Rect } from "../../state/plane.ts";
import { extentOf, GraphGeometry, graphGeometryOf } from "../graph/geometry.ts";

export function streetGeometryOf(lists: GraphLists): GraphGeometry {
  return graphGeometryOf(lists, StreetGeometry);
}

class StreetGeometry extends GraphGeometry {
  private segments: SegmentIndex | undefined;

  constructor(lists: GraphLists) {
    super(lists, inMetres);
  }

  override edgesIn({ left, top, right, bottom }: Rect): number[] {
    this.segments ??= new SegmentIndex(this.lists, this.points);
    return this.segments.search(left, top, right, bottom);
  }
}

/** Gives metres east and south of the first of these positions: true enough across a town or a small country. */
export function projectorFor(degrees: Float64Array): (lon: number, lat: number) => Point {
  const { top, bottom } = extentOf(degrees);
  const metres = EARTH_RADIUS * RADIANS_PER_DEGREE;
  const narrowing = Math.cos(((top + bottom) / 2) * RADIANS_PER_DEGREE);
  return (lon, lat) => ({ x: shortWayRound(lon - degrees[0]) * metres * narrowing, y: (degrees[1] - lat) * metres });
}

export function inMetres(degrees: Float64Array): Float64Array {
  const project = projectorFor(degrees);
  const points = new Float64Array(degrees.length);
  for (let at = 0; at < degrees.length; at += 2) {
    const { x, y } = project(degrees[at], degrees[at + 1]);
    points[at] = x;
    points[at + 1] = y;
  }
  return points;
}

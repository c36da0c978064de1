import { InputError } from "../core/errors.ts";
import type { GraphLists } from "../graph/lists.ts";
import { greatCircleMetres, RADIANS_PER_DEGREE, shortWayRound } from "./globe.ts";

const MAX_SNAP_METRES = 1000;

/** The nearer end of the street segment nearest to a place. Throws if that segment is more than 1 km away. */
export function nearestStreetNode(lists: GraphLists, lon: number, lat: number): number {
  const { positions } = lists;
  if (!lists.streets || !positions || lists.from.length === 0) {
    throw new InputError(`${lat},${lon} is a place, and this graph has no streets. Give the name of a node.`);
  }
  const nearest = nearestSegment(lists, positions, lon, lat);
  if (nearest && nearest.metres <= MAX_SNAP_METRES) return nearest.node;

  const swapped = nearestSegment(lists, positions, lat, lon);
  const example = nearest?.node ?? lists.from[0];
  const remedy =
    swapped && swapped.metres <= MAX_SNAP_METRES
      ? `Latitude comes first: did you mean ${lon},${lat}?`
      : `Give lat,lon within 1 km of one, such as ${positions[2 * example + 1].toFixed(5)},${positions[2 * example].toFixed(5)}.`;
  const cause = nearest
    ? `is ${(nearest.metres / 1000).toFixed(nearest.metres < 100_000 ? 1 : 0)} km from the nearest street`
    : "is not on the Earth, and so is far from any street";
  throw new InputError(`The point ${lat},${lon} ${cause}. ${remedy}`);
}

/** Null for a place that is not on the Earth. Segments are compared on a flat map centred on the place. */
function nearestSegment(
  { from, to }: GraphLists,
  positions: Float64Array,
  lon: number,
  lat: number,
): { node: number; metres: number } | null {
  if (!(Math.abs(lon) <= 180 && Math.abs(lat) <= 90)) return null;
  const narrowing = Math.cos(lat * RADIANS_PER_DEGREE);
  let best = { gap: Number.POSITIVE_INFINITY, node: 0, east: 0, north: 0 };
  for (let edge = 0; edge < from.length; edge++) {
    const a = 2 * from[edge];
    const b = 2 * to[edge];
    const x = shortWayRound(positions[a] - lon) * narrowing;
    const y = positions[a + 1] - lat;
    const dx = shortWayRound(positions[b] - positions[a]) * narrowing;
    const dy = positions[b + 1] - positions[a + 1];
    const share = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0));
    const east = x + share * dx;
    const north = y + share * dy;
    const gap = east * east + north * north;
    if (gap < best.gap) best = { gap, node: share <= 0.5 ? from[edge] : to[edge], east, north };
  }
  return { node: best.node, metres: greatCircleMetres(lon, lat, lon + best.east / narrowing, lat + best.north) };
}
